// Simulated figures against true ones.

#include "core/bingo/simulation/experiment.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

#include "core/bingo/simulation/correlation.h"
#include "core/bingo/simulation/fairness.h"
#include "core/math/fraction.h"
#include "core/stats/goodness_of_fit.h"
#include "tests/core/bingo/simulation/rooms.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/reference.h"

namespace oddswright::bingo {
namespace {

using test::IsInvalid;
using test::Must;
using test::PlayTrials;

void ExpectNear(const Estimate& estimate, double truth) {
  ASSERT_TRUE(std::isfinite(estimate.standard_error));
  EXPECT_NEAR(estimate.value, truth, 4 * estimate.standard_error);
}

void ExpectFit(std::span<const Int128> counts, std::vector<double> won_by) {
  std::adjacent_difference(won_by.begin(), won_by.end(), won_by.begin());
  EXPECT_GT(GoodnessOfFit(counts, won_by).value().p_value, 1e-4);
}

// From a key such as "75 line, 50 cards".
Pattern PatternOf(const std::string& key) {
  return Named(key.substr(3, key.find(',') - 3), std::stoi(key));
}

TEST(FreshCards, AgreeWithTheReferenceRooms) {
  const nlohmann::json rooms = test::Reference("bingo-computed")["rooms"];
  ASSERT_FALSE(rooms.empty());
  for (const auto& [key, exact] : rooms.items()) {
    SCOPED_TRACE(key);
    const int cards = std::stoi(key.substr(key.find(',') + 1));
    const RoomExperiment experiment(Fresh(PatternOf(key), cards));
    const Tally tally = PlayTrials(experiment, 1, std::clamp(4'000'000 / cards, 1000, 200'000));
    const Scorebook& book = experiment.scorebook();
    ExpectFit(book.WinningCalls(tally), exact["won_by"]);
    ExpectNear(MeanEstimate(SumsOfHistogram(book.WinningCalls(tally))), exact["mean_calls"]);
    ExpectNear(MeanEstimate(SumsOfHistogram(book.WinnerCounts(tally))), exact["mean_winners"]);
    ExpectNear(book.SharedPrizeRate(tally), 1 - exact["one_winner"].get<double>());
  }
}

TEST(FreshCards, OneAgreesWithTheReferenceFractionsInEveryFormat) {
  const nlohmann::json cards = test::Reference("bingo-computed")["one_card"];
  int compared = 0;
  for (const auto& [key, exact] : cards.items()) {
    SCOPED_TRACE(key);
    if (!exact.contains("won_by_call")) continue;
    std::vector<double> won_by;
    for (const auto& chance : exact["won_by_call"]) {
      won_by.push_back(NearestDouble(ParseFraction(chance.get<std::string>()).value()));
    }
    const RoomExperiment experiment(Fresh(PatternOf(key), 1));
    ExpectFit(experiment.scorebook().WinningCalls(PlayTrials(experiment, 2, 50'000)), won_by);
    ++compared;
  }
  EXPECT_GT(compared, 3);
}

TEST(FreshCards, FinishingCallsOfTwoAreSlightlyCorrelated) {
  const RoomExperiment experiment(Fresh(Named("line"), 2));
  const Estimate correlation =
      experiment.scorebook().FinishingCorrelation(PlayTrials(experiment, 3, 3'000'000)).value();
  ExpectNear(correlation, 0.00742);
  EXPECT_GT(correlation.low, 0.004);
}

TEST(FreshCards, RowsBeatColumnsOnlyInABigRoom) {
  const auto rows_per_column = [](int cards, uint64_t games) {
    const RoomExperiment experiment(Fresh(Named("line"), cards));
    const Tally tally = PlayTrials(experiment, 4, games);
    return experiment.scorebook().RatesOf(ShapeKind::kRow, tally).among_winners.value /
           experiment.scorebook().RatesOf(ShapeKind::kColumn, tally).among_winners.value;
  };
  EXPECT_NEAR(rows_per_column(1, 200'000), 1, 0.02);
  EXPECT_GT(rows_per_column(1000, 5000), 1.3);
}

TEST(FreshCards, APlayersShareIsTheirPartOfTheCards) {
  const RoomExperiment experiment(Fresh(Named("line"), 20, 5));
  const Standing mine = experiment.scorebook().OfOwner(0, PlayTrials(experiment, 5, 100'000));
  ExpectNear(mine.prize_share, 0.25);
  EXPECT_LT(mine.sole_win_rate.high, mine.prize_share.low);
  EXPECT_GT(mine.win_rate.low, mine.prize_share.high);
}

struct TrueStanding {
  double wins = 0;
  double sole_wins = 0;
  double shares = 0;
  double calls = 0;
};

// How the holder of the cards in `held` fares over every order of the uncalled balls, when any row
// of a 2 by 2 card wins.
TrueStanding EnumerateRows(const SimulatedRoom& room, const std::vector<int>& held) {
  TrueStanding total;
  double orders = 0;
  std::vector<int> rest = room.UncalledBalls();
  do {
    ++orders;
    std::vector<int> called = room.calls();
    const auto has_won = [&](const Card& card) {
      const auto marked = [&](int cell) { return std::ranges::count(called, card.number(cell)); };
      return marked(0) + marked(1) == 2 || marked(2) + marked(3) == 2;
    };
    const std::vector<Card>& cards = room.given_cards();
    for (auto ball = rest.begin(); std::ranges::none_of(cards, has_won);) called.push_back(*ball++);
    const auto all = static_cast<double>(std::ranges::count_if(cards, has_won));
    const auto own =
        static_cast<double>(std::ranges::count_if(held, [&](int i) { return has_won(cards[i]); }));
    total.wins += own > 0 ? 1 : 0;
    total.sole_wins += own == all ? 1 : 0;
    total.shares += own / all;
    total.calls += own > 0 ? static_cast<double>(called.size()) : 0;
  } while (std::next_permutation(rest.begin(), rest.end()));
  return {total.wins / orders, total.sole_wins / orders, total.shares / orders,
          total.calls / total.wins};
}

void ExpectNear(const Standing& standing, const TrueStanding& truth) {
  ExpectNear(standing.win_rate, truth.wins);
  ExpectNear(standing.sole_win_rate, truth.sole_wins);
  ExpectNear(standing.prize_share, truth.shares);
  ExpectNear(standing.mean_winning_call.value(), truth.calls);
}

TEST(GivenCards, AgreeWithEveryOrderOfAToyGame) {
  const Pattern rows =
      Must(Pattern::Create(Format::Square(2, 3, false), std::vector<CellMask>{0b0011, 0b1100}));
  const std::vector<Card> cards = {Card::Dealt({1, 4, 2, 5}), Card::Dealt({1, 4, 3, 6}),
                                   Card::Dealt({2, 4, 3, 5})};
  const std::vector<std::string> owners = {"ann", "", "ann"};
  for (const std::vector<int>& calls : {std::vector<int>{}, std::vector<int>{6}}) {
    const RoomExperiment experiment(Must(SimulatedRoom::OfGivenCards(rows, cards, owners, calls)));
    const Tally tally = PlayTrials(experiment, 6, 200'000);
    for (const int card : {0, 1, 2}) {
      ExpectNear(experiment.scorebook().OfCard(card, tally),
                 EnumerateRows(experiment.room(), {card}));
    }
    ASSERT_EQ(experiment.room().owners().size(), 1U);
    ExpectNear(experiment.scorebook().OfOwner(0, tally), EnumerateRows(experiment.room(), {0, 2}));
  }
}

TEST(GivenCards, OneEnteredTwiceTiesWithItselfInEveryGameThatItWins) {
  std::vector<Card> cards = RandomCards(Format(), 20);
  cards.push_back(cards[3]);
  const RoomExperiment experiment(Must(SimulatedRoom::OfGivenCards(Named("line"), cards)));
  const std::vector<Standing> standings =
      experiment.CardStandings(PlayTrials(experiment, 7, 50'000));
  EXPECT_GT(standings[3].wins, 1000U);
  EXPECT_EQ(standings[3].wins, standings[20].wins);
  EXPECT_EQ(standings[3].prize_share.value, standings[20].prize_share.value);
  EXPECT_EQ(standings[3].sole_win_rate.value, 0);
  EXPECT_EQ(standings[20].sole_win_rate.value, 0);
  EXPECT_GT(standings[4].sole_win_rate.value, 0.02);
  double shares = 0;
  for (const Standing& standing : standings) shares += standing.prize_share.value;
  EXPECT_NEAR(shares, 1, 1e-12);
}

Fairness Judged(const RoomExperiment& experiment, uint64_t seed, uint64_t games) {
  const Tally tally = PlayTrials(experiment, seed, games);
  return JudgeFairness(experiment.CardStandings(tally), experiment.scorebook().WinnerCounts(tally));
}

TEST(Fairness, FindsTheSameRealSpreadInShortRunsAsInALongOne) {
  const RoomExperiment experiment(Given(Named("line"), 50));
  const Fairness long_run = Judged(experiment, 0, 2'000'000);
  EXPECT_EQ(long_run.verdict, FairnessVerdict::kUnequal);
  EXPECT_NEAR(long_run.prize_share.real_deviation.value * 50, 0.04, 0.015);

  constexpr int kRuns = 60;
  const double truth = long_run.prize_share.real_variance.value;
  double observed = 0;
  double real = 0;
  int covered = 0;
  for (int seed = 1; seed <= kRuns; ++seed) {
    const Spread spread = Judged(experiment, seed, 20'000).prize_share;
    observed += spread.observed_variance / kRuns;
    real += spread.real_variance.value / kRuns;
    covered += spread.real_variance.low <= truth && truth <= spread.real_variance.high ? 1 : 0;
  }
  EXPECT_GT(observed, 1.7 * truth);
  EXPECT_NEAR(real, truth, 0.2 * truth);
  EXPECT_GE(covered, 50);
}

TEST(Fairness, GivesUniformPValuesForEqualCards) {
  // Turning every column's numbers by one maps each of these cards to the next.
  std::vector<Card> cards;
  for (int turn = 0; turn < 15; ++turn) {
    Card::Numbers numbers = RandomCards(Format(), 1)[0].numbers();
    for (uint8_t& n : numbers) {
      if (n != 0) n = static_cast<uint8_t>((n - 1) / 15 * 15 + (n - 1 + turn) % 15 + 1);
    }
    cards.push_back(Card::Dealt(numbers));
  }
  const RoomExperiment experiment(Must(SimulatedRoom::OfGivenCards(Named("line"), cards)));
  std::vector<std::vector<Int128>> fifths(3, std::vector<Int128>(5));
  for (uint64_t seed = 0; seed < 300; ++seed) {
    const Fairness fairness = Judged(experiment, seed, 3000);
    const auto fifth = [](const Spread& s) { return static_cast<size_t>(s.p_value.value() * 5); };
    ++fifths[0].at(fifth(fairness.prize_share));
    ++fifths[1].at(fifth(fairness.win_rate));
    ++fifths[2].at(fifth(fairness.mean_winning_call.value()));
  }
  for (const std::vector<Int128>& counts : fifths) {
    EXPECT_GT(GoodnessOfFit(counts, std::vector<double>(5, 0.2)).value().p_value, 1e-3);
  }
}

TEST(Fairness, SaysWhenTheGamesAreTooFew) {
  const RoomExperiment experiment(Given(Named("line"), 50));
  for (const uint64_t games : {0, 1, 500}) {
    EXPECT_EQ(Judged(experiment, 1, games).verdict, FairnessVerdict::kTooFewGames);
  }
}

TEST(Correlation, HasTheErrorThatRepeatedSamplesShowForSkewedCounts) {
  // Each count is the sum of a shared and an own part of equal variance, so the truth is 1/2.
  constexpr int kSamples = 200;
  double squared_z = 0;
  for (uint64_t sample = 0; sample < kSamples; ++sample) {
    RandomStream stream(8, sample, 0);
    const auto part = [&] { return stream.Below(10) == 0 ? 20U : 0U; };
    std::vector<Int128> sums(kPowerSums);
    for (int i = 0; i < 1000; ++i) {
      const uint32_t shared = part();
      const uint32_t x = shared + part();
      AddPowers(x, shared + part(), sums);
    }
    squared_z += std::pow(CorrelationEstimate(sums, 0.5).value().z_score.value(), 2) / kSamples;
  }
  EXPECT_NEAR(squared_z, 1, 0.3);
}

TEST(SimulatedRoom, RefusesWhatCannotBePlayed) {
  const Pattern corners = Named("corners");
  const std::vector<Card> cards = RandomCards(Format(), 2);
  const auto from = [&](const std::vector<int>& calls) {
    return SimulatedRoom::OfGivenCards(corners, cards, {}, calls);
  };
  const Card& card = cards[1];
  EXPECT_THAT(from({5, 76}), IsInvalid("calls[1]", "76"));
  EXPECT_THAT(from({5, 6, 5}), IsInvalid("calls[2]", "5 was already called, on call 1"));
  EXPECT_THAT(from({card.number(0), card.number(4), card.number(20), card.number(24), 40}),
              IsInvalid("calls[3]", "card 2 of the set wins"));
  EXPECT_THAT(SimulatedRoom::OfGivenCards(corners, {}), IsInvalid("given_cards", "no cards"));
  EXPECT_THAT(SimulatedRoom::OfFreshCards(corners, 3, 4), IsInvalid("my_cards", "1 to 3"));
  EXPECT_THAT(SimulatedRoom::OfFreshCards(corners, 600'000'000),
              IsInvalid("cards", "at most 500000000"));
}

}  // namespace
}  // namespace oddswright::bingo
