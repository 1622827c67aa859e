// The vector kernel for programmes. As for one pattern, a byte lane is an order of calls. Each
// card's finishing call is kept for each pattern, and so is the call on which it comes within each
// distance that a prize asks about. Every prize then needs only two things of such a list: its
// earliest call after a given one, and how many of its calls come by a given one.

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <span>
#include <vector>

#include "core/bingo/programme/dealt_game.h"
#include "core/simulation/turn.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/bingo/programme/kernel.cc"
#include "hwy/foreach_target.h"
// The rest must follow foreach_target.h.
#include "core/bingo/simulation/batch-inl.h"
#include "core/bingo/simulation/dealer-inl.h"
#include "core/bingo/simulation/finisher-inl.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::bingo::HWY_NAMESPACE {
namespace {

static_assert(kPlays % kBatchGames == 0);

HWY_INLINE Row Max(const Row& a, const Row& b) {
  return Row::Map([&](size_t p) HWY_ATTR { return hn::Max(a.parts[p], b.parts[p]); });
}

// A way to win lacks at most kToGo cells once all but its kToGo latest are marked.
template <int kToGo>
HWY_INLINE Row CallOfComingNear(std::span<const CellMask> ways, const CellTimes& card) {
  Row soonest = Row::Of(Row::kNever);
  for (const CellMask way : ways) {
    std::array<Row, kToGo + 1> latest;
    for (Row& row : latest) row = Row::Of(0);
    for (CellMask rest = way; rest != 0; rest &= rest - 1) {
      Row time = card[std::countr_zero(rest)];
#pragma GCC unroll 4
      for (Row& kept : latest) {
        const Row sooner = Min(kept, time);
        kept = Max(kept, time);
        time = sooner;
      }
    }
    soonest = Min(soonest, latest.back());
  }
  return soonest;
}

// kNever if there is none.
HWY_NOINLINE Row EarliestAfter(std::span<const Row> calls, const Row& bound) {
  const U8 never = Splat8(Row::kNever);
  Row earliest = Row::Of(Row::kNever);
  for (const Row& call : calls) {
    earliest =
        Min(earliest, Row::Map([&](size_t p) HWY_ATTR {
              return hn::IfThenElse(Below(bound.parts[p], call.parts[p]), call.parts[p], never);
            }));
  }
  return earliest;
}

// Adds `sign` to a lane's count for each of the calls that is at most its bound.
HWY_NOINLINE void CountBy(std::span<const Row> calls, const Row& bound, int sign, int32_t* counts) {
  constexpr size_t kMostInAByte = 255;
  while (!calls.empty()) {
    const std::span<const Row> some = calls.first(std::min(calls.size(), kMostInAByte));
    Row later = Row::Of(0);
    for (const Row& call : some) {
      later = Row::Map([&](size_t p) HWY_ATTR {
        return OneMoreWhere(Below(bound.parts[p], call.parts[p]), later.parts[p]);
      });
    }
    const Row bytes = later;
    const auto size = static_cast<int>(some.size());
    for (size_t lane = 0; lane < kBatchGames; ++lane) counts[lane] += sign * (size - bytes[lane]);
    calls = calls.subspan(some.size());
  }
}

class RoomInLanes {
 public:
  RoomInLanes(const DealtGame& game, std::span<const Card> cards)
      : game_(game),
        cards_(cards),
        patterns_(game.programme().patterns().size()),
        rows_(std::make_unique_for_overwrite<Row[]>((patterns_ + game.nearnesses().size()) *
                                                    cards.size())),
        decided_(game.programme().prizes().size()) {}

  void Hear(const BatchDealer& calls) {
    Row* row = rows_.get();
    const auto keep = [&](size_t shapes, const auto& call_of) HWY_ATTR {
      const size_t pace = std::bit_ceil((1 << 16) / shapes) - 1;
      for (size_t card = 0; card < cards_.size(); ++card) {
        if ((card & pace) == pace) KeepToTurn();
        *row++ = call_of(CellTimes{&calls.CallOf(0), cards_[card].numbers().data()});
      }
    };
    for (const Pattern& pattern : game_.programme().patterns()) {
      Finisher<Calls> finisher(pattern);
      keep(pattern.shapes().size(),
           [&](const CellTimes& card) HWY_ATTR { return finisher.Finish(card); });
    }
    for (const DealtGame::Nearness& nearness : game_.nearnesses()) {
      const std::span<const CellMask> ways = nearness.ways_to_win;
      keep(ways.size(), [&](const CellTimes& card) HWY_ATTR {
        static_assert(kMaxToGo == 3);
        if (nearness.to_go == 1) return CallOfComingNear<1>(ways, card);
        return nearness.to_go == 2 ? CallOfComingNear<2>(ways, card)
                                   : CallOfComingNear<3>(ways, card);
      });
    }
  }

  // Among the first so many cards, for the plays from `first`.
  void Decide(int size, size_t first, std::span<PrizePlays> plays) {
    for (const int index : game_.programme().order()) {
      KeepToTurn();
      const Prize& prize = game_.programme().prizes()[index];
      const std::span<const Row> finishes = Within(prize.pattern_index, 0).first(size);
      Row before = Row::Of(0);
      Row call = EarliestAfter(finishes, before);
      if (prize.follows) call = Max(call, decided_[*prize.follows]);
      for (int place = prize.first_place; place < prize.place; ++place) {
        before = call;
        call = EarliestAfter(finishes, before);
      }
      decided_[index] = call;

      const int to_go = prize.to_go.value_or(0);
      int32_t* winners = &plays[index].winners[first];
      std::fill_n(winners, kBatchGames, 0);
      CountBy(Within(prize.pattern_index, to_go).first(size), call, 1, winners);
      if (to_go > 0) CountBy(Within(prize.pattern_index, to_go - 1).first(size), call, -1, winners);
      if (prize.place > prize.first_place) CountBy(finishes, before, -1, winners);
      for (size_t lane = 0; lane < kBatchGames; ++lane) {
        const bool never = call[lane] == Row::kNever;
        plays[index].call[first + lane] = never ? 0 : call[lane];
        winners[lane] = never ? 0 : winners[lane];
      }
    }
  }

 private:
  // For each card, the call on which it comes within so many balls of the pattern.
  std::span<const Row> Within(int pattern, int to_go) const {
    size_t list = pattern;
    for (size_t i = 0; i < game_.nearnesses().size(); ++i) {
      const DealtGame::Nearness& nearness = game_.nearnesses()[i];
      if (nearness.pattern == pattern && nearness.to_go == to_go) list = patterns_ + i;
    }
    return {&rows_[list * cards_.size()], cards_.size()};
  }

  const DealtGame& game_;
  std::span<const Card> cards_;
  size_t patterns_;
  std::unique_ptr<Row[]> rows_;  // A vector would clear them.
  std::vector<Row> decided_;     // The call of each prize.
};

}  // namespace

void PlayRoom(const DealtGame& game, uint64_t seed, uint64_t trial, std::span<PrizePlays> plays) {
  const std::vector<Card> cards = game.Cards(seed, trial);
  const size_t prizes = game.programme().prizes().size();
  BatchDealer calls(game.dealer(), seed);
  RoomInLanes room(game, std::span(cards).first(std::ranges::max(game.sizes())));
  for (size_t first = 0; first < kPlays; first += kBatchGames) {
    const uint64_t play = game.FirstPlay(trial) + first;
    calls.Start({play, play + kBatchGames});
    room.Hear(calls);
    for (size_t turnout = 0; turnout < game.sizes().size(); ++turnout) {
      room.Decide(game.sizes()[turnout], first, plays.subspan(turnout * prizes, prizes));
    }
  }
}

}  // namespace oddswright::bingo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright::bingo {

HWY_EXPORT(PlayRoom);

void PlayRoomInLanes(const DealtGame& game, uint64_t seed, uint64_t trial,
                     std::span<PrizePlays> plays) {
  HWY_DYNAMIC_DISPATCH(PlayRoom)(game, seed, trial, plays);
}

}  // namespace oddswright::bingo
#endif
