// Where a simulated night keeps its sums. The plays of one room are not independent, so every
// figure is summed over a trial first, and its square kept too.

#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/bingo/programme/dealt_game.h"
#include "core/bingo/programme/paytable.h"
#include "core/bingo/programme/sampled_payout.h"
#include "core/simulation/tally.h"
#include "core/stats/estimate.h"

namespace oddswright::bingo {

// What each play of a trial pays out.
using PlayPayouts = std::array<double, kPlays>;

// The plays that pay out more than the sales.
class LossCount {
 public:
  LossCount(double sales, TallyLayout& layout)
      : sales_(sales), slot_(layout.AddSums(2, 0, kPlays * kPlays)) {}

  double sales() const { return sales_; }
  void Record(const PlayPayouts& payouts, Tally& tally) const;
  RatioSums OfPlays(const Tally& tally) const;

 private:
  double sales_;
  SumsSlot slot_;
};

// For one game and one turnout.
class GameBook {
 public:
  // What is summed over the plays in which a prize is decided on a call that pays.
  enum Measure { kPaidPlays, kCall, kWinners, kShared, kMeasures };

  GameBook(Paytable paytable, TallyLayout& layout);

  const Paytable& paytable() const { return paytable_; }
  const LossCount& losses() const { return losses_; }

  // Records a trial, with an element of `plays` for each prize. Adds to the night's payouts.
  void Record(std::span<const PrizePlays> plays, PlayPayouts& night, Tally& tally) const;

  // How many plays each call decided the prize in, with those that none did first.
  std::span<const Int128> DecidingCalls(int prize, const Tally& tally) const {
    return tally[slots_[prize].calls];
  }

  // The plays that a prize whose calls rise would pay, if they had risen to this many.
  RatioSums PaidWithin(int prize, int calls, const Tally& tally) const;

  // A measure over the paid plays, or over all.
  RatioSums OfPaidPlays(int prize, Measure measure, const Tally& tally) const;
  RatioSums OfPlays(int prize, Measure measure, const Tally& tally) const;

  PayoutSums Payouts(const Tally& tally) const;

 private:
  struct PrizeSlots {
    SumsSlot calls;
    SumsSlot measures;  // Of each: its sum, its square, and its product with the paid plays.
    SumsSlot powers;    // Of the times that a play pays it, if any: the powers 0, 1, 3 and 4.
    SumsSlot rises;     // For PaidWithin, the squares by call. Empty unless its calls rise.
  };

  using Times = std::array<int32_t, kPlays>;

  Times RecordPrize(int prize, const PrizePlays& plays, Tally& tally) const;

  Paytable paytable_;
  std::vector<PrizeSlots> slots_;
  SumsSlot trial_products_;
  SumsSlot play_products_;
  LossCount losses_;
};

}  // namespace oddswright::bingo
