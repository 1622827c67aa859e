#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/bingo/cards/random_card.h"
#include "core/bingo/presets.h"
#include "core/bingo/simulation/room.h"
#include "tests/support/matchers.h"

namespace oddswright::bingo {

inline Pattern Named(std::string_view name, int balls = 75) {
  return test::Must(PresetPattern(test::Must(Format::Create(balls)), name));
}

inline std::vector<Card> RandomCards(const Format& format, int count, uint64_t seed = 1) {
  RandomStream stream(seed, 0, 0);
  std::vector<Card> cards;
  cards.reserve(count);
  for (int i = 0; i < count; ++i) cards.push_back(DealCard(format, stream));
  return cards;
}

inline SimulatedRoom Fresh(const Pattern& pattern, int cards, std::optional<int> my_cards = {}) {
  return test::Must(SimulatedRoom::OfFreshCards(pattern, cards, my_cards));
}

inline SimulatedRoom Given(const Pattern& pattern, int cards) {
  return test::Must(SimulatedRoom::OfGivenCards(pattern, RandomCards(pattern.format(), cards)));
}

}  // namespace oddswright::bingo
