#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "oddswright/v1/bingo_odds.pb.h"
#include "services/handler/handlers.h"
#include "services/simulation/bingo_study.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"
#include "tests/support/reference.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::IsInvalid;
using test::Must;
using test::Proto;
using testing::ElementsAre;

constexpr uint64_t kSeed = 11;

// Three 30-ball cards, of which the first and the last are alike.
const std::string kGiven = R"(
  format { balls: 30 } pattern { name: "line" }
  given_cards {
    numbers: [1, 11, 21, 2, 12, 22, 3, 13, 23,  4, 14, 24, 5, 15, 25, 6, 16, 26,
              1, 11, 21, 2, 12, 22, 3, 13, 23]
    ids: ["a", "b", "a again"] owners: ["Ann", "", "Ann"]
  })";

auto Prepared(const std::string& text, const CallContext& context = {}) {
  auto experiment = Proto<v1::BingoExperiment>(text);
  return Prepare(experiment, context);
}

v1::BingoResult Played(const std::string& text, uint64_t games) {
  const auto study = Must(Prepared(text));
  return study->Report(test::PlayTrials(study->experiment(), kSeed, games), kSeed);
}

void ExpectTwinOf(const v1::Estimate& estimate, double exact) {
  EXPECT_NEAR(estimate.exact(), exact, 1e-11 * std::max(1.0, exact));
  ASSERT_TRUE(estimate.has_z_score());
  EXPECT_LT(std::abs(estimate.z_score()), 4);
}

TEST(BingoStudy, HasATwinThatAgreesForEachExactFigureOfARoom) {
  for (const std::string rules : {"", "format { balls: 80 } pattern { name: 'two-lines' }",
                                  "format { balls: 30 } pattern { name: 'corners' }"}) {
    SCOPED_TRACE(rules);
    const std::string room = rules + R"(
      cards: 20 my_cards: 6 card_price: "0.50"
      prizes { amount: "100" last_call: 24 } prizes { amount: "2.5" first_call: 12 })";
    const v1::BingoResult result = Played(room, 100'000);
    const v1::BingoRoomOdds exact =
        Must(CalculateBingoOdds(
                 Proto<v1::CalculateBingoOddsRequest>(room + " include_winner_counts: true"), {}))
            .room();

    ExpectTwinOf(result.winning_call().mean(), exact.mean_calls());
    ExpectTwinOf(result.winners().mean(), exact.mean_winners());
    ExpectTwinOf(result.winners().points(1).chance(), exact.winner_counts().chances(1));
    ExpectTwinOf(result.shared_prize_chance(), exact.shared_prize_chance());
    ExpectTwinOf(result.player().win_rate(), exact.player().win_chance());
    ExpectTwinOf(result.player().sole_win_rate(), exact.player().sole_win_chance());
    ExpectTwinOf(result.player().prize_share(), 0.3);
    ExpectTwinOf(result.payout().prizes(1).chance(), exact.payout().prizes(1).chance());
    ExpectTwinOf(result.payout().prizes(1).expected_payout(),
                 exact.payout().prizes(1).expected_payout());
    ExpectTwinOf(result.payout().expected_payout(), exact.payout().expected_payout());
    ExpectTwinOf(result.payout().return_to_player(), exact.payout().return_to_player());
    for (const v1::SimulatedDistribution& histogram : {result.winning_call(), result.winners()}) {
      EXPECT_GT(histogram.fit().p_value(), 1e-4);
    }
    ASSERT_TRUE(result.finishing_correlation().has_z_score());
    EXPECT_LT(std::abs(result.finishing_correlation().z_score()), 4);
  }
}

TEST(BingoStudy, KnowsOneTicketExactlyButNotLinesInARoom) {
  const v1::BingoResult one =
      Played("format { balls: 90 } pattern { name: 'coverall' } cards: 1", 50'000);
  ExpectTwinOf(one.winning_call().mean(), 15 * 91 / 16.0);
  EXPECT_FALSE(one.has_finishing_correlation());
  EXPECT_FALSE(Played("format { balls: 90 } cards: 12", 100).winning_call().mean().has_exact());
}

TEST(BingoStudy, KnowsAFullHouseOnStripsOnceTheRunIsLong) {
  const auto study = Must(Prepared(R"(
      format { balls: 90 ticket_columns: TICKET_COLUMNS_TENS_LAST } pattern { name: "full-house" }
      cards: 16 my_cards: 8 prizes { amount: "10" last_call: 70 })"));
  const auto played = [&](uint64_t games) {
    return study->Report(test::PlayTrials(study->experiment(), kSeed, games), kSeed);
  };
  const v1::BingoResult result = played(2'000'000 / 16);
  for (const v1::Estimate& figure :
       {result.winning_call().mean(), result.winners().mean(), result.shared_prize_chance(),
        result.finishing_correlation(), result.player().win_rate(), result.player().sole_win_rate(),
        result.payout().expected_payout()}) {
    ASSERT_TRUE(figure.has_z_score());
    EXPECT_LT(std::abs(figure.z_score()), 4);
  }
  for (const v1::SimulatedDistribution& histogram : {result.winning_call(), result.winners()}) {
    EXPECT_GT(histogram.fit().p_value(), 1e-4);
  }
  EXPECT_FALSE(played(100).winning_call().mean().has_exact());
}

TEST(BingoStudy, DealsTicketsInStripsSoThatAFullHouseIsNeverSharedWithinOne) {
  const std::string rules = "format { balls: 90 } pattern { name: 'coverall' }";
  EXPECT_EQ(Played(rules + "cards: 6", 3000).shared_prize_chance().value(), 0);
  EXPECT_GT(Played(rules + "cards: 7", 3000).shared_prize_chance().value(), 0);
}

TEST(BingoStudy, GivesASurePrizeNoError) {
  const v1::BingoResult::Payout payout =
      Played("format { balls: 30 } cards: 5 prizes { amount: '0.1' }", 1000).payout();
  EXPECT_EQ(payout.prizes(0).chance().exact(), 1);
  EXPECT_THAT(payout.expected_payout(),
              EqualsProto(Proto<v1::Estimate>("value: 0.1 exact: 0.1 certain: true")));
  const v1::BingoResult::Payout tickets =
      Played("format { balls: 90 } cards: 6 prizes { amount: '25' }", 10).payout();
  EXPECT_THAT(tickets.prizes(0).chance(),
              EqualsProto(Proto<v1::Estimate>("value: 1 exact: 1 certain: true")));
}

TEST(BingoStudy, GivesNoIntervalToWhatTheRoomMakesCertain) {
  const v1::BingoResult result = Played("format { balls: 90 } cards: 6 my_cards: 6", 10);
  for (const v1::Estimate& figure : {result.player().win_rate(), result.player().prize_share(),
                                     result.kinds(0).among_winners()}) {
    EXPECT_THAT(figure, EqualsProto(Proto<v1::Estimate>("value: 1 exact: 1 certain: true")));
  }
}

TEST(BingoStudy, ListsCardsAndOwnersOnRequest) {
  EXPECT_TRUE(Played(kGiven, 100).card_standings().empty());
  const v1::BingoResult result = Played(kGiven + " include_standings: true", 20'000);
  ASSERT_EQ(result.card_standings_size(), 3);
  ASSERT_EQ(result.owner_standings_size(), 1);
  const v1::BingoStanding& copy = result.card_standings(2);
  const v1::BingoStanding& ann = result.owner_standings(0);
  EXPECT_EQ(copy.id(), "a again");
  EXPECT_EQ(copy.owner(), "Ann");
  EXPECT_EQ(copy.sole_win_rate().value(), 0);
  EXPECT_EQ(ann.cards(), 2);
  EXPECT_EQ(ann.wins(), copy.wins());
  EXPECT_EQ(ann.sole_win_rate().value(), ann.win_rate().value());
  EXPECT_EQ(ann.prize_share().value(), 2 * copy.prize_share().value());
  EXPECT_EQ(result.fairness().verdict(), v1::BingoFairness::VERDICT_UNEQUAL);
  EXPECT_EQ(result.fairness().prize_share().lowest_card(), "a");
  EXPECT_EQ(result.fairness().prize_share().highest_card(), "b");
  EXPECT_EQ(result.cards_digest().size(), 64U);
}

TEST(BingoStudy, GoesOnFromALivePosition) {
  // Of the 28 balls left only 21 ends the game at once, and that on the top row of the twins.
  const v1::BingoResult result = Played(kGiven + " calls: [1, 11]", 50'000);
  EXPECT_THAT(result.calls(), ElementsAre(1, 11));
  const v1::SimulatedDistribution::Point& next = result.winning_call().points(0);
  EXPECT_EQ(next.value(), 3);
  EXPECT_NEAR(next.chance().value(), 1.0 / 28, 4 * next.chance().standard_error());
}

TEST(BingoStudy, ReplaysTheGamesThatItCounted) {
  for (const std::string& text :
       {kGiven + " calls: [5]", std::string("format { balls: 90 } cards: 9")}) {
    const auto study = Must(Prepared(text));
    for (uint64_t trial = 0; trial < 20; ++trial) {
      Tally tally(study->experiment().layout());
      study->experiment().Play(kSeed, {trial, trial + 1}, tally);
      const v1::BingoResult result = study->Report(tally, kSeed);
      const v1::BingoTrace trace = study->Replay(kSeed, trial);
      EXPECT_EQ(trace.winning_call(), result.winning_call().mean().value());
      EXPECT_EQ(trace.winners_size(), result.winners().mean().value());
      EXPECT_EQ(trace.balls_size(), trace.format().balls());
      EXPECT_EQ(std::ranges::count(trace.finishing_calls(), trace.winning_call()),
                trace.winners_size());
      EXPECT_FALSE(trace.winners(0).shapes().empty());
    }
  }
}

TEST(BingoStudy, ReportsARunOfNoGames) {
  const v1::BingoResult result =
      Played(kGiven + " include_standings: true prizes { amount: '1' }", 0);
  EXPECT_EQ(result.fairness().verdict(), v1::BingoFairness::VERDICT_TOO_FEW_GAMES);
  EXPECT_EQ(result.DebugString().find("nan"), std::string::npos);
  EXPECT_EQ(result.DebugString().find("inf"), std::string::npos);
}

TEST(BingoStudy, ResolvesAnExperimentOnceAndForAll) {
  for (const std::string& text :
       {std::string(), kGiven + " prizes { amount: '2.50' } card_price: '0.5'"}) {
    auto experiment = Proto<v1::BingoExperiment>(text);
    Must(Prepare(experiment, {}));
    EXPECT_FALSE(experiment.pattern().shapes().empty());
    EXPECT_TRUE(experiment.has_given_cards() || experiment.cards() == 50);
    v1::BingoExperiment again = experiment;
    Must(Prepare(again, {}));
    EXPECT_THAT(again, EqualsProto(experiment));
  }
}

TEST(BingoStudy, RefusesBadExperimentsByField) {
  EXPECT_THAT(Prepared("cards: 0"), IsInvalid("cards", "1 to 100000"));
  EXPECT_THAT(Prepared("cards: 100001"), IsInvalid("cards", "1 to 100000"));
  EXPECT_THAT(Prepared("cards: 5 my_cards: 6"), IsInvalid("my_cards", "1 to 5"));
  EXPECT_THAT(Prepared("calls: [1]"), IsInvalid("calls", "given cards"));
  EXPECT_THAT(Prepared("include_standings: true"), IsInvalid("include_standings", "given cards"));
  EXPECT_THAT(Prepared("pattern { name: 'lime' }"), IsInvalid("pattern.name", "lime"));
  EXPECT_THAT(Prepared("prizes { amount: 'x' }"), IsInvalid("prizes[0].amount", "x"));
  EXPECT_THAT(Prepared("given_cards {}"), IsInvalid("given_cards", "no cards"));
  EXPECT_THAT(Prepared(kGiven + " my_cards: 1"), IsInvalid("my_cards", "owners"));
  EXPECT_THAT(Prepared(kGiven + " calls: [31]"), IsInvalid("calls[0]", "31"));
  EXPECT_THAT(Prepared(kGiven + " calls: [4, 5, 6]"), IsInvalid("calls[2]", "card 2"));
  EXPECT_THAT(Prepared(kGiven, {.limits = {.simulated_cards = 2}}),
              IsInvalid("given_cards.numbers", "2"));
  EXPECT_THAT(
      Prepared("format { balls: 30 } given_cards { numbers: [1, 11, 21, 1, 12, 22, 3, 13, 23] }"),
      IsInvalid("given_cards.numbers[3]", "1"));
}

TEST(BingoStudy, StopsWorkingOutTheExactRoomWhenAsked) {
  std::stop_source source;
  source.request_stop();
  EXPECT_THAT(Prepared("", {.stop = source.get_token()}),
              test::HasCode(absl::StatusCode::kCancelled));
}

// The chance that so many given balls are all among the first calls.
double AllCalled(int numbers, int calls, int balls) {
  double chance = 1;
  for (int i = 0; i < numbers; ++i) chance *= static_cast<double>(calls - i) / (balls - i);
  return chance;
}

TEST(BingoStudy, GivesHonestIntervals) {
  const auto study = Must(Prepared("cards: 50 my_cards: 1"));
  const auto exact = test::Reference("bingo-computed")["rooms"]["75 line, 50 cards"];
  test::ExpectHonestIntervals(study->experiment(),
                              {test::KnownHeadline(*study, "mean-call", exact["mean_calls"]),
                               test::KnownHeadline(*study, "mean-winners", exact["mean_winners"]),
                               test::KnownHeadline(*study, "my-share", 1.0 / 50)},
                              2000);
}

// One ticket has exact odds, and two have none in so short a run.
// Being of one strip, they share no number.
TEST(BingoStudy, GivesHonestIntervalsWhenAJackpotIsRare) {
  for (const int cards : {1, 2}) {
    const auto study = Must(
        Prepared("format { balls: 90 } pattern { name: 'coverall' } card_price: '50' cards: " +
                 std::to_string(cards) +
                 " prizes { amount: '5000' last_call: 68 } prizes { amount: '10' last_call: 85 }"
                 " prizes { amount: '25' }"));
    const auto won_by = [&](int call) {
      return cards * AllCalled(15, call, 90) - (cards - 1) * AllCalled(30, call, 90);
    };
    const double payout = 5000 * won_by(68) + 10 * won_by(85) + 25;
    test::ExpectHonestIntervals(
        study->experiment(), {test::KnownHeadline(*study, "return-to-player", payout / 50 / cards)},
        4000 / cards);
  }
}

TEST(BingoStudy, NamesTheJackpotThatHasNotComeUp) {
  const v1::Estimate payout =
      Played(
          "format { balls: 90 } pattern { name: 'coverall' } cards: 12"
          " prizes { amount: '500000' last_call: 35 } prizes { amount: '25' }",
          1000)
          .payout()
          .expected_payout();
  EXPECT_EQ(payout.shortfall().cause(), "the prize of 500000 within 35 calls");
  EXPECT_EQ(payout.shortfall().hits(), 0);
  EXPECT_EQ(payout.low(), 25);
  EXPECT_NEAR(payout.high(), 25 + 500'000 * 3.8415 / 1003.8415, 0.1);  // Wilson's, for no hit.
}

}  // namespace
}  // namespace oddswright::services
