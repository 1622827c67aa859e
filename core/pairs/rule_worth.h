// What each special rule adds to a game, found by playing without it.

#pragma once

#include <array>

#include "core/pairs/rules.h"

namespace oddswright::pairs {

enum class SpecialRule { kWish, kLuckCard, kBonus };

inline constexpr std::array kSpecialRules = {SpecialRule::kWish, SpecialRule::kLuckCard,
                                             SpecialRule::kBonus};

// The same game, but a wish pair draws like any other, a luck card draws nothing, or there is no
// bonus.
Rules Without(SpecialRule rule, const Rules& rules);

}  // namespace oddswright::pairs
