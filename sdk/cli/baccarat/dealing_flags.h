// The flags of the commands that deal whole shoes.

#pragma once

#include <functional>

#include "oddswright/v1/baccarat_simulation.pb.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {

// --decks, --procedure and its parts. The functions are called only for a flag that is given.
void AddDealingFlags(Command& command, const std::function<void(int)>& set_decks,
                     const std::function<v1::BaccaratProcedure&()>& procedure);

}  // namespace oddswright::cli
