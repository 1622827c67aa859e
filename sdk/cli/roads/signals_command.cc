#include "sdk/cli/roads/commands.h"

namespace oddswright::cli {

void AddBaccaratSignals(Command& /*baccarat*/) {}

}  // namespace oddswright::cli
