#pragma once

#include <span>

#include "core/baccarat/odds/ways.h"
#include "core/baccarat/shoe.h"

namespace oddswright::baccarat {

// No term is negative, so no sum exceeds the shoe's deals. While those fit 53 bits, doubles are
// exact in any order, fused or not.
inline constexpr int kMaxLaneCards = 458;
static_assert(Deals(kMaxLaneCards) < Ways{1} << 53 && Deals(kMaxLaneCards + 1) > Ways{1} << 53);

// WaysPolynomial::Count with a vector lane to a shoe, for shoes of up to kMaxLaneCards.
void CountInLanes(std::span<const double> coefficients, std::span<const ValueCounts> shoes,
                  std::span<Ways> ways);

}  // namespace oddswright::baccarat
