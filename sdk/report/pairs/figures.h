// The pictures on pages about pairs.

#pragma once

#include "oddswright/v1/pairs_simulation.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// Beside the exact odds and the normal curve, where the result has them.
Figure PairsHistogramFigure(const v1::PairsResult& result);

// The cards that each step drew, and how the game grew.
Figure PairsCardsFigure(const v1::PairsTrace& trace);
Figure PairsProgressFigure(const v1::PairsTrace& trace);

}  // namespace oddswright::report
