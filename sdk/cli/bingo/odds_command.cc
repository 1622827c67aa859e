#include "sdk/cli/bingo/commands.h"

namespace oddswright::cli {

void AddBingoOdds(Command& /*bingo*/) {}

}  // namespace oddswright::cli
