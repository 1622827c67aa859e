#include "sdk/cli/bingo/commands.h"

namespace oddswright::cli {

void AddBingoAudit(Command& /*bingo*/) {}

}  // namespace oddswright::cli
