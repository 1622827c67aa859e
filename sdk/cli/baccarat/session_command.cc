#include "sdk/cli/baccarat/commands.h"
#include "sdk/cli/simulate/simulate_command.h"

namespace oddswright::cli {

SimulatedGame SimulatedBetting() { return {.game = v1::Experiment::kBetting}; }

void AddBaccaratSession(Command& /*baccarat*/) {}

}  // namespace oddswright::cli
