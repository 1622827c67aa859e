// The layout of a WaysPolynomial's 5,005 terms, one for each multiset of six card values.
//
// A multiset is a part with values 0-4 and a part with values 5-9, and its ways are the product of
// theirs. Each half has 462 parts of up to six cards. Pairing all parts of k cards from one half
// with all of 6 - k from the other makes seven dense blocks.

#pragma once

#include <array>
#include <cstdint>

#include "core/baccarat/card.h"
#include "core/baccarat/rules.h"

namespace oddswright::baccarat {

inline constexpr int kHalfValues = kValues / 2;
inline constexpr int kHalfParts = 462;
inline constexpr int kParts = 2 * kHalfParts;
inline constexpr int kTerms = 5005;

// Within a half, parts are in order of size; those of k cards start here.
inline constexpr std::array<int, kMaxHandCards + 2> kFirstOfSize = {0,  1,   6,   21,
                                                                    56, 126, 252, kHalfParts};

// A part is a smaller part and one more card, so its ways from a shoe are
// ways[parent] * (count[value] - taken). The first of each half is empty, and has one way.
struct Part {
  int16_t parent = 0;
  int16_t value = 0;  // Its highest.
  int16_t taken = 0;  // Cards of that value in the parent.
};

inline constexpr std::array<Part, kParts> kPartList = [] {
  std::array<Part, kParts> parts{};
  for (int half = 0; half < 2; ++half) {
    const int empty = half * kHalfParts;
    parts[empty] = {0, static_cast<int16_t>(half * kHalfValues), -1};
    int next = empty + 1;
    for (int parent = empty; parent < empty + kFirstOfSize[kMaxHandCards]; ++parent) {
      for (int value = parts[parent].value; value < (half + 1) * kHalfValues; ++value) {
        const int taken = value == parts[parent].value ? parts[parent].taken + 1 : 0;
        parts[next++] = {static_cast<int16_t>(parent), static_cast<int16_t>(value),
                         static_cast<int16_t>(taken)};
      }
    }
  }
  return parts;
}();

// Terms in row order. Rows and columns are runs of parts, and the rows are the smaller parts.
struct Block {
  int first_term = 0;
  int first_row = 0;
  int rows = 0;
  int first_column = 0;
  int columns = 0;
};

// Every block's width (35, 70, 126 or 210) is a multiple of this.
inline constexpr int kColumnStep = 7;

// By the number of cards worth 0-4.
inline constexpr std::array<Block, kMaxHandCards + 1> kBlocks = [] {
  std::array<Block, kMaxHandCards + 1> blocks{};
  int first_term = 0;
  for (int low = 0; low <= kMaxHandCards; ++low) {
    const int high = kMaxHandCards - low;
    const int first_low = kFirstOfSize[low];
    const int lows = kFirstOfSize[low + 1] - kFirstOfSize[low];
    const int first_high = kHalfParts + kFirstOfSize[high];
    const int highs = kFirstOfSize[high + 1] - kFirstOfSize[high];
    blocks[low] = low <= high ? Block{first_term, first_low, lows, first_high, highs}
                              : Block{first_term, first_high, highs, first_low, lows};
    first_term += lows * highs;
  }
  return blocks;
}();

static_assert(kBlocks.back().first_term + kBlocks.back().columns == kTerms);

}  // namespace oddswright::baccarat
