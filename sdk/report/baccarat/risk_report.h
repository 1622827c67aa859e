#pragma once

#include "oddswright/v1/baccarat_risk.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

void PrintBaccaratRisk(const v1::CalculateBaccaratRiskResponse& risk, Report& out);

}  // namespace oddswright::report
