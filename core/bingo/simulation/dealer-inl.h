// The Dealer's scheme for a batch of games. Include it after hwy/foreach_target.h.

#if defined(ODDSWRIGHT_CORE_BINGO_SIMULATION_DEALER_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef ODDSWRIGHT_CORE_BINGO_SIMULATION_DEALER_INL_H_
#undef ODDSWRIGHT_CORE_BINGO_SIMULATION_DEALER_INL_H_
#else
#define ODDSWRIGHT_CORE_BINGO_SIMULATION_DEALER_INL_H_
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/bingo/cards/random_card.h"
#include "core/bingo/cards/strip.h"
#include "core/bingo/simulation/batch-inl.h"
#include "core/bingo/simulation/dealer.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::bingo::HWY_NAMESPACE {

// Draw i is a position among the items that draws 0 to i - 1 left. This makes it a position among
// all the items, by putting those back, the last one first.
HWY_INLINE void PutBackEarlierDraws(std::span<Row> draws) {
  for (size_t earlier = draws.size(); earlier-- > 0;) {
    const Row before = Add(draws[earlier], Row::Of(-1));
    for (Row& later : draws.subspan(earlier + 1)) {
      later = Row::Map([&](size_t p) HWY_ATTR {
        return OneMoreWhere(Below(before.parts[p], later.parts[p]), later.parts[p]);
      });
    }
  }
}

// In each game, the entry of `table` at that game's position.
HWY_INLINE Row LookUp(std::span<const Row> table, const Row& position) {
  Row entry = table[0];
  U8 index = hn::Zero(kU8);
  for (const Row& candidate : table.subspan(1)) {
    index = hn::Add(index, hn::Set(kU8, 1));
    entry = Row::Map([&](size_t p) HWY_ATTR {
      return hn::IfThenElse(hn::Eq(position.parts[p], index), candidate.parts[p], entry.parts[p]);
    });
  }
  return entry;
}

class BatchDealer {
 public:
  BatchDealer(const Dealer& dealer, uint64_t seed)
      : dealer_(dealer), room_(dealer.room()), used_(room_.pattern().UsedCells()), seed_(seed) {
    for (size_t i = 0; i < in_order_.size(); ++i) in_order_[i] = static_cast<uint8_t>(i);
    for (Row& row : fresh_calls_) row = Row::Of(Row::kNever);
    int call = 0;
    for (const int ball : room_.calls()) call_of_ball_[ball] = Row::Of(++call);
  }

  // Gives every ball its call in each of these games.
  void Start(TrialRange games) {
    games_ = games;
    Draw(dealer_.call_plan(), Dealer::kCallSubstream);
    PutBackEarlierDraws(std::span(draws_).first(dealer_.uncalled().size()));
    const Row next_call = Row::Of(static_cast<int>(room_.calls().size()) + 1);
    const Row* turn = draws_.data();
    for (const int ball : dealer_.uncalled()) call_of_ball_[ball] = Add(next_call, *turn++);
  }

  size_t games() const { return games_.size(); }
  const Row& CallOf(int ball) const { return call_of_ball_[ball]; }

  // Take fresh cards in order. Each is valid until the next is taken.
  HWY_INLINE CellTimes Take(int card) {
    if (!room_.has_fresh_cards()) {
      return {call_of_ball_.data(), room_.given_cards()[card].numbers().data()};
    }
    if (!room_.format().is_ticket()) {
      DealCard(card);
      return {fresh_calls_.data(), in_order_.data()};
    }
    const int lot = room_.has_single_tickets() ? 1 : kStripTickets;
    if (card % lot == 0) DealTickets(card / lot);
    return {&fresh_calls_[card % lot * room_.format().cells()], in_order_.data()};
  }

 private:
  // Fills draws_. The rare game that may have met an unfair word draws again on its own.
  HWY_NOINLINE void Draw(const DrawPlan& plan, uint32_t substream) {
    const int per_block = 4 * plan.draws_per_word();
    std::array<U16, 4 * Dealer::kMostDrawsPerWord> even_block;
    std::array<U16, 4 * Dealer::kMostDrawsPerWord> odd_block;
    Row suspects;
    for (size_t p = 0; p < kParts; ++p) {
      const uint64_t first = games_.begin + p * kLanes8;
      DrawLanes even(plan, seed_, first, substream, 2);
      DrawLanes odd(plan, seed_, first + 1, substream, 2);
      for (int drawn = 0; drawn < plan.population(); drawn += per_block) {
        NextBlock(even, even_block.data());
        NextBlock(odd, odd_block.data());
        for (int i = 0, end = std::min(per_block, plan.population() - drawn); i < end; ++i) {
          draws_[drawn + i].parts[p] = Interleave(even_block[i], odd_block[i]);
        }
      }
      suspects.parts[p] =
          Interleave(hn::ShiftRight<15>(even.Suspects()), hn::ShiftRight<15>(odd.Suspects()));
    }
    ForEachEqual(suspects, Row::Of(1), [&](size_t game) HWY_ATTR {
      Draws draws(plan, RandomStream(seed_, games_.begin + game, substream));
      for (int i = 0; i < plan.population(); ++i) {
        draws_[i][game] = static_cast<uint8_t>(draws.Next());
      }
    });
  }

  // Keeps the code to one copy of Philox.
  HWY_NOINLINE static void NextBlock(DrawLanes& lanes, U16* block) { lanes.NextBlock(block); }

  HWY_NOINLINE void DealCard(int card) {
    Draw(dealer_.card_plan(), Dealer::SubstreamOf(card));
    Row* position = draws_.data();
    int column = 0;
    for (const std::vector<int>& cells : dealer_.columns()) {
      const BallRange range = room_.format().ColumnRange(column++);
      const auto calls = std::span(call_of_ball_).subspan(range.first, range.size());
      PutBackEarlierDraws({position, cells.size()});
      for (const int cell : cells) {
        if ((used_ & CellBit(cell)) != 0) fresh_calls_[cell] = LookUp(calls, *position);
        ++position;
      }
    }
  }

  // A strip, or a single ticket. Its layout does not fit lanes, so each game deals its own.
  HWY_NOINLINE void DealTickets(int lot) {
    const int cells = room_.format().cells();
    for (size_t game = 0; game < games_.size(); ++game) {
      RandomStream stream(seed_, games_.begin + game, Dealer::SubstreamOf(lot));
      Row* call = fresh_calls_.data();
      const auto take = [&](const Card& ticket) HWY_ATTR {
        for (int cell = 0; cell < cells; ++cell) {
          (*call++)[game] = call_of_ball_[ticket.number(cell)][game];
        }
      };
      if (room_.has_single_tickets()) {
        take(bingo::DealCard(room_.format(), stream));
      } else {
        for (const Card& ticket : DealStrip(room_.format(), stream)) take(ticket);
      }
    }
  }

  std::array<Row, kMaxBalls> draws_;
  std::array<Row, kMaxBalls + 1> call_of_ball_;
  std::array<Row, kMaxBalls> fresh_calls_;  // For each cell of a fresh card, or of a strip.
  const Dealer& dealer_;
  const SimulatedRoom& room_;
  CellMask used_;
  uint64_t seed_;
  TrialRange games_;
  std::array<uint8_t, kMaxCells> in_order_{};
};

}  // namespace oddswright::bingo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
