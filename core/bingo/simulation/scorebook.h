// Where the outcomes of games go in a tally, and how to read them back.

#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/bingo/simulation/game.h"
#include "core/bingo/simulation/room.h"
#include "core/simulation/tally.h"
#include "core/stats/estimate.h"

namespace oddswright::bingo {

// How a card, or all the cards of one owner, fared.
struct Standing {
  uint64_t wins = 0;
  Estimate win_rate;       // A shared win counts whole.
  Estimate sole_win_rate;  // Nobody else won.
  Estimate prize_share;
  double share_error = 0;                     // As the sample shows it, however few the wins.
  std::optional<Estimate> mean_winning_call;  // Over the games won; empty if there are none.
};

// The true figures of a Standing, where they are known.
struct ExactStanding {
  std::optional<double> win_rate;
  std::optional<double> sole_win_rate;
  std::optional<double> prize_share;
};

// How often a kind of shape won.
struct KindRates {
  Estimate among_winners;  // A winning card had a complete shape of the kind.
  Estimate alone;          // And none had one of another kind.
};

class Scorebook {
 public:
  // The room must outlive the scorebook.
  explicit Scorebook(const SimulatedRoom& room);

  const TallyLayout& layout() const { return layout_; }

  void Record(const Outcome& outcome, Tally& tally) const;

  // Histograms, indexed by the winning call and by the number of winners.
  std::span<const Int128> WinningCalls(const Tally& tally) const { return tally[calls_]; }
  std::span<const Int128> WinnerCounts(const Tally& tally) const { return tally[winners_]; }

  Estimate SharedPrizeRate(const Tally& tally, std::optional<double> exact = {}) const;
  KindRates RatesOf(ShapeKind kind, const Tally& tally) const;

  // Between the finishing calls of the first two cards. Empty unless both varied.
  std::optional<Estimate> FinishingCorrelation(const Tally& tally,
                                               std::optional<double> exact = {}) const;

  // Only given cards have standings of their own.
  Standing OfCard(int card, const Tally& tally) const;
  Standing OfOwner(int owner, const Tally& tally, const ExactStanding& exact = {}) const;

 private:
  // A sum for each card, or for each owner.
  struct Ledger {
    Ledger(TallyLayout& layout, size_t size, int balls);

    void Credit(int index, int64_t share, bool alone, int call, Tally& tally) const;
    Standing Read(int index, const Tally& tally, const ExactStanding& exact) const;

    SumsSlot wins;
    SumsSlot sole_wins;
    SumsSlot shares;
    SumsSlot squared_shares;
    SumsSlot calls;
    SumsSlot squared_calls;
    int last_call;
  };

  void CreditOwners(const Outcome& outcome, Tally& tally) const;

  const SimulatedRoom& room_;
  TallyLayout layout_;
  SumsSlot calls_;
  SumsSlot winners_;
  SumsSlot kinds_;
  SumsSlot finish_powers_;
  Ledger cards_;
  Ledger owners_;
};

}  // namespace oddswright::bingo
