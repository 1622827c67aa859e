#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <vector>

#include "core/baccarat/cards/card_presets.h"
#include "core/baccarat/odds/count_tags.h"
#include "core/baccarat/odds/outcome_list.h"
#include "core/baccarat/odds/outcome_ways.h"
#include "core/baccarat/odds/prepared_bet.h"
#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/presets.h"
#include "core/random/vector_target.h"
#include "tests/support/matchers.h"

namespace oddswright::baccarat {
namespace {

using test::IsInvalid;
using test::Must;

using Cards = std::vector<Card>;

// Few ranks and suits, so that every kind of pair is common.
Cards SmallShoe(std::mt19937& random, int size) {
  const auto any_rank = [&] { return static_cast<int>(random() % kRanks) + 1; };
  const std::array<int, 5> ranks = {any_rank(), any_rank(), any_rank(), 12, 13};
  Cards cards(size);
  for (Card& card : cards) card = {ranks[random() % 5], static_cast<Suit>(random() % 2 + 1)};
  return cards;
}

Shoe ShoeOf(const Cards& cards) {
  std::vector<int> counts(kDeckCards);
  for (const Card card : cards) ++counts[(card.rank - 1) * 4 + static_cast<int>(card.suit) - 1];
  return Must(Shoe::OfCounts(counts));
}

// Deals every ordered six of the real cards. The first few are on the table, and stay at `places`
// among the six.
std::vector<Ways> BruteForce(const Cards& cards, const std::vector<int>& places) {
  const std::span<const Outcome> outcomes = OutcomeList::WithPairs().all();
  std::vector<Ways> ways(outcomes.size());
  std::array<Card, kMaxHandCards> deal;
  for (size_t i = 0; i < places.size(); ++i) deal[places[i]] = cards[i];
  const auto fill = [&](const auto& self, int place, unsigned used) -> void {
    if (place == kMaxHandCards) {
      const Outcome outcome = PlayHand([&, next = 0]() mutable { return deal[next++]; });
      size_t index = OutcomeList::WithPairs().FirstAfter(outcome);
      while (outcomes[index] != outcome) ++index;
      ++ways[index];
    } else if (std::ranges::count(places, place) > 0) {
      self(self, place + 1, used);
    } else {
      for (size_t i = places.size(); i < cards.size(); ++i) {
        deal[place] = cards[i];
        if ((used >> i & 1) == 0) self(self, place + 1, used | 1U << i);
      }
    }
  };
  fill(fill, 0, 0);
  return ways;
}

void ExpectBruteForceAgrees(const Cards& cards, const std::vector<int>& places) {
  const Outcome played = PlayHand([&, next = 0]() mutable { return cards[next++]; });
  Cards player;
  Cards banker;
  Shoe rest = ShoeOf(cards);
  for (size_t i = 0; i < places.size(); ++i) {
    const bool to_player = places[i] % 2 == 0 && (places[i] < 4 || played.player.drew());
    (to_player ? player : banker).push_back(cards[i]);
    Must(rest.Remove(cards[i]));
  }
  const absl::StatusOr<Hand> table = Hand::Create(player, banker);
  if (!table.ok()) {
    EXPECT_LT(played.cards(), places.size());
    return;
  }
  EXPECT_TRUE(CountOutcomes(rest, *table, Detail::kSuit).with_pairs == BruteForce(cards, places));
}

TEST(OutcomeWays, MatchBruteForceOverRealCards) {
  std::mt19937 random(1);
  for (int i = 0; i < 24; ++i) ExpectBruteForceAgrees(SmallShoe(random, 6 + i % 4), {});
}

TEST(OutcomeWays, MatchBruteForcePartWayThroughAHand) {
  const std::vector<std::vector<int>> stages = {
      {0},       {1},       {0, 1},       {0, 2},          {1, 3},
      {0, 1, 2}, {0, 1, 3}, {0, 1, 2, 3}, {0, 1, 2, 3, 4}, {0, 1, 2, 3, 4, 5}};
  std::mt19937 random(2);
  for (const std::vector<int>& places : stages) {
    SCOPED_TRACE(testing::PrintToString(places));
    for (int i = 0; i < 20; ++i) ExpectBruteForceAgrees(SmallShoe(random, 6 + i % 4), places);
  }
}

TEST(Pricer, NeedsNoMoreDetailThanTheBetDoes) {
  std::mt19937 random(3);
  for (int i = 0; i < 5; ++i) {
    const Cards cards = SmallShoe(random, 12);
    std::vector<int> ranks(kRanks);
    for (const Card card : cards) ++ranks[card.rank - 1];
    const Bet suited = Must(FindPreset("perfect-pair"));
    for (const char* name : {"either-pair", "lucky-6", "banker"}) {
      const Bet bet = Must(FindPreset(name));
      EXPECT_EQ(
          Must(PriceBet(bet, Must(Shoe::OfCounts(ranks)))).line_ways(),
          Must(Must(Pricer::Create({bet, suited})).Price(ShoeOf(cards))).sheets[0].line_ways());
    }
  }
}

// From six cards to the most allowed.
std::vector<Shoe> ShoesOfAllSizes() {
  std::mt19937 random(4);
  std::vector<Shoe> shoes;
  for (const int size : {6,   7,   20,  53,  416, 457,  458,
                         459, 460, 100, 101, 102, 103,  104,
                         105, 106, 107, 108, 109, 1248, kMaxDecks * kDeckCards,
                         9}) {
    std::vector<int> counts(kValues);
    for (int i = 0; i < size; ++i) ++counts[std::min<size_t>(random() % kRanks, kValues - 1)];
    shoes.push_back(Must(Shoe::OfCounts(counts)));
  }
  shoes.push_back(Must(Shoe::OfCounts(std::vector{0, 0, 0, 0, 0, 0, 0, 0, 0, 1404})));
  return shoes;
}

std::vector<ValueCounts> ValuesOf(const std::vector<Shoe>& shoes) {
  std::vector<ValueCounts> values(shoes.size());
  std::ranges::transform(shoes, values.begin(), &Shoe::values);
  return values;
}

TEST(Winners, MatchTheEnumerationOnEveryVectorTarget) {
  const std::vector<Shoe> shoes = ShoesOfAllSizes();
  const Pricer enumeration = Must(Pricer::Create({}, {.totals = true}));
  std::vector<WinnerWays> expected;
  for (const Shoe& shoe : shoes) {
    expected.push_back(Must(enumeration.Price(shoe)).winners);
    EXPECT_EQ(CountWinners(shoe.values()), expected.back());
  }
  for (const std::string& target : VectorTargets()) {
    Must(UseVectorTarget(target));
    std::vector<WinnerWays> winners(shoes.size());
    CountWinners(ValuesOf(shoes), winners);
    EXPECT_EQ(winners, expected) << target;
  }
  Must(UseVectorTarget(""));
}

TEST(Pricer, PreparingForManyShoesChangesNoResult) {
  std::vector<Shoe> shoes = ShoesOfAllSizes();
  while (shoes.size() <= ShoeList::kBlock) {  // More than go at once.
    for (const Shoe& shoe : ShoesOfAllSizes()) shoes.push_back(shoe);
  }
  for (const char* name : {"dragon-bonus-player", "tie", "tie-4"}) {
    const std::vector<Bet> bets = {Must(FindPreset(name)), Must(FindPreset("banker"))};
    const Pricer enumeration = Must(Pricer::Create(bets, {.totals = true}));
    size_t priced = 0;
    const auto check = [&](const Shoe& shoe, const HandOdds& odds) {
      EXPECT_EQ(&shoe, &shoes.at(priced++));
      const HandOdds expected = Must(enumeration.Price(shoe));
      EXPECT_EQ(odds.winners, expected.winners);
      EXPECT_EQ(odds.sheets.at(0).line_ways(), expected.sheets.at(0).line_ways());
      EXPECT_EQ(odds.sheets.at(1).line_ways(), expected.sheets.at(1).line_ways());
    };
    Must(Must(Pricer::Create(bets, {.shoes = 1000})).PriceEach(shoes, check));
    EXPECT_EQ(priced, shoes.size());
  }
}

// Known card by card, and from so small that some cards run out to the largest.
std::vector<Shoe> ShoesWithSuits() {
  std::mt19937 random(3);
  std::vector<Shoe> shoes = {ShoeOf(SmallShoe(random, 6)), ShoeOf(SmallShoe(random, 30)),
                             Must(Shoe::OfDecks(kMaxDecks))};
  for (const unsigned most : {2U, 9U}) {
    std::vector<int> counts(kDeckCards);
    for (int& count : counts) count = static_cast<int>(random() % most);
    shoes.push_back(Must(Shoe::OfCounts(counts)));
  }
  return shoes;
}

std::vector<Bet> BetsOnRanksAndSuits() {
  std::vector<Bet> bets(CardPresets().begin(), CardPresets().end());
  for (const Bet& bet : Presets()) {
    if (bet.detail() != Detail::kValue) bets.push_back(bet);
  }
  bets.push_back(Must(
      Bet::Create("red winner", {{.when = {.winner = Winner::kPlayer,
                                           .among = {{.places = 0b100,
                                                      .suits = {static_cast<int>(Suit::kHearts)},
                                                      .count = {1}}}},
                                  .pays = {9}}})));
  return bets;
}

void ExpectExactPrices(const Bet& bet, const std::vector<Shoe>& shoes) {
  SCOPED_TRACE(bet.name());
  const Pricer enumeration = Must(Pricer::Create({bet}, {.totals = true}));
  const PreparedBet prepared = Must(PreparedBet::Create(bet));
  ShoeList list(bet.detail());
  std::vector<Int128> nets;
  for (const Shoe& shoe : shoes) {
    list.Add(shoe);
    ShoeList alone(shoe.detail());
    alone.Add(shoe);
    const BetPrice price = prepared.Price(alone).at(0);
    const BetSheet sheet = Must(enumeration.Price(shoe)).sheets[0];
    const Fraction edge = sheet.ExpectedValue();
    EXPECT_EQ(Ratio(ToBigInt(price.net), BigInt(Deals(shoe.size())) * bet.unit()), edge);
    EXPECT_NEAR(price.edge, NearestDouble(edge), 1e-12);
    EXPECT_NEAR(price.square, NearestDouble(sheet.Variance() + edge * edge), 1e-12 * price.square);
    nets.push_back(price.net);
  }
  for (const std::string& target : VectorTargets()) {
    Must(UseVectorTarget(target));
    EXPECT_TRUE(std::ranges::equal(prepared.Price(list), nets, {}, &BetPrice::net)) << target;
  }
  Must(UseVectorTarget(""));
}

TEST(PreparedBet, MatchesTheEnumerationOfEveryPresetOnValues) {
  for (const Bet& bet : Presets()) {
    if (bet.detail() == Detail::kValue) ExpectExactPrices(bet, ShoesOfAllSizes());
  }
}

TEST(PreparedBet, MatchesTheEnumerationOfBetsOnRanksAndSuits) {
  for (const Bet& bet : BetsOnRanksAndSuits()) ExpectExactPrices(bet, ShoesWithSuits());
}

TEST(Pricer, PreparingBetsOnRanksAndSuitsChangesNoResult) {
  const std::vector<Shoe> shoes = ShoesWithSuits();
  const std::vector<Bet> bets = {Must(FindPreset("perfect-pair")), Must(FindPreset("tie")),
                                 Must(FindPreset("either-pair")), Must(FindPreset("lucky-nines"))};
  const Pricer enumeration = Must(Pricer::Create(bets, {.totals = true}));
  size_t priced = 0;
  const auto check = [&](const Shoe& shoe, const HandOdds& odds) {
    ++priced;
    const HandOdds expected = Must(enumeration.Price(shoe));
    EXPECT_EQ(odds.winners, expected.winners);
    EXPECT_TRUE(std::ranges::equal(odds.sheets, expected.sheets, {}, &BetSheet::line_ways,
                                   &BetSheet::line_ways));
  };
  Must(Must(Pricer::Create(bets, {.shoes = 10'000})).PriceEach(shoes, check));
  EXPECT_EQ(priced, shoes.size());
}

// The best correlation of all 3^10 tags of level one that balance.
double BestCorrelationByTrial(const ValueEffects& effects) {
  double best = 0;
  for (int code = 0; code < 59049; ++code) {
    ValueTags tags{};
    int sum = 0;
    for (int value = 0, rest = code; value < kValues; ++value, rest /= 3) {
      tags[value] = rest % 3 - 1;
      sum += tags[value] * (value == 0 ? 4 : 1);
    }
    if (sum == 0) best = std::max(best, TagCorrelation(tags, effects).value_or(0));
  }
  return best;
}

TEST(CountTags, AreTheBestThatBalance) {
  std::mt19937 random(5);
  for (int i = 0; i < 10; ++i) {
    ValueEffects effects{};
    for (double& effect : effects) effect = static_cast<double>(random() % 2001) - 1000;
    EXPECT_NEAR(TagCorrelation(BestTags(effects, 1), effects).value(),
                BestCorrelationByTrial(effects), 1e-12);
  }
}

RC_GTEST_PROP(CountTags, RecoverTheTagsThatEffectsAreAMultipleOf, ()) {
  ValueTags tags = {0, 1, -1, 2, -2, 0, 0, 3, -1, -2};
  std::shuffle(tags.begin() + 1, tags.end(), std::mt19937(*rc::gen::arbitrary<unsigned>()));
  ValueEffects effects{};
  const double scale = *rc::gen::inRange(1, 1000) * 1e-7;
  for (int value = 0; value < kValues; ++value) effects[value] = tags[value] * scale;
  RC_ASSERT(BestTags(effects, *rc::gen::inRange(3, 7)) == tags);
}

TEST(CountTags, TensWeighFourTimesInTheCorrelation) {
  // Over 13 ranks: the covariance is 4 - 5 * 4 / 13, and the variances 40 / 13 and 36 / 13.
  EXPECT_NEAR(TagCorrelation({1, 1}, {1}).value(), 32 / std::sqrt(40.0 * 36), 1e-15);
  EXPECT_FALSE(TagCorrelation({}, {1}));
}

}  // namespace
}  // namespace oddswright::baccarat
