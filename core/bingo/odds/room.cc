#include "core/bingo/odds/room.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/odds/call_lattice.h"
#include "core/bingo/odds/compensated_sum.h"
#include "core/bingo/odds/one_card.h"
#include "core/bingo/odds/winner_counts.h"

namespace oddswright::bingo {
namespace {

using State = CallLattice::State;
using Step = CallLattice::Step;

// The million states may each drop this much, and the total stays far within the error bound.
constexpr double kNegligibleState = 1e-21;

double AsChance(double value) { return std::clamp(value, 0.0, 1.0); }

// Adds up a room's figures, state by state.
class RoomSums {
 public:
  RoomSums(const CallLattice& lattice, int balls, int cards, const RoomOptions& options)
      : lattice_(lattice),
        cards_(cards),
        options_(options),
        won_by_(balls + 1),
        open_after_(balls + 1),
        winner_counts_(cards) {}

  void Add(const State& state, double chance) {
    const WinChance card = lattice_.ChanceAt(state);
    const WinChance room = card.AnyOf(cards_);
    won_by_[state.calls].Add(chance * room.won);
    open_after_[state.calls].Add(chance * room.not_won);
    if (room.not_won == 0) return;

    // A card wins on the next call if the others have not won yet, and it won alone on the last
    // call if they still have not.
    const double others_open = chance * room.not_won / card.not_won;
    if (cards_ * others_open < kNegligibleState) return;
    double next_gain = 0;
    double last_gain = 0;
    lattice_.ForEachNextCall(state, [&](const Step& to) { next_gain += to.chance * to.gain; });
    lattice_.ForEachLastCall(state, [&](const Step& by) { last_gain += by.chance * by.gain; });
    winners_.Add(cards_ * others_open * next_gain);
    one_winner_.Add(cards_ * others_open * last_gain);

    if (!options_.winner_counts && !options_.my_cards) return;
    lattice_.ForEachNextCall(state, [&](const Step& to) {
      AddCall(chance * room.not_won * to.chance, AsChance(to.gain / card.not_won));
    });
  }

  RoomOdds Finish() {
    RoomOdds odds;
    FillCalls(odds);
    odds.mean_winners = cards_ == 1 ? 1 : winners_.value();
    odds.shared = cards_ == 1 ? 0 : AsChance(1 - one_winner_.value());
    if (options_.winner_counts) {
      WinnerCounts::Chances chances = winner_counts_.Finish();
      odds.winner_counts = std::move(chances.listed);
      odds.more_winners = chances.more;
    }
    if (options_.my_cards) odds.player = {AsChance(mine_.value()), AsChance(only_mine_.value())};
    return odds;
  }

 private:
  // With chance `weight` the game reaches a call on which each card wins with chance `each`.
  void AddCall(double weight, double each) {
    if (options_.winner_counts) winner_counts_.Add(weight, each);
    if (!options_.my_cards) return;
    const WinChance card{each, 1 - each};
    const double mine = weight * card.AnyOf(*options_.my_cards).won;
    mine_.Add(mine);
    only_mine_.Add(mine * card.AnyOf(cards_ - *options_.my_cards).not_won);
  }

  void FillCalls(RoomOdds& odds) const {
    odds.won_by = odds.ends_on = {0};
    for (size_t call = 1; call < won_by_.size(); ++call) {
      const double won = won_by_[call].value();
      const double open = open_after_[call].value();
      const double open_before = open_after_[call - 1].value();
      odds.won_by.push_back(won < open ? won : 1 - open);
      odds.ends_on.push_back(
          AsChance(won < open ? won - won_by_[call - 1].value() : open_before - open));
      odds.mean_calls += open_before;
    }
    double variance = 0;
    for (int call = 1; call < std::ssize(odds.ends_on); ++call) {
      variance += odds.ends_on[call] * (call - odds.mean_calls) * (call - odds.mean_calls);
    }
    odds.calls_deviation = std::sqrt(variance);
  }

  const CallLattice& lattice_;
  int cards_;
  RoomOptions options_;
  std::vector<CompensatedSum> won_by_;
  std::vector<CompensatedSum> open_after_;
  CompensatedSum winners_;
  CompensatedSum one_winner_;
  CompensatedSum mine_;
  CompensatedSum only_mine_;
  WinnerCounts winner_counts_;
};

// Given the walk, two cards are independent, and each finishes on average on call S: the sum of
// not_won along it. So their covariance is the variance of S.
class CorrelationSums {
 public:
  explicit CorrelationSums(const CallLattice& lattice)
      : lattice_(lattice), sum_so_far_(lattice.size()) {}

  void Add(const State& state, double chance) {
    const double here = lattice_.ChanceAt(state).not_won;
    double before = 0;
    lattice_.ForEachLastCall(state,
                             [&](const Step& by) { before += by.chance * sum_so_far_[by.index]; });
    sum_so_far_[state.index] = before + here;
    mean_square_.Add(chance * here * (2 * before + here));
  }

  std::optional<double> Finish(const Distribution& one_card) const {
    const Fraction mean = one_card.Mean();
    const Fraction variance = one_card.Variance();
    if (variance == 0) return std::nullopt;
    return (mean_square_.value() - NearestDouble(mean * mean)) / NearestDouble(variance);
  }

 private:
  const CallLattice& lattice_;
  std::vector<double> sum_so_far_;  // Expected, of a walk that reaches each state.
  CompensatedSum mean_square_;
};

}  // namespace

absl::Status CheckRoom(const Format& format, int cards, const RoomOptions& options) {
  if (format.is_ticket()) {
    return InvalidField("cards",
                        "90-ball rooms are simulated, as their tickets come in strips; use "
                        "`bingo simulate` (RunSimulation). Exact rooms are for 75, 80 and "
                        "30 balls");
  }
  if (cards < 1) {
    return InvalidField("cards", fmt::format("{} is out of range; it must be at least 1", cards));
  }
  if (options.my_cards && (*options.my_cards < 1 || *options.my_cards > cards)) {
    return InvalidField("my_cards",
                        fmt::format("{} is out of range; it must be 1 to {}, the number "
                                    "of cards in the room",
                                    *options.my_cards, cards));
  }
  return absl::OkStatus();
}

absl::StatusOr<RoomOdds> CalculateRoom(const WinCounts& wins, int cards, const RoomOptions& options,
                                       const std::stop_token& stop) {
  RETURN_IF_ERROR(CheckRoom(wins.format(), cards, options));
  const CallLattice lattice(wins);
  RoomSums sums(lattice, wins.format().balls(), cards, options);
  std::optional<CorrelationSums> correlation;
  if (options.finishing_correlation) correlation.emplace(lattice);
  RETURN_IF_ERROR(lattice.ForEachState(stop, [&](const State& state, double chance) {
    sums.Add(state, chance);
    if (correlation) correlation->Add(state, chance);
  }));
  RoomOdds odds = sums.Finish();
  if (correlation) odds.finishing_correlation = correlation->Finish(OneCardCalls(wins));
  return odds;
}

int RoomQuantile(const RoomOdds& room, const Distribution& one_card, double level) {
  // Rounding must neither hide a chance that equals the level nor end the far tail early.
  constexpr double kRounding = 1 - 1e-14;
  const int last = one_card.Max();
  if (level == 1) return last;
  int call = one_card.Min();
  while (call < last && room.won_by[call] < level * kRounding) ++call;
  return call;
}

std::vector<double> IndependenceApproximation(const Distribution& one_card, int cards) {
  std::vector<double> won_by;
  for (int call = 0; call < one_card.size(); ++call) {
    const WinChance card{NearestDouble(one_card.AtMost(call)),
                         NearestDouble(one_card.AtLeast(call + 1))};
    won_by.push_back(card.AnyOf(cards).won);
  }
  return won_by;
}

}  // namespace oddswright::bingo
