#include "sdk/cli/pairs/commands.h"

namespace oddswright::cli {

void AddPairsOdds(Command& /*pairs*/) {}

}  // namespace oddswright::cli
