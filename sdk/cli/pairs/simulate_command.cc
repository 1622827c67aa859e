#include "sdk/cli/simulate/simulate_command.h"
#include "sdk/cli/pairs/commands.h"

namespace oddswright::cli {

SimulatedGame SimulatedPairs() { return {.game = v1::Experiment::kPairs}; }

void AddPairsSimulate(Command& /*pairs*/) {}

}  // namespace oddswright::cli
