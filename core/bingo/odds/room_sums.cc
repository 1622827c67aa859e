#include "core/bingo/odds/room_sums.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "base/status_macros.h"
#include "core/bingo/odds/compensated_sum.h"
#include "core/bingo/odds/winner_counts.h"

namespace oddswright::bingo {
namespace {

using State = CallLattice::State;
using Step = CallLattice::Step;

// The states and their steps may each drop this much, and the total stays within the error bound.
constexpr double kNegligibleState = 1e-21;

double AsChance(double value) { return std::clamp(value, 0.0, 1.0); }

// Adds up the odds of a player who holds some whole lots, and a part of the next.
class PlayerSums {
 public:
  PlayerSums(const Lots& lots, int my_cards)
      : my_lots_(my_cards / lots.size),
        splits_short_lot_(my_lots_ == lots.count),
        other_lots_(splits_short_lot_ ? 0 : lots.count - my_lots_ - 1) {
    if (const int held = my_cards % lots.size; held > 0) {
      my_part_ = static_cast<double>(held) / (splits_short_lot_ ? lots.short_size : lots.size);
    }
  }

  // With chance `weight` the game reaches a call on which each lot wins with chance `each`, and the
  // short one with chance `short_lot`.
  void Add(double weight, double each, double short_lot) {
    const WinChance lot{each, 1 - each};
    const WinChance whole = lot.AnyOf(my_lots_);
    const double split = splits_short_lot_ ? short_lot : each;
    const double by_part_only = whole.not_won * split * my_part_;
    const double no_rival =
        lot.AnyOf(other_lots_).not_won * (splits_short_lot_ ? 1 : 1 - short_lot);
    wins_.Add(weight * (whole.won + by_part_only));
    wins_alone_.Add(weight * no_rival * (whole.won * (1 - split * (1 - my_part_)) + by_part_only));
  }

  PlayerOdds Finish() const { return {AsChance(wins_.value()), AsChance(wins_alone_.value())}; }

 private:
  int my_lots_;
  bool splits_short_lot_;
  int other_lots_;  // Whole ones, after the split one.
  double my_part_ = 0;
  CompensatedSum wins_;
  CompensatedSum wins_alone_;
};

// Adds up a room's figures, state by state.
class RoomSums {
 public:
  RoomSums(const Lots& lots, const RoomOptions& options)
      : lots_(lots), won_by_(lots.lattice.balls() + 1), open_after_(won_by_.size()) {
    if (options.winner_counts) winner_counts_.emplace(lots.count);
    if (options.my_cards) player_.emplace(lots, *options.my_cards);
  }

  void Add(const State& state) {
    const WinChance lot = lots_.chances[state.index];
    const WinChance short_lot = lots_.ShortAt(state.index);
    const WinChance whole_lots = lot.AnyOf(lots_.count);
    const WinChance room = whole_lots.Or(short_lot);
    won_by_[state.calls].Add(state.chance * room.won);
    open_after_[state.calls].Add(state.chance * room.not_won);

    // A lot wins on the next call if the others have not won yet, and it won alone on the last call
    // if they still have not. These weigh its gains, and those of the short lot.
    const double per_open_lot = lot.not_won > 0 ? 1 / lot.not_won : 0;
    const double others_open = lots_.count == 1 ? 1 : whole_lots.not_won * per_open_lot;
    const double weight = state.chance * lots_.count * others_open * short_lot.not_won;
    const double short_weight = state.chance * whole_lots.not_won;
    if (weight + short_weight < kNegligibleState) return;

    if (lot.won > 0) {
      double alone = 0;
      lots_.lattice.ForEachLastCall(state, [&](const Step& by) {
        alone += by.chance * (weight * lot.GainOver(lots_.chances[by.index]) +
                              short_weight * short_lot.GainOver(lots_.ShortAt(by.index)));
      });
      one_winner_.Add(alone);
      alone_on_[state.calls].Add(alone);
    }
    if (room.not_won == 0) return;

    const double per_open_short_lot = 1 / short_lot.not_won;
    double winners = 0;
    lots_.lattice.ForEachNextCall(state, [&](const Step& to) {
      const double gain = lots_.chances[to.index].GainOver(lot);
      const double short_gain = lots_.ShortAt(to.index).GainOver(short_lot);
      const double expected = to.chance * (weight * gain + short_weight * short_gain);
      winners += expected;
      if (expected < kNegligibleState) return;
      const double reached = state.chance * room.not_won * to.chance;
      const double each = std::min(1.0, gain * per_open_lot);
      const double extra = std::min(1.0, short_gain * per_open_short_lot);
      if (winner_counts_) winner_counts_->Add(reached, each, extra);
      if (player_) player_->Add(reached, each, extra);
    });
    winners_.Add(winners);
    winners_on_[state.calls + 1].Add(winners);
  }

  RoomOdds Finish() {
    RoomOdds odds;
    FillCalls(odds);
    const bool one_lot = lots_.count == 1 && lots_.short_size == 0;
    odds.mean_winners = one_lot ? 1 : winners_.value();
    odds.shared = one_lot ? 0 : AsChance(1 - one_winner_.value());
    for (size_t call = 0; call < won_by_.size(); ++call) {
      odds.winners_on.push_back(one_lot ? odds.ends_on[call] : winners_on_[call].value());
      odds.alone_on.push_back(one_lot ? odds.ends_on[call] : alone_on_[call].value());
    }
    if (winner_counts_) {
      WinnerCounts::Chances chances =
          one_lot ? WinnerCounts::Chances{{0, 1}, 0} : winner_counts_->Finish();
      odds.winner_counts = std::move(chances.listed);
      odds.more_winners = chances.more;
    }
    if (player_) odds.player = player_->Finish();
    return odds;
  }

 private:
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

  const Lots& lots_;
  std::vector<CompensatedSum> won_by_;
  std::vector<CompensatedSum> open_after_;
  std::vector<CompensatedSum> winners_on_ = std::vector<CompensatedSum>(won_by_.size() + 1);
  std::vector<CompensatedSum> alone_on_ = std::vector<CompensatedSum>(won_by_.size());
  CompensatedSum winners_;
  CompensatedSum one_winner_;
  std::optional<WinnerCounts> winner_counts_;
  std::optional<PlayerSums> player_;
};

}  // namespace

absl::StatusOr<RoomOdds> SumRoom(const Lots& lots, const RoomOptions& options,
                                 const std::stop_token& stop) {
  RoomSums sums(lots, options);
  RETURN_IF_ERROR(lots.lattice.ForEachState(stop, [&](const State& state) { sums.Add(state); }));
  return sums.Finish();
}

}  // namespace oddswright::bingo
