#pragma once

#include <string>

#include "oddswright/v1/baccarat_count.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// "14", or "50 to 70".
std::string CutText(const v1::CountCut& cut);

// A curve over the triggers for each cut.
Figure UnitsByTriggerFigure(const v1::CountResult& result);
Figure DesirabilityFigure(const v1::CountResult& result);

// The best trigger and perfect play, as the cut moves.
Figure UnitsByCutFigure(const v1::CountResult& result);

Figure CountTraceFigure(const v1::CountTrace& trace);

}  // namespace oddswright::report
