#pragma once

#include "oddswright/v1/baccarat_odds.pb.h"
#include "sdk/cli/show/terminal.h"

namespace oddswright::cli {

void PrintRemovalEffects(const v1::CalculateRemovalEffectsResponse& response, Terminal& out);

}  // namespace oddswright::cli
