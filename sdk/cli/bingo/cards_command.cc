#include "sdk/cli/bingo/commands.h"

namespace oddswright::cli {

void AddBingoCards(Command& /*bingo*/) {}

}  // namespace oddswright::cli
