#include "core/random/draws.h"

#include <limits>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace oddswright {
namespace {

std::vector<int> CountdownFrom(int population) {
  std::vector<int> bounds(population);
  std::iota(bounds.rbegin(), bounds.rend(), 1);
  return bounds;
}

}  // namespace

DrawPlan::DrawPlan(int population, int draws_per_word)
    : DrawPlan(CountdownFrom(population), draws_per_word) {}

DrawPlan::DrawPlan(std::vector<int> bounds, int draws_per_word)
    : population_(static_cast<int>(bounds.size())),
      draws_per_word_(draws_per_word),
      bounds_(std::move(bounds)) {
  while (bounds_.size() % (4 * draws_per_word) != 0) bounds_.push_back(1);
  for (auto bound = bounds_.begin(); bound != bounds_.end();) {
    uint64_t outcomes = 1;
    for (int i = 0; i < draws_per_word; ++i, ++bound) {
      outcomes *= *bound;
      if (*bound > std::numeric_limits<uint16_t>::max() || HighWord(outcomes) != 0) {
        throw std::length_error("a draw plan whose words cannot hold their draws");
      }
    }
    const uint32_t unfair = RandomStream::UnfairWords(LowWord(outcomes));
    words_.push_back({LowWord(outcomes), static_cast<uint16_t>(unfair >> 16)});
  }
}

}  // namespace oddswright
