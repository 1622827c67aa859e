#include "core/baccarat/cards/card_table.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/odds/removal.h"
#include "core/baccarat/presets.h"
#include "core/baccarat/simulation/shoe_experiment.h"
#include "core/betting/session_experiment.h"
#include "tests/core/baccarat/cards/reference_bets.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"
#include "tests/support/reference.h"

namespace oddswright::baccarat {
namespace {

using test::IsInvalid;
using test::Must;

using Pile = std::vector<Card>;

// The twin: the words of the manual, applied to each side's real cards.
struct RealHand {
  Outcome outcome;
  std::array<Pile, 2> sides;

  bool Passes(const CardTest& test) const {
    Pile picked;
    for (int side = 0; side < 2; ++side) {
      for (int i = 0; i < std::ssize(sides[side]); ++i) {
        const Card card = sides[side][i];
        if (HasPlace(test.places, 3 * side + i) && test.ranks.Allows(card.rank) &&
            test.suits.Allows(static_cast<int>(card.suit))) {
          picked.push_back(card);
        }
      }
    }
    std::set<Suit> suits;
    std::set<bool> colours;
    std::map<int, int> ranks;
    for (const Card card : picked) {
      suits.insert(card.suit);
      colours.insert(card.suit == Suit::kClubs || card.suit == Suit::kSpades);
      ++ranks[card.rank];
    }
    const int size = static_cast<int>(picked.size());
    bool straight = false;
    for (int low = 1; size >= 2 && low + size - 1 <= 14; ++low) {
      int found = 0;
      while (found < size && ranks.contains(low + found == 14 ? 1 : low + found)) ++found;
      straight |= found == size;
    }
    for (const int group : test.groups) {
      const auto most =
          std::ranges::max_element(ranks, {}, [](const auto& entry) { return entry.second; });
      if (most == ranks.end() || most->second < group) return false;
      ranks.erase(most);
    }
    return test.count.Allows(size) && test.straight != !straight &&
           test.same_suit != (suits.size() > 1) && test.same_colour != (colours.size() > 1);
  }

  bool Meets(const Condition& when) const {
    int alternatives = when.any_of.empty() ? 1 : 0;
    int failures = when.OwnPartsHold(outcome) ? 0 : 1;
    for (const Condition& part : when.any_of) alternatives += Meets(part) ? 1 : 0;
    for (const Condition& part : when.none_of) failures += Meets(part) ? 1 : 0;
    for (const CardTest& test : when.among) failures += Passes(test) ? 0 : 1;
    return alternatives > 0 && failures == 0;
  }
};

RealHand DealReal(const Pile& order) {
  RealHand hand{PlayHand([&, next = 0]() mutable { return order[next++]; }),
                {Pile{order[0], order[2]}, Pile{order[1], order[3]}}};
  if (hand.outcome.player.drew()) hand.sides[0].push_back(order[4]);
  if (hand.outcome.banker.drew()) hand.sides[1].push_back(order[hand.outcome.cards() - 1]);
  return hand;
}

// Deals every order of the shoe's seven cards that leaves those at `shown` where they are.
std::vector<Ways> DealEveryOrder(const Bet& bet, const Pile& shoe, const std::vector<int>& shown) {
  std::vector<Ways> ways(bet.no_line() + 1);
  std::vector<int> order = {0, 1, 2, 3, 4, 5, 6};
  for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
    if (std::ranges::any_of(shown, [&](int place) { return order[place] != place; })) continue;
    Pile dealt(order.size());
    std::ranges::transform(order, dealt.begin(), [&](int i) { return shoe[i]; });
    const RealHand hand = DealReal(dealt);
    int line = 0;
    while (line < bet.no_line() && !hand.Meets(bet.lines()[line].when)) ++line;
    ++ways[line];
  }
  return ways;
}

class RandomBets {
 public:
  explicit RandomBets(unsigned seed) : random_(seed) {}

  // Neighbouring ranks, so that groups and straights are common.
  Pile SevenCards() {
    Pile cards(7);
    const int low = OneIn(2) ? 9 : Below(kRanks);
    for (Card& card : cards) {
      card = {(low + Below(6)) % kRanks + 1, static_cast<Suit>(Below(kSuits) + 1)};
    }
    return cards;
  }

  Bet Next() {
    std::vector<PayLine> lines(1 + Below(3));
    for (PayLine& line : lines) line = {.when = When(2), .pays = {1 + Below(9)}};
    return Must(Bet::Create("random", lines));
  }

 private:
  int Below(int limit) { return static_cast<int>(random_() % limit); }
  bool OneIn(int odds) { return Below(odds) == 0; }

  Digits Some(int least, int most) {
    Digits digits;
    for (int digit = least; digit <= most; ++digit) {
      if (OneIn(2)) digits.Add(digit);
    }
    return digits;
  }

  CardTest Test() {
    CardTest test;
    if (OneIn(2)) test.places &= OneIn(2) ? kPlayerPlaces : kBankerPlaces;
    if (!OneIn(3)) test.places &= OneIn(4) ? kThirdPlaces : kOpeningPlaces;
    if (OneIn(4)) test.ranks = Some(1, OneIn(2) ? 9 : kRanks);
    if (OneIn(4)) test.suits = Some(1, kSuits);
    if (OneIn(2)) test.count = Some(0, 6);
    if (OneIn(4)) test.same_suit = OneIn(2);
    if (OneIn(4)) test.same_colour = OneIn(2);
    if (OneIn(6)) test.straight = OneIn(2);
    if (OneIn(6))
      test.groups = std::vector<std::vector<int>>{{2}, {1, 1}, {2, 1}, {2, 2}}[Below(4)];
    return test;
  }

  Condition When(int depth) {
    Condition when;
    if (OneIn(10)) when.winner = static_cast<Winner>(Below(kWinners));
    if (OneIn(10)) when.banker.two_card_totals = Some(0, 9);
    if (OneIn(12)) when.player.suited_pair = OneIn(2);
    if (OneIn(12)) when.banker.suited_pair = OneIn(2);
    if (OneIn(20)) when.banker.pair = OneIn(2);
    if (!OneIn(4)) when.among.push_back(Test());
    if (depth > 0 && OneIn(4)) when.any_of = {When(depth - 1), When(depth - 1)};
    if (depth > 0 && OneIn(4)) when.none_of = {When(depth - 1)};
    return when;
  }

  std::mt19937 random_;
};

// Known in just this detail.
Shoe ShoeOfPile(const Pile& cards, Detail detail) {
  std::vector<int> counts(std::array{kValues, kRanks, kDeckCards}[static_cast<int>(detail)]);
  for (const Card card : cards) {
    const int rank = std::min(card.rank, static_cast<int>(counts.size())) - 1;
    ++counts[detail == Detail::kSuit ? rank * kSuits + static_cast<int>(card.suit) - 1 : rank];
  }
  return Must(Shoe::OfCounts(counts));
}

Hand TableOf(const Pile& shoe, const std::vector<int>& shown) {
  const bool player_drew = DealReal(shoe).outcome.player.drew();
  std::array<Pile, 2> sides;
  for (const int i : shown) sides[i % 2 == 0 && (i < 4 || player_drew) ? 0 : 1].push_back(shoe[i]);
  return Must(Hand::Create(sides[0], sides[1]));
}

TEST(CardTable, MatchesBruteForceOnRandomConditionsAtEveryStageOfAHand) {
  const std::vector<std::vector<int>> stages = {
      {}, {0}, {1, 3}, {0, 1, 2}, {0, 1, 2, 3}, {0, 1, 2, 3, 4}, {0, 1, 2, 3, 4, 5}};
  RandomBets random(1);
  int divided = 0;
  int refused = 0;
  for (int i = 0; i < 60; ++i) {
    const Bet bet = random.Next();
    const absl::StatusOr<CardTable> lines = CardTable::Create(bet);
    if (!lines.ok()) {
      EXPECT_THAT(lines.status(), IsInvalid("", "too many different ways"));
      ++refused;
      continue;
    }
    for (const std::vector<int>& shown : stages) {
      SCOPED_TRACE(testing::Message() << "bet " << i << ", " << shown.size() << " cards shown");
      const Pile cards = random.SevenCards();
      if (DealReal(cards).outcome.cards() < std::ssize(shown)) continue;
      Shoe rest = ShoeOfPile(cards, bet.detail());
      for (const int place : shown) Must(rest.Remove(cards[place]));
      const std::vector<Ways> expected = DealEveryOrder(bet, cards, shown);
      EXPECT_EQ(lines->LineWays(rest, TableOf(cards, shown)), expected);
      divided += std::ranges::count(expected, 0) < bet.no_line() ? 1 : 0;
    }
  }
  EXPECT_GT(divided, 100);
  EXPECT_LE(refused, 6);
}

TEST(CardTable, GivesTheReferenceWaysOfEveryLine) {
  const nlohmann::json reference = test::Reference("baccarat-card-bets")["bets"];
  const Pricer pricer = Must(Pricer::Create(ReferenceCardBets()));
  const HandOdds odds = Must(pricer.Price(Must(Shoe::OfDecks(8))));
  ASSERT_EQ(odds.sheets.size(), reference.size());
  for (size_t i = 0; i < odds.sheets.size(); ++i) {
    const std::string& name = pricer.bets()[i].name();
    EXPECT_EQ(odds.sheets[i].line_ways(), reference[name]["ways"].get<std::vector<Ways>>()) << name;
    EXPECT_EQ(odds.sheets[i].HouseEdge().get_str(),
              reference[name]["house_edge"].get<std::string>())
        << name;
    EXPECT_TRUE(pricer.dead_lines(i).empty()) << name;
  }
}

Bet BetOn(const std::vector<Condition>& conditions) {
  std::vector<PayLine> lines(conditions.size());
  for (size_t i = 0; i < lines.size(); ++i) lines[i].when = conditions[i];
  return Must(Bet::Create("mine", lines));
}

TEST(CardTable, CountsTheLargestShoeAsTheOutcomesDo) {
  const Shoe shoe = Must(Shoe::OfDecks(kMaxDecks));
  const Places two = kPlayerPlaces & kOpeningPlaces;
  const Bet by_cards = BetOn(
      {{.winner = Winner::kTie, .among = {{.places = two, .same_suit = true, .groups = {2}}}}});
  const Bet by_outcome = BetOn({{.winner = Winner::kTie, .player = {.suited_pair = true}}});
  EXPECT_EQ(Must(PriceBet(by_cards, shoe)).line_ways(),
            Must(PriceBet(by_outcome, shoe)).line_ways());
}

TEST(CardTable, FindsLinesThatCannotPay) {
  const CardTest flush = {.places = kOpeningPlaces, .same_suit = true};
  const CardTest colour = {.places = kOpeningPlaces, .same_colour = true};
  const CardTest five = {.places = kOpeningPlaces, .count = {5}};
  const CardTable table =
      Must(CardTable::Create(BetOn({{.among = {colour}}, {.among = {flush}}, {.among = {five}}})));
  EXPECT_THAT(table.dead_lines(),
              testing::ElementsAre(testing::FieldsAre(1, true), testing::FieldsAre(2, false)));
}

TEST(CardBets, AnyOfAndNotAloneNeedOnlyValues) {
  const Bet bet = BetOn(
      {{.none_of = {{.any_of = {{.winner = Winner::kBanker}, {.winner = Winner::kPlayer}}}}}});
  EXPECT_FALSE(bet.reads_cards());
  EXPECT_EQ(bet.detail(), Detail::kValue);
  EXPECT_EQ(Must(PriceBet(bet, Must(Shoe::OfDecks(8)))).line_ways()[0], 475'627'426'473'216);
}

TEST(CardBets, AreRefusedWhereTooLittleIsKnown) {
  const Bet suits = Must(FindPreset("lucky-nines"));
  const Bet ranks = Must(FindPreset("monkey-6"));
  EXPECT_THAT(PriceBet(suits, Must(Shoe::OfCounts(std::vector(kRanks, 4)))),
              IsInvalid("", "depends on suits"));
  EXPECT_THAT(PriceBet(ranks, Must(Shoe::OfCounts(std::vector(kValues, 4)))),
              IsInvalid("", "ranks of tens"));
  EXPECT_THAT(Pricer::Create({suits}, {.table = Must(Hand::Create({{9}, {2}}, {}))}),
              IsInvalid("table", "depends on suits"));

  // No pair can follow an opening, but a face can.
  const Pricer opened =
      Must(Pricer::Create({ranks}, {.table = Must(Hand::Create({{1}, {2}}, {{1}, {2}}))}));
  EXPECT_THAT(opened.Price(Must(Shoe::OfCounts(std::vector(kValues, 4)))),
              IsInvalid("", "ranks of tens"));
  EXPECT_THAT(ShoeExperiment::Create(Must(Procedure::Create()), {ranks}, PerfectPlay{}),
              IsInvalid("bets[0]", "uses among"));
}

TEST(CardBets, AreRefusedWhereTheyAreTooMuchWork) {
  const Bet monkey = Must(FindPreset("monkey-6"));
  EXPECT_THAT(Pricer::Create(std::vector(21, monkey)), IsInvalid("bets", "20"));
  EXPECT_THAT(Pricer::Create({monkey}, {.totals = true, .shoes = 10'000}),
              IsInvalid("shoes", "the limit is"));
  const Condition costly = {.among = {{.suits = {1}, .straight = true}}};
  EXPECT_THAT(Pricer::Create({BetOn(std::vector(20, costly))}), IsInvalid("bets", "limit is 500"));

  std::vector<Condition> by_rank;
  for (int rank = 1; rank <= kRanks; ++rank) {
    by_rank.push_back({.among = {{.ranks = {rank}, .suits = {rank % kSuits + 1}, .count = {1}}}});
  }
  EXPECT_THAT(Pricer::Create({monkey, BetOn(by_rank)}), IsInvalid("bets[1]", "too many"));
}

TEST(CardBets, HaveEffectsOfRemovalByRankAndSuitWhereThoseDiffer) {
  const Shoe decks = Must(Shoe::OfDecks(2));
  const std::vector<Bet> bets = {Must(FindPreset("lucky-nines")), Must(FindPreset("tie")),
                                 Must(FindPreset("jackpot-baccarat"))};
  const std::vector<RemovalEffects> removals = Must(FindRemovalEffects(bets, decks));
  ASSERT_EQ(removals[0].card_effects.size(), kDeckCards);
  ASSERT_EQ(removals[1].card_effects.size(), 0);
  ASSERT_EQ(removals[2].card_effects.size(), kRanks);
  const Pricer pricer = Must(Pricer::Create(bets));
  Fraction tens = 0;
  for (int index = 0; index < kDeckCards; ++index) {
    const Card card = {index / kSuits + 1, static_cast<Suit>(index % kSuits + 1)};
    Shoe shoe = decks;
    Must(shoe.Remove(card));
    const HandOdds after = Must(pricer.Price(shoe));
    const auto effect = [&](int bet) -> Fraction {
      return after.sheets[bet].ExpectedValue() - removals[bet].expected_value;
    };
    EXPECT_EQ(removals[0].card_effects[index], effect(0));
    EXPECT_EQ(removals[1].effects[card.value()], effect(1));
    EXPECT_EQ(removals[2].card_effects[card.rank - 1], effect(2));
    if (card.value() == 0) tens += effect(2);
  }
  EXPECT_EQ(16 * removals[2].effects[0], tens);
}

TEST(CardBets, KeepTheContractOfSimulations) {
  std::vector<Bet> bets = ReferenceCardBets();
  bets.push_back(Must(FindPreset("tiger-pair")));
  const Count count = Must(Count::Create(std::array{1, 1, 1, 0, 0, 0, 0, 0, -3, 0}, 1));
  const auto shoes =
      Must(ShoeExperiment::Create(Must(Procedure::Create(kCasinoProcedure)), bets, count));
  EXPECT_TRUE(shoes->fits_kernel());
  test::ExpectSimulationContract(*shoes, 300);

  const Bet by_values = BetOn({{.among = {{.ranks = {7}, .count = {2, 3}}}}});
  for (const Bet& bet : {by_values, Must(FindPreset("monkey-6"))}) {
    test::ExpectSimulationContract(*Must(ShoeExperiment::Create(Must(Procedure::Create()), {bet})),
                                   300);
  }
}

TEST(CardBets, KeepTheContractOfSessions) {
  for (const char* name : {"lucky-nines", "lucky-match"}) {
    const betting::PlanOptions plan = {.bets = {Must(FindPreset(name)), MainBets()[1]}};
    test::ExpectSimulationContract(
        betting::SessionExperiment(Must(Procedure::Create()), Must(betting::Plan::Create(plan))),
        200);
  }
}

TEST(Presets, LuckySevensAndTigerPairHaveTheirPublishedEdges) {
  const Shoe shoe = Must(Shoe::OfDecks(8));
  for (const auto& [name, edge] : std::map<std::string, double>{
           {"lucky-7", 0.182961}, {"super-lucky-7", 0.148343}, {"tiger-pair", 0.161217}}) {
    EXPECT_NEAR(NearestDouble(Must(PriceBet(Must(FindPreset(name)), shoe)).HouseEdge()), edge,
                5e-7);
  }
}

}  // namespace
}  // namespace oddswright::baccarat
