#include "sdk/cli/baccarat/lab_sheet_flags.h"

#include <ostream>
#include <set>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/output.h"
#include "oddswright/v1/simulation.pb.h"
#include "sdk/cli/command/paths.h"
#include "sdk/report/baccarat/lab_sheet.h"
#include "sdk/report/page/page.h"
#include "sdk/report/workbook.h"

namespace oddswright::cli {
namespace {

bool NamesWorkbook(const std::string& path) { return absl::EndsWithIgnoreCase(path, ".xlsx"); }

absl::Status CheckLabSheetPath(const std::string& path) {
  if (NamesWorkbook(path) || absl::EndsWithIgnoreCase(path, ".html") ||
      absl::EndsWithIgnoreCase(path, ".htm")) {
    return CheckWritable("--lab-sheet", path);
  }
  return InvalidField("--lab-sheet", fmt::format("{} must end in .html or .xlsx", Quoted(path)));
}

// Each shoe deals one hand, whose chances are then the exact ones. The seed is fixed so that a
// sheet can be made again, and differs by shoe so that the columns are independent.
v1::RunSimulationRequest FirstHandsRequest(const v1::BaccaratBet& bet, int decks, uint64_t hands) {
  v1::RunSimulationRequest request;
  request.set_trials(hands);
  request.set_seed(decks);
  v1::BaccaratExperiment& rules = *request.mutable_experiment()->mutable_baccarat();
  rules.set_decks(decks);
  rules.mutable_procedure()->set_min_cut(52 * decks - 1);
  rules.mutable_procedure()->set_max_cut(52 * decks - 1);
  *rules.add_bets() = bet;
  rules.set_include_first_hand_lines(true);
  return request;
}

absl::StatusOr<report::Ledger> LabSheetOf(const v1::BaccaratBet& bet, const std::set<int>& shoes,
                                          uint64_t hands, Context& context) {
  v1::CalculateBaccaratOddsRequest request;
  *request.add_bets() = bet;
  for (const int decks : shoes) request.add_shoes()->set_decks(decks);
  request.set_include_sheets(true);
  request.set_include_descriptions(true);
  request.set_include_lab_figures(true);
  ASSIGN_OR_RETURN(const auto odds,
                   context.client().CalculateBaccaratOdds(request, context.call()));
  std::vector<v1::RunSimulationResponse> runs;
  for (const int decks : shoes) {
    if (hands == 0) break;
    ASSIGN_OR_RETURN(
        runs.emplace_back(),
        context.client().RunSimulation(FirstHandsRequest(bet, decks, hands), {}, context.call()));
  }
  ASSIGN_OR_RETURN(std::vector<report::Ledger> sheets, report::LabSheets(odds, runs));
  return std::move(sheets.front());
}

}  // namespace

const LabSheetFlags& LabSheetFlags::AddTo(Command& command) {
  auto& flags = command.State<LabSheetFlags>();
  command
      .Option<std::string>("--lab-sheet", "FILE",
                           "Also write a laboratory's sheet on 6 and 8 decks, as .html or .xlsx",
                           [&flags](const std::string& path) {
                             flags.path_ = path;
                             return CheckLabSheetPath(path);
                           })
      .excluded = {"--shoe", "--seen", "--player", "--banker"};
  command.Option<uint64_t>(
      "--lab-hands", "N", "Hands to simulate for it on each shoe (default 1e7), or 0 for none",
      [&flags](uint64_t hands) {
        flags.hands_ = hands;
        return flags.path_.empty() ? InvalidField("", "it needs --lab-sheet") : absl::OkStatus();
      });
  return flags;
}

absl::Status LabSheetFlags::Write(const v1::CalculateBaccaratOddsResponse& priced,
                                  Context& context) const {
  if (path_.empty()) return absl::OkStatus();
  std::set<int> shoes = {6, 8};
  for (const v1::BaccaratShoeOdds& shoe : priced.shoes()) {
    if (!shoe.shoe().has_decks() || priced.has_table()) {
      return InvalidField("--lab-sheet", "it is of a whole hand from full decks");
    }
    shoes.insert(shoe.shoe().decks());
  }
  std::vector<report::Ledger> sheets;
  for (const v1::BaccaratBet& bet : priced.bets()) {
    ASSIGN_OR_RETURN(sheets.emplace_back(), LabSheetOf(bet, shoes, hands_, context));
  }
  std::string bytes;
  if (NamesWorkbook(path_)) {
    ASSIGN_OR_RETURN(bytes, report::WorkbookOf(sheets, context.command_line()));
  } else {
    report::Page page(context.command_line());
    report::PrintLedgers(sheets, page);
    bytes = page.Finish();
  }
  return io::WriteFile(path_, [&](std::ostream& file) {
    file << bytes;
    return absl::OkStatus();
  });
}

}  // namespace oddswright::cli
