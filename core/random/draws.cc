#include "core/random/draws.h"

#include <limits>
#include <stdexcept>

namespace oddswright {

DrawPlan::DrawPlan(int population, int draws_per_word)
    : population_(population), draws_per_word_(draws_per_word) {
  if (population > std::numeric_limits<uint16_t>::max() || draws_per_word < 1) {
    throw std::length_error("a draw plan beyond 16-bit positions");
  }
  for (int draw = 0; draw < population || words_.size() % 4 != 0;) {
    uint64_t outcomes = 1;
    for (int i = 0; i < draws_per_word; ++i) {
      outcomes *= Bound(draw++);
      if (HighWord(outcomes) != 0) throw std::length_error("more draws than a word holds");
    }
    const uint32_t unfair = RandomStream::UnfairWords(LowWord(outcomes));
    words_.push_back({LowWord(outcomes), static_cast<uint16_t>(unfair >> 16)});
  }
}

}  // namespace oddswright
