#include "sdk/cli/simulate/simulate_command.h"

#include "sdk/cli/pairs/commands.h"
#include "sdk/cli/pairs/pricing_flags.h"
#include "sdk/cli/pairs/rules_flags.h"

namespace oddswright::cli {

void AddPairsSimulate(Command& pairs) {
  Command& command =
      pairs.Subcommand("simulate", "Play many games: a histogram of scores, and the best game",
                       "oddswright pairs simulate --wish 7 --trials 1000000 --seed 1");
  auto& request = SimulateCommand::AddTo(command, v1::Experiment::kPairs).request();
  AddPairsRulesFlags(
      command, [&] { return request.mutable_experiment()->mutable_pairs()->mutable_rules(); });
  AddPairsPricingFlags(
      command, [&] { return request.mutable_experiment()->mutable_pairs()->mutable_pricing(); });
}

}  // namespace oddswright::cli
