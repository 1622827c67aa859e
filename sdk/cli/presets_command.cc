#include "sdk/cli/commands.h"

namespace oddswright::cli {

void AddPresets(Command& /*root*/) {}

}  // namespace oddswright::cli
