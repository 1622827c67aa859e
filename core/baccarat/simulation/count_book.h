// Where a tally keeps what each player of a CountPlan could expect at each cut, and what that says.

#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/baccarat/odds/prepared_bet.h"
#include "core/baccarat/simulation/count_plan.h"
#include "core/baccarat/simulation/edge_scale.h"
#include "core/simulation/tally.h"
#include "core/stats/estimate.h"

namespace oddswright::baccarat {

// Some of a shoe's bets: their number, and the sums of their BetPrice, in the book's own scales.
struct PlacedBets {
  int64_t bets = 0;
  int64_t edges = 0;
  int64_t squares = 0;

  PlacedBets& operator+=(const PlacedBets& other) {
    bets += other.bets;
    edges += other.edges;
    squares += other.squares;
    return *this;
  }
};

struct PlayFigures {
  // Those that need a bet to have been placed. They are of what bets really win, not of their
  // edges.
  struct OfBets {
    Estimate edge;
    double deviation_per_bet = 0;
    double deviation_per_hand = 0;
    std::optional<double> n0;  // Empty unless he wins.
    std::optional<double> desirability_index;
  };

  Estimate bet_rate;
  Estimate units_per_shoe;
  Estimate units_per_100_hands;
  std::optional<OfBets> of_bets;
  std::optional<Estimate> lead_over_next;  // In units a shoe, for a trigger that has a next.
};

class CountBook {
 public:
  CountBook(const CountPlan& plan, TallyLayout& layout);

  // One bet at this price.
  PlacedBets Placed(const BetPrice& price) const {
    return {1, Rounded(price.edge * edge_parts_), Rounded(price.square * square_parts_)};
  }

  // Every shoe adds its hands at each cut, and then each player's bets, if he placed any.
  // `edges_of_next` are those of the next trigger's.
  void AddHands(size_t cut, int hands, Tally& tally) const { ++tally[hands_[cut]][hands]; }
  void AddBets(size_t cut, size_t player, int hands, const PlacedBets& placed,
               int64_t edges_of_next, Tally& tally) const;

  Estimate HandsPerShoe(size_t cut, const Tally& tally) const;
  PlayFigures Read(size_t cut, size_t player, const Tally& tally) const;

  // The trigger that wins most. If none wins, the one that loses least of those that were met in
  // enough shoes to tell. There are triggers.
  size_t BestTrigger(size_t cut, const Tally& tally) const;

 private:
  // Of a shoe's hands h, a player's bets b, their edges e, and his lead l over the next trigger.
  enum Sum { kB, kBB, kBH, kE, kEE, kEB, kEH, kSizeOfE, kLL, kSquares, kSums };

  static int64_t Rounded(double x) { return static_cast<int64_t>(x + std::copysign(0.5, x)); }

  // Set if too few shoes carry the player's edges for an interval.
  std::optional<Shortfall> FewEdges(size_t cut, size_t player, const Tally& tally) const;

  size_t First(size_t cut, size_t player) const { return cells_[cut * players_ + player]; }

  size_t players_;
  size_t triggers_;
  EdgeScale scale_;
  double edge_parts_;
  double square_parts_;
  std::vector<SumsSlot> hands_;  // A histogram for each cut.
  std::vector<size_t> cells_;    // By cut and player, where its kSums begin.
};

}  // namespace oddswright::baccarat
