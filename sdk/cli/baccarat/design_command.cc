#include <ostream>
#include <string>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/baccarat_bets.h"
#include "oddswright/io/output.h"
#include "oddswright/v1/baccarat_design.pb.h"
#include "sdk/cli/baccarat/bet_flags.h"
#include "sdk/cli/baccarat/commands.h"
#include "sdk/cli/command/paths.h"
#include "sdk/report/baccarat/design_report.h"

namespace oddswright::cli {
namespace {

void AddBriefFlags(Command& command, v1::DesignBaccaratBetRequest& request) {
  command.Option<std::string>(
      "--edge", "PERCENT", "The house edge to aim for, such as 10%",
      [&request](const std::string& text) { request.set_house_edge(Printable(text)); });
  command.Option<std::string>(
      "--tolerance", "PERCENT", "How near to it a table must come (default 0.1%)",
      [&request](const std::string& text) { request.set_tolerance(Printable(text)); });
  command
      .Option<std::string>(
          "--fix", "LINE", "Keep this line's odds; give its name, part of it, or its number",
          [&request](const std::string& line) { request.add_fixed_lines(Printable(line)); })
      .Repeatable();
  command.Option<std::string>("--max-award", "ODDS", "The most that any line may pay",
                              [&request](const std::string& text) -> absl::Status {
                                ASSIGN_OR_RETURN(*request.mutable_max_award(), io::ParseOdds(text));
                                return absl::OkStatus();
                              });
  command.Option<int>("--tables", "N", "The most tables to list, 1 to 50 (default 5)",
                      [&request](int tables) { request.set_tables(tables); });
  command.Option<int>("--decks", "N", "Decks in the shoe (default 8)",
                      [&request](int decks) { request.set_decks(decks); });
}

absl::Status RunDesign(const v1::DesignBaccaratBetRequest& request, const OneBetFlags& bet,
                       const std::string& output, Context& context) {
  if (!request.has_bet()) return InvalidField("--bet", "it is missing; give that or --bet-file");
  const auto design = context.client().DesignBaccaratBet(request, context.call());
  RETURN_IF_ERROR(bet.NamingTheFile(design.status()));
  absl::Status status =
      context.WritePage([&](report::Report& page) { report::PrintBetDesign(*design, page); });
  if (!output.empty()) {
    status.Update(io::WriteFile(output, [&](std::ostream& file) {
      file << io::BetFileText(design->tables(0).bet());
      return absl::OkStatus();
    }));
    if (status.ok() && !design->on_target()) {
      Warn(fmt::format("{} holds the nearest table, which is not on target", output));
    }
  }
  if (output != "-") status.Update(context.Answer(design, report::PrintBetDesign));
  return status;
}

}  // namespace

void AddBaccaratDesign(Command& baccarat) {
  Command& command = baccarat.Subcommand("design", "Pay tables in round odds for a house edge",
                                         "oddswright baccarat design --bet lucky-6 --edge 10%");
  auto& request = command.Request<v1::DesignBaccaratBetRequest>();
  auto& output = command.State<std::string>();
  const OneBetFlags& bet =
      OneBetFlags::AddTo(command, [&]() -> auto& { return *request.mutable_bet(); });
  AddBriefFlags(command, request);
  command.Option<std::string>("--output", "FILE", "Write the best table as a bet file",
                              [&output](const std::string& path) {
                                output = path;
                                return CheckWritable("--output", path);
                              });
  command.OfferPage();
  command.Run([&](Context& context) { return RunDesign(request, bet, output, context); });
}

}  // namespace oddswright::cli
