#include "sdk/cli/simulate/simulate_command.h"

#include <algorithm>
#include <limits>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "oddswright/io/bingo_calls.h"
#include "oddswright/io/bingo_cards.h"
#include "sdk/cli/bingo/card_input.h"
#include "sdk/cli/bingo/commands.h"
#include "sdk/cli/bingo/programme_flags.h"
#include "sdk/cli/bingo/rules_flags.h"
#include "sdk/report/bingo/simulate_report.h"

namespace oddswright::cli {
namespace {

using Request = v1::RunSimulationRequest;
using Response = v1::RunSimulationResponse;

v1::BingoExperiment& ExperimentOf(Request& request) {
  return *request.mutable_experiment()->mutable_bingo();
}

void UseCards(const io::CardFile& file, Request& request) {
  *ExperimentOf(request).mutable_format() = file.format;
  *ExperimentOf(request).mutable_given_cards() = file.Cards();
}

// Checks every file before any is played, and gives all the first one's seed. Unless told, they
// play as many games as the slowest would alone.
absl::StatusOr<Request> PlanComparison(Request request, const std::vector<io::CardFile>& files,
                                       const Context& context) {
  uint64_t trials = std::numeric_limits<uint64_t>::max();
  request.set_validate_only(true);
  for (const io::CardFile& file : files) {
    if (file.format.balls() != files[0].format.balls()) {
      return InvalidField(file.name,
                          fmt::format("its cards are for {} balls, and the first file's for {}; "
                                      "compare sets of one format",
                                      file.format.balls(), files[0].format.balls()));
    }
    UseCards(file, request);
    const absl::StatusOr<Response> plan =
        context.client().RunSimulation(request, {}, context.call());
    if (!plan.ok()) {
      return Relocate(file.Locate(plan.status()), "calls",
                      [&](size_t /*call*/) { return file.name; });
    }
    request.set_seed(plan->seed());
    trials = std::min(trials, plan->planned_trials());
  }
  request.set_validate_only(false);
  request.set_trials(trials);
  return request;
}

absl::Status Compare(SimulateCommand& simulate, const std::vector<io::CardFile>& files,
                     Context& context) {
  RETURN_IF_ERROR(simulate.CheckSeveralRuns("several card files"));
  ASSIGN_OR_RETURN(simulate.request(), PlanComparison(simulate.request(), files, context));
  ExperimentOf(simulate.request()).set_include_standings(context.json() || context.wants_page());
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const io::CardFile& file : files) names.push_back(file.name);
  return simulate.RunSeveral(
      files.size(), [&](size_t i) { UseCards(files[i], simulate.request()); },
      [&](std::span<const Response> runs, report::Report& out) {
        report::PrintBingoComparison(std::span(names).first(runs.size()), runs, out);
      },
      context);
}

// The flags fill the experiment of one pattern. For a programme they fill one that stands aside.
struct BingoSimulation {
  SimulateCommand* simulate = nullptr;
  const ProgrammeFlags* programme = nullptr;
  std::vector<io::CardFile> files;
  v1::BingoExperiment aside;
  bool skip_exact_odds = false;

  bool IsOfProgramme() const { return simulate->request().experiment().has_programme(); }
  v1::BingoExperiment& Flagged() {
    return IsOfProgramme() ? aside : ExperimentOf(simulate->request());
  }
};

absl::Status RunProgramme(BingoSimulation& run, Context& context) {
  if (!run.aside.calls().empty()) {
    return InvalidField("--calls", "a programme is priced from its first call");
  }
  if (run.files.size() > 1)
    return InvalidField("--card-file", "a programme plays one set of cards");
  const io::CardFile* cards = run.files.empty() ? nullptr : run.files.data();
  auto& experiment = *run.simulate->request().mutable_experiment()->mutable_programme();
  RETURN_IF_ERROR(ApplyToProgrammes(run.aside, *run.programme, cards, experiment));
  if (run.skip_exact_odds) experiment.set_skip_exact_odds(true);
  const absl::Status status = run.programme->Locate(run.simulate->RunAndShow(context));
  return cards == nullptr ? status : cards->Locate(status);
}

absl::Status Run(BingoSimulation& run, Context& context) {
  if (run.IsOfProgramme()) return RunProgramme(run, context);
  if (run.skip_exact_odds) return NeedsProgramme("--no-exact");
  if (!run.programme->room_sizes.empty()) return NeedsProgramme("--room-sizes");
  SimulateCommand& simulate = *run.simulate;
  if (simulate.view().game == v1::Experiment::kProgramme &&
      (simulate.request().has_experiment() || !run.files.empty())) {
    return InvalidField(
        "--resume",
        "it holds a programme; give no flags of the game, or all those that the run had");
  }
  if (run.files.empty()) return simulate.RunAndShow(context);
  if (run.files.size() > 1) return Compare(simulate, run.files, context);
  UseCards(run.files[0], simulate.request());
  ExperimentOf(simulate.request()).set_include_standings(true);
  return run.files[0].Locate(simulate.RunAndShow(context));
}

void AddRoomFlags(Command& command, BingoSimulation& run) {
  command.Option<int>("--cards", "N", "Random cards, dealt anew for each game (default 50)",
                      [&](int cards) { run.Flagged().set_cards(cards); });
  command.Flag("--single-tickets", "90-ball tickets that are independent, not in strips",
               [&] { run.Flagged().set_single_tickets(true); });
  command.Option<int>("--mine", "K", "Also the figures of a player who holds K of them",
                      [&](int cards) { run.Flagged().set_my_cards(cards); });
  command
      .File("--card-file", "Play these cards in every game; repeat it to compare sets",
            [&](io::TextInput& input) -> absl::Status {
              ASSIGN_OR_RETURN(
                  io::CardFile file,
                  ReadCards(input, run.programme->FormatOfCards(run.Flagged().format())));
              run.files.push_back(std::move(file));
              return absl::OkStatus();
            })
      .Repeatable()
      .Excludes("--cards")
      .Excludes("--single-tickets")
      .Excludes("--mine");
  command.Option<std::string>(
      "--calls", "LIST", "Go on from these balls, such as 5,17,33 or \"B5 I17 N33\"",
      [&](const std::string& list) -> absl::Status {
        ASSIGN_OR_RETURN(const std::vector<int> balls, io::ParseCalls(list));
        run.Flagged().mutable_calls()->Assign(balls.begin(), balls.end());
        return absl::OkStatus();
      });
  command
      .File("--call-file", "Go on from the balls in this file",
            [&](io::TextInput& input) -> absl::Status {
              ASSIGN_OR_RETURN(const std::vector<int> balls, ReadCalls(input));
              run.Flagged().mutable_calls()->Assign(balls.begin(), balls.end());
              return absl::OkStatus();
            })
      .Excludes("--calls");
}

}  // namespace

void AddBingoSimulate(Command& bingo) {
  Command& command =
      bingo.Subcommand("simulate", "Play many games, with random cards or your own",
                       "oddswright bingo simulate --cards 100 --mine 6 --trials 1000000 --seed 1");
  auto& run = command.State<BingoSimulation>();
  SimulateCommand& simulate = SimulateCommand::AddTo(command, v1::Experiment::kBingo);
  simulate.AlsoRuns(v1::Experiment::kProgramme);
  run.simulate = &simulate;
  run.programme = &AddProgrammeFlags(
      command,
      "Play a game of several prizes, or a night of them, from JSON. A trial is then a room of "
      "cards that plays 256 times",
      [&] {
        *simulate.request().mutable_experiment()->mutable_programme()->mutable_games() =
            run.programme->night.games();
      });
  command.Flag("--no-exact", "Leave out a programme's exact odds, which can take a second",
               [&] { run.skip_exact_odds = true; });
  AddFormatFlags(command, [&]() -> auto& { return *run.Flagged().mutable_format(); });
  AddPatternFlags(command, [&]() -> auto& { return *run.Flagged().mutable_pattern(); });
  AddRoomFlags(command, run);
  AddPrizeFlags(
      command, [&]() -> auto& { return *run.Flagged().add_prizes(); },
      [&](std::string price) { run.Flagged().set_card_price(std::move(price)); });
  command.Flag("--all", "Show every call, card, owner and game, however many",
               [&] { simulate.view().listing = report::Listing::kAll; });
  command.Run([&](Context& context) { return Run(run, context); });
}

}  // namespace oddswright::cli
