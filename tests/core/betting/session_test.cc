#include "core/betting/session.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "core/betting/session_experiment.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"

namespace oddswright::betting {
namespace {

using baccarat::Procedure;
using test::Must;
using Kind = SideRule::Kind;

const SideRule kOnPlayer{.sequence = {Side::kPlayer}};

struct Played {
  std::string sides;   // B, P, or - for a hand sat out.
  std::string stakes;  // With commas.
  Fraction profit;
  Fraction drawdown;
  std::optional<Ending> ending;
};

// Results are B, P and T, with | for a new shoe.
Played Play(const PlanOptions& options, std::string_view results) {
  const Plan plan = Must(Plan::Create(options));
  Session session(plan);
  Played played;
  for (const char result : results) {
    if (session.ending()) break;
    if (result == '|') {
      session.NewShoe();
      continue;
    }
    const baccarat::Outcome outcome{.player = {result == 'B' ? 6 : 7},
                                    .banker = {result == 'P' ? 6 : 7}};
    const Wager wager = session.Play(HandResult::Of(plan, outcome));
    played.sides += wager.side ? "BP"[static_cast<int>(*wager.side)] : '-';
    played.stakes += (played.stakes.empty() ? "" : ",") + AmountText(plan.InCurrency(wager.stake));
  }
  played.profit = plan.InCurrency(session.totals().profit);
  played.drawdown = plan.InCurrency(session.totals().drawdown);
  played.ending = session.ending();
  return played;
}

TEST(Session, PlaysTheTextbookRunOfDAlembert) {
  // LLLWLWWLWWW, on player.
  const Played played =
      Play({.staking = StakingSystem::kDAlembert, .sides = kOnPlayer}, "BBBPBPPBPPP");
  EXPECT_EQ(played.stakes, "1,2,3,4,3,4,3,2,3,2,1");
  EXPECT_EQ(played.profit, 6);
  EXPECT_EQ(played.drawdown, 6);
}

TEST(Session, TakesCommissionExactlyAndIgnoresPushes) {
  const Played played =
      Play({.staking = StakingSystem::kMartingale, .unit = Ratio(1, 3)}, "PTPTBB");
  EXPECT_EQ(played.stakes, "1/3,2/3,2/3,4/3,4/3,1/3");
  EXPECT_EQ(played.profit, Ratio(7, 12));
}

TEST(Session, PicksSidesWithoutLookingAhead) {
  const auto sides = [](const SideRule& rule, std::string_view results) {
    return Play({.sides = rule}, results).sides;
  };
  EXPECT_EQ(sides({.kind = Kind::kFollowLast}, "TBTPP|BB"), "--BBP-B");
  EXPECT_EQ(sides({.kind = Kind::kOpposeLast}, "TBTPP|BB"), "--PPB-P");
  EXPECT_EQ(sides({.sequence = {Side::kBanker, Side::kBanker, Side::kPlayer}}, "PTP|PPP"),
            "BBBPBB");
  EXPECT_EQ(sides({.kind = Kind::kPattern}, "PPPTPPBBBBB|B"), "-----PP---B-");
  EXPECT_EQ(sides({.kind = Kind::kPattern, .pattern = roadmap::Pattern::kSingleJump}, "BPBPBBP"),
            "----BP-");
}

TEST(Session, EndsAtItsLimits) {
  const auto martingale = [](PlanOptions options, std::string_view results) {
    options.staking = StakingSystem::kMartingale;
    options.sides = kOnPlayer;
    const Played played = Play(options, results);
    return std::pair(played.ending, played.stakes);
  };
  using testing::Pair;
  EXPECT_THAT(martingale({.hands = 3}, "BTPPP"), Pair(Ending::kAllHands, "1,2,2"));
  EXPECT_THAT(martingale({.bankroll = 7}, "BBBBB"), Pair(Ending::kRuin, "1,2,4"));
  EXPECT_THAT(martingale({.bankroll = 6}, "BBBBB"), Pair(Ending::kRuin, "1,2"));
  EXPECT_THAT(martingale({.hands = 2, .bankroll = 6}, "BB"), Pair(Ending::kRuin, "1,2"));
  EXPECT_THAT(martingale({.bankroll = 6, .stop_loss = 3}, "BBB"), Pair(Ending::kStopLoss, "1,2"));
  EXPECT_THAT(martingale({.bankroll = 3, .stop_loss = 3}, "BBB"), Pair(Ending::kRuin, "1,2"));
  EXPECT_THAT(martingale({.stop_win = 2}, "PBPP"), Pair(Ending::kStopWin, "1,1,2"));
}

TEST(Session, NeverStakesMoreThanTheBankrollHolds) {
  const Played short_of_five = Play({.staking = StakingSystem::kLabouchere, .bankroll = 4}, "PP");
  EXPECT_EQ(short_of_five.stakes, "");
  EXPECT_EQ(short_of_five.ending, Ending::kRuin);
  EXPECT_EQ(Play({.staking = StakingSystem::kLabouchere, .bankroll = 5}, "PP").stakes, "5");
}

TEST(SessionExperiment, PlaysNoHandWithoutTheFirstStake) {
  const SessionExperiment sessions(
      Must(Procedure::Create()),
      Must(Plan::Create({.staking = StakingSystem::kLabouchere, .bankroll = 1})));
  const Tally tally = test::PlayTrials(sessions, 1, 100);
  const SessionSums sums = sessions.tally().Read(tally);
  EXPECT_EQ(sums.hands.x, 0);
  EXPECT_EQ(sums.endings[static_cast<size_t>(Ending::kRuin)], 100);
}

TEST(HighestStake, BoundsEveryWayThatTenBetsCanGo) {
  for (int index = 0; index <= static_cast<int>(StakingSystem::kOneThreeTwoSix); ++index) {
    const auto system = static_cast<StakingSystem>(index);
    Money highest = 0;
    for (int wins = 0; wins < 1 << 10; ++wins) {
      Staking staking(system, 2, 1001);
      for (int bet = 0; bet < 10; ++bet) {
        highest = std::max(highest, staking.stake());
        staking.Settle((wins >> bet & 1) != 0);
      }
    }
    const Money bound = HighestStake(system, 2, 1001, 10);
    EXPECT_TRUE(system == StakingSystem::kLabouchere ? bound >= highest : bound == highest)
        << index;
  }
}

TEST(SessionExperiment, PlaysFewLongListsAtOnceToTheSameEffect) {
  const SessionExperiment sessions(
      Must(Procedure::Create()),
      Must(Plan::Create(
          {.hands = 600'000, .staking = StakingSystem::kLabouchere, .stop_win = 100})));
  EXPECT_EQ(sessions.LeastSlice(), 3);
  test::ExpectKernelEqualsTwin(sessions, 1, {0, 50});
}

TEST(SessionExperiment, KeepsTheContract) {
  const baccarat::Bet pair = Must(baccarat::FindPreset("perfect-pair"));
  const std::vector<PlanOptions> plans = {
      {},
      {.hands = 1},
      {.hands = 400, .staking = StakingSystem::kLabouchere, .sides = {.kind = Kind::kPattern}},
      {.staking = StakingSystem::kFibonacci,
       .sides = {.kind = Kind::kOpposeLast},
       .bankroll = 40,
       .stop_loss = 30,
       .stop_win = 12},
      {.staking = StakingSystem::kParoli, .bets = {pair, pair}, .bankroll = 60}};
  for (const PlanOptions& plan : plans) {
    test::ExpectSimulationContract(
        SessionExperiment(Must(Procedure::Create(baccarat::kCasinoProcedure)),
                          Must(Plan::Create(plan))),
        300);
  }
}

TEST(SessionExperiment, TakesANewShoeAtTheCut) {
  const Procedure procedure = Must(Procedure::Create());
  std::vector<baccarat::Outcome> expected;
  for (uint32_t shoe = 0; expected.size() < 200; ++shoe) {
    baccarat::Dealer dealer(procedure, {3, 4, shoe});
    while (const auto hand = dealer.NextHand()) expected.push_back(hand->outcome);
  }
  expected.resize(200);
  std::vector<baccarat::Outcome> played;
  SessionExperiment(procedure, Must(Plan::Create({.hands = 200})))
      .Replay(3, 4, [&](uint32_t, const baccarat::DealtHand& hand, const Wager&, const Session&) {
        played.push_back(hand.outcome);
      });
  EXPECT_TRUE(played == expected);
}

}  // namespace
}  // namespace oddswright::betting
