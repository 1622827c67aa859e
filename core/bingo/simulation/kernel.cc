// The sieve. A card matters to a game only if it finishes by the best call so far, and in a big
// room almost none does. Whether it does takes one bit a game: mark each ball "too late" if it is
// called after that call; a shape is too late if any of its cells is, and a card if all its shapes
// are. Those are the Finisher's own steps, with OR for maximum and AND for minimum.
//
// So a byte carries the bits of eight batches, and one pass over a card answers for all of them. A
// batch then plays in full only the cards that some game of it has not ruled out. The cards go in
// rounds that double in size, so the best calls, and with them the sieve, tighten early.

#include "core/bingo/simulation/kernel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "core/simulation/turn.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/bingo/simulation/kernel.cc"
#include "hwy/foreach_target.h"
// The rest must follow foreach_target.h.
#include "core/bingo/simulation/batch-inl.h"
#include "core/bingo/simulation/dealer-inl.h"
#include "core/bingo/simulation/finisher-inl.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::bingo::HWY_NAMESPACE {
namespace {

// Games under way, as far as the cards played so far decide them.
struct Batch {
  Batch(const Dealer& scheme, uint64_t seed, size_t index)
      : dealer(scheme, seed),
        first_finishes{Row::Of(0), Row::Of(0)},
        bit(static_cast<uint8_t>(1 << index)) {}

  void Start(TrialRange games) {
    dealer.Start(games);
    winning_call = Row::Of(Row::kNever - 1);
    for (Outcome& outcome : outcomes) outcome.call = Row::kNever;
  }

  BatchDealer dealer;
  Row winning_call;
  std::array<Row, 2> first_finishes;
  std::array<Outcome, kBatchGames> outcomes;
  uint8_t bit;  // In the sieve.
};

// A card that, in some game of a batch, finishes no later than every card before it.
struct Contender {
  Row finish;
  Row kinds;
  int card;
};

class Player {
 public:
  explicit Player(const SimulatedRoom& room)
      : room_(room), finisher_(room.pattern()), sieve_(room.pattern()), hopeless_(room.size()) {}

  void Play(std::span<Batch> batches) {
    int end = batches.size() > 1 ? kUnsievedCards : room_.size();
    std::fill_n(hopeless_.begin(), end, 0);
    for (int first = 0; first < room_.size(); first = end, end = std::min(2 * end, room_.size())) {
      if (first > 0) Sieve(batches, first, end);
      for (Batch& batch : batches) NoteWinners(FindContenders(batch, first, end), batch);
    }
  }

 private:
  HWY_INLINE void Pace(int card) const {
    if ((card & pace_) == pace_) [[unlikely]]
      KeepToTurn();
  }

  HWY_NOINLINE void Sieve(std::span<const Batch> batches, int first, int end) {
    std::array<Row, kMaxBalls + 1> too_late;
    for (int ball = 1; ball <= room_.format().balls(); ++ball) {
      too_late[ball] = Row::Map([&](size_t p) HWY_ATTR {
        U8 bits = hn::Zero(kU8);
        for (const Batch& batch : batches) {
          const auto late = Below(batch.winning_call.parts[p], batch.dealer.CallOf(ball).parts[p]);
          bits = hn::Or(bits, hn::IfThenElseZero(late, hn::Set(kU8, batch.bit)));
        }
        return bits;
      });
    }
    for (int card = first; card < end; ++card) {
      Pace(card);
      const uint8_t* numbers = room_.given_cards()[card].numbers().data();
      hopeless_[card] = BitsSetInEveryGame(sieve_.Finish({too_late.data(), numbers}));
    }
  }

  HWY_NOINLINE std::span<const Contender> FindContenders(Batch& batch, int first, int end) {
    size_t found = 0;
    for (int card = first; card < end; ++card) {
      if ((hopeless_[card] & batch.bit) != 0) continue;
      Pace(card);
      const Row finish = finisher_.Finish(batch.dealer.Take(card));
      if (card < std::ssize(batch.first_finishes)) batch.first_finishes[card] = finish;
      if (!AnyAtMost(finish, batch.winning_call)) continue;
      batch.winning_call = Min(batch.winning_call, finish);
      if (found == contenders_.size()) contenders_.emplace_back();
      Contender& contender = contenders_[found++];
      contender.finish = finish;
      contender.kinds = finisher_.KindsCompleteBy(finish);
      contender.card = card;
    }
    return std::span(contenders_).first(found);
  }

  HWY_NOINLINE static void NoteWinners(std::span<const Contender> contenders, Batch& batch) {
    for (size_t game = 0; game < kBatchGames; ++game) {
      Outcome& outcome = batch.outcomes[game];
      if (outcome.call == batch.winning_call[game]) continue;
      outcome.call = batch.winning_call[game];
      outcome.winners.clear();
      outcome.kinds = 0;
      outcome.first_finishes = {batch.first_finishes[0][game], batch.first_finishes[1][game]};
    }
    for (const Contender& contender : contenders) {
      ForEachEqual(contender.finish, batch.winning_call, [&](size_t game) HWY_ATTR {
        batch.outcomes[game].winners.push_back(contender.card);
        batch.outcomes[game].kinds |= contender.kinds[game];
      });
    }
  }

  const SimulatedRoom& room_;
  // One less than the cards, a power of two, that have some 65,000 shapes between them.
  const int pace_ =
      static_cast<int>(std::bit_ceil((1 << 16) / room_.pattern().shapes().size())) - 1;
  Finisher<Calls> finisher_;
  Finisher<Lateness> sieve_;
  std::vector<uint8_t> hopeless_;  // For each card, the batches in which it can win no game.
  std::vector<Contender> contenders_;
};

}  // namespace

void PlayBatches(const Dealer& dealer, const Scorebook& scorebook, uint64_t seed, TrialRange trials,
                 Tally& tally) {
  const size_t together = IsSieved(dealer.room()) ? kSievedBatches : 1;
  std::vector<Batch> batches;
  batches.reserve(together);
  while (batches.size() < together) batches.emplace_back(dealer, seed, batches.size());

  Player player(dealer.room());
  while (!trials.empty()) {
    size_t started = 0;
    for (; started < together && !trials.empty(); ++started) {
      const uint64_t end = trials.begin + std::min<uint64_t>(kBatchGames, trials.size());
      batches[started].Start({trials.begin, end});
      trials.begin = end;
    }
    player.Play({batches.data(), started});
    for (const Batch& batch : std::span(batches).first(started)) {
      for (const Outcome& outcome : std::span(batch.outcomes).first(batch.dealer.games())) {
        scorebook.Record(outcome, tally);
      }
    }
  }
}

}  // namespace oddswright::bingo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright::bingo {

HWY_EXPORT(PlayBatches);

void PlayInBatches(const Dealer& dealer, const Scorebook& scorebook, uint64_t seed,
                   TrialRange trials, Tally& tally) {
  HWY_DYNAMIC_DISPATCH(PlayBatches)(dealer, scorebook, seed, trials, tally);
}

}  // namespace oddswright::bingo
#endif
