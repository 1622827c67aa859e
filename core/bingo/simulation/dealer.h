// The random scheme: how a trial's words become calls and cards.
//
// Calls come from substream 0, three draws to a word. Each uncalled ball, from the lowest, draws
// its turn among those that are still vacant.
//
// Fresh card i comes from substream i + 1, a quarter of its draws (rounded up) to a word, so that
// it takes one Philox block. Column by column from the top, each numbered cell draws one of the
// numbers that its column has left. For 90 balls, substream i + 1 deals strip i, or single ticket
// i.
//
// So the calls do not depend on the cards, a card does not depend on how many others there are, and
// neither depends on the pattern.

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/bingo/card.h"
#include "core/bingo/simulation/room.h"
#include "core/random/draws.h"

namespace oddswright::bingo {

class Dealer {
 public:
  static constexpr std::string_view kScheme = "bingo-philox4x32-v1";
  static constexpr uint32_t kCallSubstream = 0;
  static constexpr int kMostDrawsPerWord = (kMaxCells + 3) / 4;

  static constexpr uint32_t SubstreamOf(int card_or_strip) { return card_or_strip + 1; }

  // The room must outlive the dealer.
  explicit Dealer(const SimulatedRoom& room);

  // Every ball in the order of its call, the room's own calls first.
  std::vector<int> Calls(uint64_t seed, uint64_t trial) const;

  // The room's cards, given or fresh.
  std::vector<Card> Cards(uint64_t seed, uint64_t trial) const;

  const SimulatedRoom& room() const { return room_; }

  // The balls that draw a turn, and their draws.
  const std::vector<int>& uncalled() const { return uncalled_; }
  const DrawPlan& call_plan() const { return call_plan_; }

  // The cells of each column that draw a number, and their draws. Not for tickets.
  const std::vector<std::vector<int>>& columns() const { return columns_; }
  const DrawPlan& card_plan() const { return card_plan_; }

 private:
  Card FreshCard(const RandomStream& stream) const;

  const SimulatedRoom& room_;
  std::vector<int> uncalled_;
  DrawPlan call_plan_;
  std::vector<std::vector<int>> columns_;
  DrawPlan card_plan_;
};

}  // namespace oddswright::bingo
