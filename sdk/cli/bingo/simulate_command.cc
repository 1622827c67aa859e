#include "sdk/cli/simulate/simulate_command.h"
#include "sdk/cli/bingo/commands.h"

namespace oddswright::cli {

SimulatedGame SimulatedBingo() { return {.game = v1::Experiment::kBingo}; }

void AddBingoSimulate(Command& /*bingo*/) {}

}  // namespace oddswright::cli
