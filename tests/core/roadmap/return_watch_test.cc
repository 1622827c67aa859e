#include "core/roadmap/return_watch.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/baccarat/presets.h"
#include "core/baccarat/simulation/dealer.h"
#include "tests/support/matchers.h"

namespace oddswright::roadmap {
namespace {

using test::Must;

constexpr int kWatchedHands = 10'000;

// Most of its variance is in a prize that comes once in about 50,000 hands.
baccarat::Bet PairJackpot() {
  const baccarat::Condition both_suited = {
      .player = {.suited_pair = true}, .banker = {.suited_pair = true}, .same_rank_pairs = true};
  return Must(
      baccarat::Bet::Create("jackpot", {{.when = both_suited, .pays = {20'000}},
                                        {.when = {.player = {.pair = true}}, .pays = {6}}}));
}

std::vector<ReturnWatch> WatchesOn(std::vector<baccarat::Bet> bets, double significance = 0.01) {
  return Must(
      ReturnWatch::ForEach(std::move(bets), Must(baccarat::Shoe::OfDecks(8)), significance));
}

// Really dealt, from one shoe after another.
std::vector<baccarat::Outcome> HandsOfTable(uint64_t table) {
  static const baccarat::Procedure procedure = baccarat::Procedure::Create().value();
  std::vector<baccarat::Outcome> hands;
  for (uint64_t shoe = 0; hands.size() < kWatchedHands; ++shoe) {
    baccarat::Dealer dealer(procedure, {table, shoe});
    while (const auto hand = dealer.NextHand()) hands.push_back(hand->outcome);
  }
  hands.resize(kWatchedHands);
  return hands;
}

TEST(ReturnWatch, AlarmsOnNoMoreOfAThousandFairTablesThanItsSignificance) {
  const std::vector<ReturnWatch> watches =
      WatchesOn({Must(baccarat::FindPreset("banker")), Must(baccarat::FindPreset("dragon-7")),
                 PairJackpot()});
  int alarms = 0;
  int outside_fixed_band = 0;
  for (uint64_t table = 0; table < 1000; ++table) {
    std::vector<RunningReturn> running(watches.size());
    double stake = 1;
    bool outside = false;
    for (const baccarat::Outcome& hand : HandsOfTable(table)) {
      for (size_t i = 0; i < watches.size(); ++i) {
        watches[i].Add({{stake}, watches[i].bet().LineOf(hand)}, running[i]);
      }
      // At every other table the stakes follow a Martingale.
      stake = table % 2 == 1 && hand.winner() == baccarat::Winner::kPlayer
                  ? std::min(2 * stake, 500.0)
                  : 1;
      const double excess = running[0].nets[kWholeTrack] + 0.010579 * running[0].stakes.sum;
      outside |= std::abs(excess) > 2.576 * 0.9274 * std::sqrt(running[0].stakes.squares);
    }
    alarms += std::ranges::any_of(running, [](const auto& bet) { return bet.alarm.has_value(); });
    outside_fixed_band += outside;
  }
  RecordProperty("alarms", alarms);
  RecordProperty("outside_fixed_band", outside_fixed_band);
  EXPECT_LE(alarms, 10);
  EXPECT_GT(outside_fixed_band, 50);  // Which is meant to hold 99 tables in 100.
}

// For a bet with one prize, by following the chance of each number of wins.
double ExactChanceOfAlarm(double prize, double chance, double significance) {
  const ReturnBand band({{prize, chance}, {-1, 1 - chance}}, significance);
  std::vector<double> by_wins = {1};
  StakeSums stakes;
  double alarm = 0;
  for (int hands = 1; hands <= 3000; ++hands) {
    stakes.Add(1);
    const double low = band.exact() * hands - band.Allowance(stakes, -1);
    const double high = band.exact() * hands + band.Allowance(stakes, 1);
    if (by_wins.back() > 1e-20) by_wins.push_back(0);
    for (int wins = static_cast<int>(by_wins.size()) - 1; wins >= 0; --wins) {
      by_wins[wins] = by_wins[wins] * (1 - chance) + (wins > 0 ? by_wins[wins - 1] * chance : 0);
      const double net = wins * (prize + 1) - hands;
      if (net < low || net > high) alarm += std::exchange(by_wins[wins], 0);
    }
  }
  return alarm;
}

TEST(ReturnBand, KeepsItsRateExactlyHoweverRareThePrize) {
  for (const double chance : {0.5, 0.02, 1e-3, 1e-4, 1e-5}) {
    const double alarm = ExactChanceOfAlarm(0.9 / chance - 1, chance, 0.05);
    EXPECT_LE(alarm, 0.05) << chance;
    EXPECT_GT(alarm, 0.0001) << chance;  // Nor is it absurdly wide.
  }
}

TEST(ReturnBand, IsNotBlindedByATinyFirstStake) {
  const ReturnBand band({{1, 0.5}, {-1, 0.5}}, 0.01);
  for (const double first : {1e-6, 1.0, 1e15}) {
    StakeSums stakes;
    stakes.Add(first);
    for (int hand = 0; hand < 10'000; ++hand) stakes.Add(1e15);
    const double errors = band.Allowance(stakes, 1) / (1e15 * 100);
    EXPECT_GT(errors, 3) << first;
    EXPECT_LT(errors, 6) << first;
  }
}

// Of 100 tables at which `payout` says what a unit gets back, and the cards are not recorded.
std::vector<RunningReturn> RiggedTables(const ReturnWatch& watch, const auto& payout) {
  std::vector<RunningReturn> tables(100);
  for (size_t table = 0; table < tables.size(); ++table) {
    for (const baccarat::Outcome& hand : HandsOfTable(table)) {
      watch.Add({{1, payout(hand)}}, tables[table]);
    }
  }
  return tables;
}

double DueOn(const baccarat::Bet& bet, const baccarat::Outcome& hand) {
  return 1 + static_cast<double>(bet.Settle(hand)) / static_cast<double>(bet.unit());
}

TEST(ReturnWatch, CatchesATableThatPaysTooOften) {
  const ReturnWatch watch = WatchesOn({Must(baccarat::FindPreset("banker"))})[0];
  const auto pays_ties = [&](const baccarat::Outcome& hand) {
    return hand.winner() == baccarat::Winner::kTie ? 1.95 : DueOn(watch.bet(), hand);
  };
  for (const RunningReturn& table : RiggedTables(watch, pays_ties)) {
    ASSERT_TRUE(table.alarm && table.alarm->high);
    EXPECT_EQ(table.mispaid_hands, 0);
  }
}

TEST(ReturnWatch, SeesPastAJackpotToTheCommonPrizes) {
  const ReturnWatch watch = WatchesOn({PairJackpot()})[0];
  EXPECT_EQ(watch.cap(), 6);
  const auto pays_either = [&](const baccarat::Outcome& hand) {
    return std::max(DueOn(watch.bet(), hand), hand.banker.pair != baccarat::Pair::kNone ? 7.0 : 0);
  };
  for (const RunningReturn& table : RiggedTables(watch, pays_either)) {
    ASSERT_TRUE(table.alarm && table.alarm->high);
    EXPECT_LT(table.alarm->hands, 1000);
  }
}

TEST(Settlement, UsesOnlyFactsThatWouldSettleEveryHand) {
  const auto line = [](const char* bet, const LoggedHand& hand) {
    return Settlement(Must(baccarat::FindPreset(bet))).LineOf(hand);
  };
  LoggedHand hand{.winner = baccarat::Winner::kPlayer};
  EXPECT_EQ(Must(line("player", hand)), 0);
  EXPECT_EQ(Must(line("super-6", hand)), std::nullopt);
  EXPECT_EQ(Must(line("player-pair", hand)), std::nullopt);
  hand.player = {.total = 9, .pair_mark = true};
  hand.banker.total = 6;
  EXPECT_EQ(Must(line("super-6", hand)), 1);
  EXPECT_EQ(Must(line("player-pair", hand)), 0);
  EXPECT_EQ(Must(line("either-pair", hand)), std::nullopt);
  EXPECT_EQ(Must(line("lucky-6", hand)), std::nullopt);

  using baccarat::Card;
  hand = {.place = {.line = 7},
          .winner = baccarat::Winner::kBanker,
          .player = {{Card{0}, Card{0}}},
          .banker = {{Card{4}, Card{5}}}};
  EXPECT_EQ(Must(line("dragon-7", hand)), 1);
  EXPECT_THAT(line("player-pair", hand),
              test::IsInvalid("", "tens, which the hand on line 7 lacks"));
  EXPECT_THAT(line("lucky-nines", hand), test::IsInvalid("", "suits"));
  hand.player.pair_mark = true;
  EXPECT_EQ(Must(line("player-pair", hand)), 0);
}

}  // namespace
}  // namespace oddswright::roadmap
