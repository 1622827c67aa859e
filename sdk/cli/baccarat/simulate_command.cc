#include "sdk/cli/simulate/simulate_command.h"

#include <vector>

#include "sdk/cli/baccarat/bet_flags.h"
#include "sdk/cli/baccarat/commands.h"
#include "sdk/cli/baccarat/dealing_flags.h"

namespace oddswright::cli {

void AddBaccaratSimulate(Command& baccarat) {
  Command& command = baccarat.Subcommand(
      "simulate", "Deal whole shoes: each bet's return, and what a card counter wins",
      "oddswright baccarat simulate --procedure casino --bet dragon-7 "
      "--tags=0,0,0,-1,-1,-1,-1,2,2,0 --trigger 4");
  SimulateCommand& simulate = SimulateCommand::AddTo(command, v1::Experiment::kBaccarat);
  const auto rules = [&simulate] {
    return simulate.request().mutable_experiment()->mutable_baccarat();
  };
  AddDealingFlags(
      command, [rules](int decks) { rules()->set_decks(decks); },
      [rules]() -> v1::BaccaratProcedure& { return *rules()->mutable_procedure(); });
  BetFlags& bets =
      BetFlags::AddTo(command, [rules]() -> BetList& { return *rules()->mutable_bets(); });
  command.Option<std::vector<int32_t>>(
      "--tags", "TAGS", "Count cards with these ten tags, ace to ten; needs --trigger",
      [rules](const std::vector<int32_t>& tags) {
        rules()->mutable_count()->mutable_tags()->Assign(tags.begin(), tags.end());
      });
  command.Option<double>("--trigger", "X", "The counter bets when the true count is at least X",
                         [rules](double x) { rules()->mutable_count()->set_trigger(x); });
  command
      .Flag("--perfect-play", "Bet whenever the exact edge for the unseen cards is positive",
            [rules] { rules()->mutable_perfect_play(); })
      .Excludes("--tags")
      .Excludes("--trigger");
  command.Flag("--exact-edges", "Take the cut-card effect from exact edges, far more precisely",
               [rules] { rules()->set_exact_edges(true); });
  command.Run([&](Context& context) {
    bets.ShortenAllFor(simulate.resumed().baccarat().bets_size());
    return bets.NamingTheFile(simulate.RunAndShow(context));
  });
}

}  // namespace oddswright::cli
