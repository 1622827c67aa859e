#pragma once

#include <optional>
#include <span>

#include "core/math/int128.h"

namespace oddswright {

struct ChiSquareTest {
  double statistic = 0;
  int degrees_of_freedom = 0;
  double p_value = 1;  // The chance of a statistic at least as large.
};

// Pearson's test of counts against chances that sum to 1, of which `fitted_parameters` came from
// the counts. Neighbouring classes are pooled until each expects five. Empty if that leaves too
// few.
std::optional<ChiSquareTest> GoodnessOfFit(std::span<const Int128> counts,
                                           std::span<const double> chances,
                                           int fitted_parameters = 0);

}  // namespace oddswright
