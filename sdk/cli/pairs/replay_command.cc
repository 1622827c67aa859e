#include "sdk/cli/pairs/commands.h"

namespace oddswright::cli {

void AddPairsReplay(Command& /*pairs*/) {}

}  // namespace oddswright::cli
