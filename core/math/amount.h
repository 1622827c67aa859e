#pragma once

#include <optional>
#include <string_view>

#include "absl/status/status.h"
#include "core/math/fraction.h"

namespace oddswright {

// OK if an amount of money is at least `least`, and at most `most` where there is one.
absl::Status CheckAmount(std::string_view field, const Fraction& amount, const Fraction& least = 0,
                         std::optional<double> most = std::nullopt);

}  // namespace oddswright
