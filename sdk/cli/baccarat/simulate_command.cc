#include "sdk/cli/simulate/simulate_command.h"
#include "sdk/cli/baccarat/commands.h"

namespace oddswright::cli {

SimulatedGame SimulatedBaccarat() { return {.game = v1::Experiment::kBaccarat}; }

void AddBaccaratSimulate(Command& /*baccarat*/) {}

}  // namespace oddswright::cli
