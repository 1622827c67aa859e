#include "sdk/cli/roads/commands.h"

namespace oddswright::cli {

void AddBaccaratRoads(Command& /*baccarat*/) {}

}  // namespace oddswright::cli
