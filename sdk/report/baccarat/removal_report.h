#pragma once

#include "oddswright/v1/baccarat_odds.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

void PrintRemovalEffects(const v1::CalculateRemovalEffectsResponse& response, Report& out);

}  // namespace oddswright::report
