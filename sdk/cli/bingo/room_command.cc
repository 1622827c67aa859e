#include "sdk/cli/bingo/commands.h"

namespace oddswright::cli {

void AddBingoRoom(Command& /*bingo*/) {}

}  // namespace oddswright::cli
