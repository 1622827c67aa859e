#include "sdk/cli/baccarat/commands.h"

namespace oddswright::cli {

void AddBaccaratOdds(Command& /*baccarat*/) {}

}  // namespace oddswright::cli
