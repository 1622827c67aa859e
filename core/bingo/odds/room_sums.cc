#include "core/bingo/odds/room_sums.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "base/status_macros.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/bingo/odds/room_sums.cc"
#include "hwy/foreach_target.h"
// The rest must follow foreach_target.h.
#include "core/bingo/odds/walk-inl.h"
#include "core/bingo/odds/winner_counts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::bingo::HWY_NAMESPACE {
namespace {

// The states and their steps may each drop this much, and the total stays within the error bound.
constexpr double kNegligibleState = 1e-21;

double AsChance(double value) { return std::clamp(value, 0.0, 1.0); }

double Total(const std::vector<double>& terms) {
  CompensatedSum total;
  for (const double term : terms) total.Add(term);
  return total.value();
}

// From two sums that should make 1, of which the smaller is the more accurate.
WinChance FromSums(double won, double open) {
  return won < open ? WinChance{won, 1 - won} : WinChance{1 - open, open};
}

HWY_INLINE Doubles InverseOrZero(const Doubles& chance) { return Where(chance > 0, 1 / chance, 0); }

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
  HWY_INLINE void Add(const Doubles& weight, const Doubles& each, const Doubles& short_lot) {
    const WinChances lot{each, 1 - each};
    const WinChances whole = lot.AnyOf(my_lots_);
    const Doubles split = splits_short_lot_ ? short_lot : each;
    const Doubles by_part_only = whole.not_won * split * my_part_;
    const Doubles no_rival =
        lot.AnyOf(other_lots_).not_won * (splits_short_lot_ ? 1 : 1 - short_lot);
    wins_.Add(weight * (whole.won + by_part_only));
    wins_alone_.Add(weight * no_rival * (whole.won * (1 - split * (1 - my_part_)) + by_part_only));
  }

  PlayerOdds Finish() const { return {AsChance(wins_.Total()), AsChance(wins_alone_.Total())}; }

 private:
  int my_lots_;
  bool splits_short_lot_;
  int other_lots_;  // Whole ones, after the split one.
  double my_part_ = 0;
  LaneSums wins_;
  LaneSums wins_alone_;
};

// Adds up a room's figures, state by state.
class RoomSums {
 public:
  RoomSums(const Lots& lots, const RoomOptions& options) : lots_(lots) {
    if (options.winner_counts) winner_counts_.emplace(lots.count);
    if (options.my_cards) player_.emplace(lots, *options.my_cards);
  }

  HWY_INLINE void Add(const States& states) {
    const Doubles chance = states.Chance();
    const WinChances lot = LotAt(states.index());
    const WinChances short_lot = ShortLotAt(states.index());
    const WinChances whole_lots = lot.AnyOf(lots_.count);
    const WinChances room = whole_lots.Or(short_lot);
    const Doubles open = chance * room.not_won;
    won_by_.Add(states, chance * room.won);
    open_after_.Add(states, open);

    // A lot wins on the next call if the others have not won yet, and it won alone on the last call
    // if they still have not. These weigh its gains, and those of the short lot.
    const Doubles per_open_lot = InverseOrZero(lot.not_won);
    const Doubles others_open = lots_.count == 1 ? 1 : whole_lots.not_won * per_open_lot;
    const Doubles weight = chance * lots_.count * others_open * short_lot.not_won;
    const Doubles short_weight = chance * whole_lots.not_won;
    if (!Any(weight + short_weight > kNegligibleState)) return;

    Doubles alone = 0;
    states.ForEachLastCall([&](int from, const Doubles& step) HWY_ATTR {
      alone += step * (weight * lot.GainOver(LotAt(from)) +
                       short_weight * short_lot.GainOver(ShortLotAt(from)));
    });
    alone_on_.Add(states, alone);

    const Doubles per_open_short_lot = InverseOrZero(short_lot.not_won);
    Doubles winners = 0;
    states.ForEachNextCall([&](int to, const Doubles& step) HWY_ATTR {
      const Doubles gain = LotAt(to).GainOver(lot);
      const Doubles short_gain = ShortLotAt(to).GainOver(short_lot);
      winners += step * (weight * gain + short_weight * short_gain);
      if (!winner_counts_ && !player_) return;
      AddCall(open * step, Min(1, gain * per_open_lot), Min(1, short_gain * per_open_short_lot));
    });
    winners_after_.Add(states, winners);
  }

  RoomOdds Finish() {
    RoomOdds odds;
    FillCalls(odds);
    const bool one_lot = lots_.count == 1 && lots_.short_size == 0;
    odds.winners_on = winners_after_.ByCall();
    std::shift_right(odds.winners_on.begin(), odds.winners_on.end(), 1);
    odds.winners_on.front() = 0;
    odds.alone_on = alone_on_.ByCall();
    if (one_lot) odds.winners_on = odds.alone_on = odds.ends_on;
    odds.mean_winners = one_lot ? 1 : Total(odds.winners_on);
    odds.shared = one_lot ? 0 : AsChance(1 - Total(odds.alone_on));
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
  HWY_INLINE WinChances LotAt(int index) const { return WinChances::Load(&lots_.chances[index]); }

  HWY_INLINE WinChances ShortLotAt(int index) const {
    return lots_.short_size > 0 ? WinChances::Load(&lots_.short_chances[index]) : WinChances{0, 1};
  }

  HWY_NOINLINE void AddCall(const Doubles& reached, const Doubles& each, const Doubles& extra) {
    if (winner_counts_) winner_counts_->Add(reached, each, extra);
    if (player_) player_->Add(reached, each, extra);
  }

  void FillCalls(RoomOdds& odds) const {
    const std::vector<double> won = won_by_.ByCall();
    const std::vector<double> open = open_after_.ByCall();
    odds.won_by = odds.ends_on = {0};
    for (size_t call = 1; call < won.size(); ++call) {
      const WinChance now = FromSums(won[call], open[call]);
      odds.won_by.push_back(now.won);
      odds.ends_on.push_back(AsChance(now.GainOver({won[call - 1], open[call - 1]})));
      odds.mean_calls += open[call - 1];
    }
    double variance = 0;
    for (int call = 1; call < std::ssize(odds.ends_on); ++call) {
      variance += odds.ends_on[call] * (call - odds.mean_calls) * (call - odds.mean_calls);
    }
    odds.calls_deviation = std::sqrt(variance);
  }

  const Lots& lots_;
  CallSums won_by_{lots_.lattice};
  CallSums open_after_{lots_.lattice};
  CallSums winners_after_{lots_.lattice};  // On the next call.
  CallSums alone_on_{lots_.lattice};
  std::optional<WinnerCountsInLanes> winner_counts_;
  std::optional<PlayerSums> player_;
};

}  // namespace

absl::StatusOr<RoomOdds> SumRoomInLanes(const Lots& lots, const RoomOptions& options,
                                        const std::stop_token& stop) {
  RoomSums sums(lots, options);
  RETURN_IF_ERROR(
      ForEachStates(lots.lattice, stop, [&](const States& states) HWY_ATTR { sums.Add(states); }));
  return sums.Finish();
}

// A row has at most one state of the call, so the lanes are gathered from several.
WinChance SumWonByInLanes(const Lots& lots, int call) {
  std::array<double, kLanes> chances{};
  std::array<WinChance, kLanes> lot{};
  std::array<WinChance, kLanes> short_lot;
  short_lot.fill(kNotWon);
  LaneSums won;
  LaneSums open;
  const auto add = [&]() HWY_ATTR {
    const WinChances room =
        WinChances::Load(lot.data()).AnyOf(lots.count).Or(WinChances::Load(short_lot.data()));
    won.Add(Doubles::Load(chances.data()) * room.won);
    open.Add(Doubles::Load(chances.data()) * room.not_won);
    chances = {};
  };
  int lane = 0;
  for (const CallLattice::Row& row : lots.lattice.rows()) {
    const int first = call - row.calls;
    if (first < 0 || first >= lots.lattice.width()) continue;
    chances[lane] = lots.lattice.Chance(row, first);
    lot[lane] = lots.chances[row.index + first];
    if (lots.short_size > 0) short_lot[lane] = lots.short_chances[row.index + first];
    lane = (lane + 1) % kLanes;
    if (lane == 0) add();
  }
  add();
  return FromSums(won.Total(), open.Total());
}

// Given the walk through the lattice, one card's distance is independent of the call on which the
// other cards end the game.
absl::StatusOr<std::vector<double>> SumWaitingInLanes(const CallLattice& lattice,
                                                      const ChanceTable& won,
                                                      std::span<const double> waiting, int cards,
                                                      const std::stop_token& stop) {
  ChanceTable others(won.size());
  for (int index = 0; index + kLanes <= lattice.size(); index += kLanes) {
    WinChances::Load(&won[index]).AnyOf(cards - 1).Store(&others[index]);
  }
  CallSums sums(lattice);
  RETURN_IF_ERROR(ForEachStates(lattice, stop, [&](const States& states) HWY_ATTR {
    const WinChances here = WinChances::Load(&others[states.index()]);
    Doubles ends_here = 0;
    states.ForEachLastCall([&](int from, const Doubles& step) HWY_ATTR {
      ends_here += step * here.GainOver(WinChances::Load(&others[from]));
    });
    sums.Add(states, states.Chance() * ends_here * Doubles::Load(&waiting[states.index()]) * cards);
  }));
  return sums.ByCall();
}

}  // namespace oddswright::bingo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright::bingo {

HWY_EXPORT(SumRoomInLanes);
HWY_EXPORT(SumWonByInLanes);
HWY_EXPORT(SumWaitingInLanes);

absl::StatusOr<RoomOdds> SumRoom(const Lots& lots, const RoomOptions& options,
                                 const std::stop_token& stop) {
  return HWY_DYNAMIC_DISPATCH(SumRoomInLanes)(lots, options, stop);
}

WinChance SumWonBy(const Lots& lots, int call) {
  return HWY_DYNAMIC_DISPATCH(SumWonByInLanes)(lots, call);
}

absl::StatusOr<std::vector<double>> SumWaiting(const CallLattice& lattice, const ChanceTable& won,
                                               std::span<const double> waiting, int cards,
                                               const std::stop_token& stop) {
  return HWY_DYNAMIC_DISPATCH(SumWaitingInLanes)(lattice, won, waiting, cards, stop);
}

}  // namespace oddswright::bingo
#endif
