#include <functional>
#include <vector>

#include "sdk/cli/baccarat/bet_flags.h"
#include "sdk/cli/baccarat/commands.h"
#include "sdk/cli/baccarat/dealing_flags.h"
#include "sdk/cli/simulate/simulate_command.h"

namespace oddswright::cli {
namespace {

void AddCounterFlags(Command& command, const std::function<v1::CountExperiment*()>& rules) {
  command.Option<std::vector<int32_t>>(
      "--tags", "TAGS", "10 tags, ace to ten; 13 by rank; or 52 by rank and suit (default derived)",
      [rules](const std::vector<int32_t>& tags) {
        rules()->mutable_tags()->Assign(tags.begin(), tags.end());
      });
  command
      .Option<int>("--level", "N", "The largest size of a derived tag, 1 to 10 (default 2)",
                   [rules](int level) { rules()->set_level(level); })
      .Excludes("--tags");
  command.Option<double>(
      "--trigger", "X",
      "The true count from which the counter bets, for the headlines (default the best)",
      [rules](double x) { rules()->set_trigger(x); });
  command.Option<std::vector<double>>(
      "--triggers", "LIST", "The true counts to compare (default a dozen, from near break-even up)",
      [rules](const std::vector<double>& triggers) {
        rules()->mutable_triggers()->Assign(triggers.begin(), triggers.end());
      });
  command
      .Option<std::vector<int32_t>>(
          "--cuts", "LIST",
          "Numbers of cards behind the cut card, to compare (default 14,26,52 for casino)",
          [rules](const std::vector<int32_t>& cuts) {
            rules()->mutable_cuts()->Assign(cuts.begin(), cuts.end());
          })
      .Excludes("--cut");
  command.Flag("--perfect-play", "Add a player who bets whenever the exact edge is positive",
               [rules] { rules()->set_perfect_play(true); });
}

}  // namespace

void AddBaccaratCount(Command& baccarat) {
  Command& command = baccarat.Subcommand(
      "count", "How exposed a bet is to card counting (default dragon-7, casino procedure)",
      "oddswright baccarat count --bet dragon-7");
  SimulateCommand& simulate = SimulateCommand::AddTo(command, v1::Experiment::kCount);
  const auto rules = [&simulate] {
    return simulate.request().mutable_experiment()->mutable_count();
  };
  const OneBetFlags& bet =
      OneBetFlags::AddTo(command, [rules]() -> auto& { return *rules()->mutable_bet(); });
  AddDealingFlags(
      command, [rules](int decks) { rules()->set_decks(decks); },
      [rules]() -> v1::BaccaratProcedure& { return *rules()->mutable_procedure(); });
  AddCounterFlags(command, rules);
  command.Run([&](Context& context) { return bet.NamingTheFile(simulate.RunAndShow(context)); });
}

}  // namespace oddswright::cli
