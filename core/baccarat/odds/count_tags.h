// Integer tags that stand in for a bet's effects of removal. Everything here is indexed by card
// value, and tens weigh four times as much as the others, as they do in a deck.

#pragma once

#include <array>
#include <optional>

#include "core/baccarat/card.h"

namespace oddswright::baccarat {

inline constexpr int kDefaultTagLevel = 2;
inline constexpr int kMaxTagLevel = 10;

using ValueEffects = std::array<double, kValues>;
using ValueTags = std::array<int, kValues>;

// Pearson's correlation over the cards of a deck. Empty if the tags or the effects are all alike.
std::optional<double> TagCorrelation(const ValueTags& tags, const ValueEffects& effects);

// Of all tags from -level to level that sum to zero over a deck, those with the greatest
// correlation, and of equals the smallest. All zero if the effects are.
ValueTags BestTags(const ValueEffects& effects, int level);

}  // namespace oddswright::baccarat
