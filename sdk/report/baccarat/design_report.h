#pragma once

#include "oddswright/v1/baccarat_design.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

void PrintBetDesign(const v1::DesignBaccaratBetResponse& design, Report& out);

}  // namespace oddswright::report
