// The unbiased draws that dealing cards needs beyond RandomStream's own.

#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "core/math/int128.h"
#include "core/random/stream.h"

namespace oddswright::bingo {

// Fills the first `count` places with a uniform choice of the items, in uniform order. It takes one
// fair word apart in mixed radix, so there must be fewer than 2^32 such choices.
inline void ShuffleFront(std::span<uint8_t> items, int count, RandomStream& stream) {
  const auto size = static_cast<uint32_t>(items.size());
  uint32_t outcomes = 1;
  for (int i = 0; i < count; ++i) outcomes *= size - i;
  uint32_t remainder = stream.NextFairWord(outcomes);
  for (int i = 0; i < count; ++i) {
    const uint64_t product = uint64_t{remainder} * (size - i);
    std::swap(items[i], items[i + HighWord(product)]);
    remainder = LowWord(product);
  }
}

// Uniform in [0, bound), for a bound from 1 to 2^96.
inline Uint128 WideBelow(Uint128 bound, RandomStream& stream) {
  Uint128 mask = bound - 1;
  for (int shift = 1; shift < 128; shift *= 2) mask |= mask >> shift;
  while (true) {
    Uint128 draw = 0;
    for (int word = 0; word < 3; ++word) draw = draw << 32 | stream.NextWord();
    if ((draw & mask) < bound) return draw & mask;
  }
}

}  // namespace oddswright::bingo
