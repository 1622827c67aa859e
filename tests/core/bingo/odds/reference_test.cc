// The exact odds against figures that were worked out elsewhere.

#include "tests/support/reference.h"

#include <gmock/gmock.h>

#include <cmath>
#include <string>

#include "core/bingo/odds/inclusion_exclusion.h"
#include "core/bingo/odds/one_card.h"
#include "core/bingo/odds/room.h"
#include "core/bingo/odds/to_go.h"
#include "core/bingo/presets.h"
#include "tests/support/matchers.h"

namespace oddswright::bingo {
namespace {

using test::IsInvalid;
using test::Must;

// From "75 line", or "75 line, 50 cards".
Pattern OfReference(const std::string& key) {
  return Must(
      PresetPattern(Must(Format::Create(std::stoi(key))), key.substr(3, key.find(',') - 3)));
}

WinCounts Wins(const std::string& key) { return Must(WinCounts::Of(OfReference(key))); }

TEST(OneCardTest, GivesEveryComputedFraction) {
  nlohmann::json reference = test::Reference("bingo-computed")["one_card"];
  const nlohmann::json tambola = test::Reference("programme-computed")["one_ticket"];
  for (const auto& [name, figures] : tambola.items()) reference["90 " + name] = figures;
  ASSERT_EQ(reference.size(), 16);
  for (const auto& [key, expected] : reference.items()) {
    SCOPED_TRACE(key);
    const Distribution calls = OneCardCalls(Wins(key));
    EXPECT_EQ(calls.Mean().get_str(), expected["mean_calls"].get<std::string>());
    EXPECT_EQ(calls.Median(), expected["median_call"].get<int>());
    std::vector<std::string> won_by(calls.size());
    for (int call = 0; call < calls.size(); ++call) won_by[call] = calls.AtMost(call).get_str();
    EXPECT_EQ(won_by, expected["won_by_call"].get<std::vector<std::string>>());
  }
}

class PublishedTest : public testing::Test {
 protected:
  // Calls check(call, figure) for each figure of a table.
  template <typename Check>
  void ForEachFigure(const std::string& table, Check check) {
    SCOPED_TRACE(table);
    for (const auto& [call, figure] : published_.at(table).at("values").items()) {
      check(std::stoi(call), figure.template get<double>());
    }
  }

  const nlohmann::json published_ = test::Reference("bingo-published");
};

TEST_F(PublishedTest, LineByEachCallToSixDigits) {
  const Distribution calls = OneCardCalls(Wins("75 line"));
  ForEachFigure("line, chance of a win by each call", [&](int call, double figure) {
    EXPECT_EQ(std::stod(fmt::format("{:.6g}", NearestDouble(calls.AtMost(call)))), figure) << call;
  });
}

TEST_F(PublishedTest, OnEachCallToEightDecimals) {
  const auto check = [&](const std::string& name, const Pattern& pattern) {
    const Distribution calls = OneCardCalls(Must(WinCounts::Of(pattern)));
    ForEachFigure(name + ", chance of a win on exactly each call", [&](int call, double figure) {
      EXPECT_NEAR(NearestDouble(calls.Chance(call)), figure, 0.5e-8) << call;
    });
  };
  for (const std::string name :
       {"line", "two-lines", "three-lines", "hard-way", "six-pack", "nine-pack"}) {
    check(name, OfReference("75 " + name));
  }
  const Pattern hard_way = OfReference("75 hard-way");
  std::vector<CellMask> lines;
  for (const Shape& line : hard_way.shapes()) lines.push_back(line.cells);
  check("two hard-way lines", Must(Pattern::Create(Format(), lines, 2)));
}

TEST_F(PublishedTest, PercentagesAndTheNinetyBallLine) {
  const auto check = [&](const std::string& name, double half_of_last_digit) {
    const Distribution calls = OneCardCalls(Wins("75 " + name));
    ForEachFigure(name + ", percent by each call", [&](int call, double figure) {
      EXPECT_NEAR(100 * NearestDouble(calls.AtMost(call)), figure, half_of_last_digit) << call;
    });
  };
  check("corners", 0.5e-5);
  check("x", 0.5e-9);
  EXPECT_NEAR(NearestDouble(OneCardCalls(Wins("90 line")).AtMost(50)),
              published_["90-ball line by call 50"]["value"].get<double>(), 0.5e-9);
}

TEST(InclusionExclusionTest, LineHas4095SubsetsIn52Classes) {
  const std::vector<SubsetClass> classes = Must(SubsetClasses(OfReference("75 line")));
  int subsets = 0;
  for (const SubsetClass& subset_class : classes) subsets += subset_class.subsets;
  EXPECT_EQ(classes.size(), 52);
  EXPECT_EQ(subsets, 4095);
  EXPECT_THAT(SubsetClasses(OfReference("75 six-pack")), IsInvalid("", "24 shapes; at most 16"));
}

void ExpectMethodsAgree(const Pattern& pattern) {
  const int balls = pattern.format().balls();
  SCOPED_TRACE(fmt::format("{} {}", balls, pattern.name()));
  const Distribution calls = OneCardCalls(Must(WinCounts::Of(pattern)));
  Fraction mean = 0;
  std::vector<Fraction> won_by(balls + 1);
  for (const SubsetClass& term : Must(SubsetClasses(pattern))) {
    mean += term.MeanTerm(balls);
    for (int call = 0; call <= balls; ++call) {
      won_by[call] += Ratio(Binomial(call, term.cells) * term.subsets * term.weight,
                            Binomial(balls, term.cells));
    }
  }
  EXPECT_EQ(mean, calls.Mean());
  for (int call = 0; call <= balls; ++call) EXPECT_EQ(won_by[call], calls.AtMost(call));
}

TEST(InclusionExclusionTest, AgreesWithCountingOnEveryPreset) {
  for (const Format& format :
       {Format(), Must(Format::Create(75, false)), Must(Format::Create(80)),
        Must(Format::Create(30)), Must(Format::Create(30, true)), Must(Format::Create(90))}) {
    for (const Preset& preset : Presets(format)) {
      if (preset.pattern.shapes().size() <= kMaxExplainedShapes) ExpectMethodsAgree(preset.pattern);
    }
  }
}

TEST(InclusionExclusionTest, AgreesWhereShapesAreCountedRatherThanUnited) {
  std::vector<CellMask> lines;
  for (const Shape& line : Lines(Format())) lines.push_back(line.cells);
  ExpectMethodsAgree(Must(Pattern::Create(Format(), lines, 7)));
}

void ExpectConsistentWinnerCounts(const RoomOdds& room) {
  long double total = room.more_winners;
  long double mean = 0;
  for (size_t winners = 0; winners < room.winner_counts.size(); ++winners) {
    total += room.winner_counts[winners];
    mean += static_cast<long double>(winners) * room.winner_counts[winners];
  }
  EXPECT_NEAR(static_cast<double>(total), 1, kRoomErrorBound);
  EXPECT_NEAR(static_cast<double>(mean) / room.mean_winners, 1, 1e-11);
  EXPECT_NEAR(room.winner_counts[1], 1 - room.shared, kRoomErrorBound);
}

TEST(RoomTest, GivesEveryComputedFigure) {
  const nlohmann::json reference = test::Reference("bingo-computed")["rooms"];
  ASSERT_EQ(reference.size(), 12);
  for (const auto& [key, expected] : reference.items()) {
    SCOPED_TRACE(key);
    const int cards = std::stoi(key.substr(key.find(',') + 1));
    const RoomOdds room = Must(CalculateRoom(Wins(key), cards, {.winner_counts = true}));
    EXPECT_THAT(room.won_by, testing::Pointwise(testing::DoubleNear(1e-12),
                                                expected["won_by"].get<std::vector<double>>()));
    EXPECT_NEAR(room.mean_calls / expected["mean_calls"].get<double>(), 1, 1e-12);
    EXPECT_NEAR(room.mean_winners / expected["mean_winners"].get<double>(), 1, 1e-12);
    EXPECT_NEAR(1 - room.shared, expected["one_winner"].get<double>(), 1e-12);
    ExpectConsistentWinnerCounts(room);
  }
}

TEST(RoomTest, GivesEveryComputedFullHouseOnTickets) {
  const nlohmann::json reference = test::Reference("programme-computed")["full_house_rooms"];
  ASSERT_EQ(reference.size(), 4);
  for (const auto& [key, expected] : reference.items()) {
    SCOPED_TRACE(key);
    const bool singles = key.ends_with("single tickets");
    const RoomOdds room =
        Must(CalculateRoom(Wins("90 full-house"), std::stoi(key) * (singles ? 1 : 6),
                           {.winner_counts = true, .single_tickets = singles}));
    const auto won_by = expected["won_by"].get<std::vector<double>>();
    EXPECT_THAT(room.won_by, testing::Pointwise(testing::DoubleNear(1e-12), won_by));
    EXPECT_NEAR(room.won_by[30] / won_by[30], 1, 1e-10);  // As a jackpot needs.
    EXPECT_NEAR(room.mean_calls / expected["mean_calls"].get<double>(), 1, 1e-12);
    EXPECT_NEAR(room.mean_winners / expected["mean_winners"].get<double>(), 1, 1e-12);
    EXPECT_NEAR(1 - room.shared, expected["one_winner"].get<double>(), 1e-12);
    EXPECT_EQ(room.last_call, singles ? 90 : 85);
    ExpectConsistentWinnerCounts(room);
  }
}

TEST(RoomTest, GivesEveryComputedNumberOfCardsOneToGo) {
  const nlohmann::json reference = test::Reference("programme-computed")["cards_one_to_go"];
  ASSERT_EQ(reference.size(), 2);
  for (const auto& [key, expected] : reference.items()) {
    const int cards = std::stoi(key.substr(key.find(',') + 1));
    EXPECT_NEAR(Must(MeanCardsToGo(OfReference(key), cards, 1)), expected.get<double>(), 1e-11);
  }
}

TEST(RoomTest, OfOneCardIsTheOneCardFractions) {
  for (const std::string key : {"75 line", "75 kite", "75 coverall", "80 two-lines", "30 x"}) {
    SCOPED_TRACE(key);
    const WinCounts wins = Wins(key);
    const Distribution card = OneCardCalls(wins);
    const RoomOdds room = Must(CalculateRoom(wins, 1));
    for (int call = 0; call < card.size(); ++call) {
      const double chance = NearestDouble(card.Chance(call));
      EXPECT_NEAR(room.ends_on[call], chance, chance * 1e-12) << call;
      const double level = NearestDouble(card.AtMost(call));
      if (chance > 1e-9) {
        EXPECT_EQ(RoomQuantile(room, card, level), call);
      }
    }
    EXPECT_NEAR(room.mean_calls, NearestDouble(card.Mean()), 1e-12);
    EXPECT_NEAR(room.calls_deviation, card.StandardDeviation(), 1e-12);
  }
}

TEST(RoomTest, StaysConsistentWithTenMillionCards) {
  const RoomOdds room = Must(CalculateRoom(Wins("75 line"), 10'000'000, {true, 1}));
  ExpectConsistentWinnerCounts(room);
  EXPECT_NEAR(room.player->wins * 1e7 / room.mean_winners, 1, kRoomErrorBound);
}

TEST(RoomTest, LumpsTogetherCountsTooLargeToList) {
  const RoomOdds room =
      Must(CalculateRoom(Wins("30 corners"), 10'000'000, {.winner_counts = true}));
  EXPECT_LE(room.winner_counts.size(), 100'001);
  EXPECT_GT(room.more_winners, 1e-6);
  double total = room.more_winners;
  for (const double chance : room.winner_counts) total += chance;
  EXPECT_NEAR(total, 1, 1e-11);
}

TEST(RoomTest, IndependenceDoublesTheChanceOfAnEarlyLine) {
  EXPECT_NEAR(IndependenceApproximation(OneCardCalls(Wins("75 line")), 10'000)[7], 0.71, 0.005);
}

TEST(RoomTest, FinishingCallsOfTwoCardsAreSlightlyCorrelated) {
  const RoomOdds room = Must(CalculateRoom(Wins("75 line"), 2, {.finishing_correlation = true}));
  EXPECT_NEAR(room.finishing_correlation.value(), 0.00742, 0.000005);
}

TEST(RoomTest, StopsWhenAsked) {
  std::stop_source source;
  source.request_stop();
  EXPECT_THAT(CalculateRoom(Wins("30 line"), 10, {}, source.get_token()),
              test::HasCode(absl::StatusCode::kCancelled));
}

}  // namespace
}  // namespace oddswright::bingo
