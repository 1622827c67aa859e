#pragma once

#include "oddswright/v1/baccarat_odds.pb.h"
#include "sdk/cli/show/report.h"

namespace oddswright::cli {

void PrintRemovalEffects(const v1::CalculateRemovalEffectsResponse& response, Report& out);

}  // namespace oddswright::cli
