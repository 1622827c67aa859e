// Hands as multisets of six values, whose orders all have the same ways from any shoe.

#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "core/baccarat/card.h"
#include "core/baccarat/rules.h"

namespace oddswright::baccarat {

// The orders of each multiset of six cards, which has an octal digit to count each value and a last
// for cards that go unused. So a multiset is the sum of its cards.
using ValueMultisets = absl::flat_hash_map<uint64_t, int>;
inline constexpr int kBitsPerValue = 3;
constexpr uint64_t OneCardWorth(int value) {
  return uint64_t{1} << kBitsPerValue * (value == kStood ? kValues : value);
}

// The hands of each event. Outcomes for which `event_of` gives `events` are left out.
std::vector<ValueMultisets> MultisetsByEvent(int events,
                                             const std::function<int(const Outcome&)>& event_of);

// Gives every value in turn to each card that goes unused.
void DealUnused(ValueMultisets& multisets);

}  // namespace oddswright::baccarat
