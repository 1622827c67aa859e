#pragma once

#include "oddswright/v1/roadmap.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// The five roads under their headings. A road that is wider than the terminal goes on below.
void DrawRoads(const v1::AnalyzeRoadmapResponse& board, Report& out);

}  // namespace oddswright::report
