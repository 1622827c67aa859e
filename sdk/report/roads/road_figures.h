// The roads as a casino's scoreboard draws them, for a page.

#pragma once

#include "oddswright/v1/roadmap.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

enum class DerivedRoad { kBigEyeBoy, kSmallRoad, kCockroachPig };

Figure BeadPlateFigure(const v1::AnalyzeRoadmapResponse& board);
Figure BigRoadFigure(const v1::AnalyzeRoadmapResponse& board);
Figure DerivedRoadFigure(DerivedRoad kind, const v1::DerivedRoad& road, int rows);
Figure AskRoadsFigure(const v1::AskRoads& ask);

}  // namespace oddswright::report
