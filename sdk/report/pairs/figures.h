// The pictures on pages about pairs.

#pragma once

#include <string>

#include "oddswright/v1/pairs_simulation.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// `name` is what is counted: "Score" or "Cards drawn".
Figure PairsOddsFigure(const std::string& name, const v1::ExactDistribution& distribution);

// Beside the exact odds and the normal curve, where the result has them.
Figure PairsHistogramFigure(const v1::PairsResult& result);

// The cards that each step drew, and how the game grew.
Figure PairsCardsFigure(const v1::PairsTrace& trace);
Figure PairsProgressFigure(const v1::PairsTrace& trace);

}  // namespace oddswright::report
