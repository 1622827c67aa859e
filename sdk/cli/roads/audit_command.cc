#include "sdk/cli/roads/commands.h"

namespace oddswright::cli {

void AddBaccaratAudit(Command& /*baccarat*/) {}

}  // namespace oddswright::cli
