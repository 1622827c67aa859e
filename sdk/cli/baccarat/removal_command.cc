#include "sdk/cli/baccarat/commands.h"

namespace oddswright::cli {

void AddBaccaratRemoval(Command& /*baccarat*/) {}

}  // namespace oddswright::cli
