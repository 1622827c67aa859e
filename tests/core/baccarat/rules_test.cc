#include "core/baccarat/rules.h"

#include <array>
#include <string_view>
#include <vector>

#include "core/baccarat/bet.h"
#include "core/baccarat/hand.h"
#include "core/baccarat/presets.h"
#include "core/baccarat/shoe.h"
#include "tests/support/matchers.h"

namespace oddswright::baccarat {
namespace {

using enum Suit;
using test::IsInvalid;
using test::Must;

Outcome Play(std::vector<Card> cards) {
  size_t next = 0;
  const Outcome outcome = PlayHand([&] { return cards.at(next++); });
  EXPECT_EQ(outcome.cards(), next);
  return outcome;
}

// The chart on a casino's rule card. A row for each of banker's totals; a column for each rank of
// player's third card, ace to king, and a last for a player who stood.
constexpr std::array<std::string_view, 8> kBankerChart = {
    "DDDDDDDDDDDDDD", "DDDDDDDDDDDDDD", "DDDDDDDDDDDDDD", "DDDDDDD.DDDDDD",
    ".DDDDDD......D", "...DDDD......D", ".....DD.......", ".............."};

TEST(Rules, EveryThirdCardCaseFollowsTheChart) {
  for (int player = 0; player < kValues; ++player) {
    for (int banker = 0; banker < kValues; ++banker) {
      for (int rank = 1; rank <= kRanks; ++rank) {
        SCOPED_TRACE(testing::Message() << player << " against " << banker << ", then " << rank);
        const Outcome outcome = Play({{player}, {banker}, {13}, {12}, {rank}, {1}});
        const bool natural = player > 7 || banker > 7;
        const bool player_draws = !natural && player < 6;
        EXPECT_EQ(outcome.player.drew(), player_draws);
        EXPECT_EQ(outcome.banker.drew(),
                  !natural && kBankerChart[banker][player_draws ? rank - 1 : kRanks] == 'D');
      }
    }
  }
}

TEST(Rules, AFaceCardIsAThirdCardWorthNothing) {
  const Outcome outcome = Play({{2}, {2}, {3}, {2}, {13}});
  EXPECT_EQ(outcome.player.third_card, 0);
  EXPECT_EQ(outcome.player.cards(), 3);
  EXPECT_FALSE(outcome.banker.drew());
  EXPECT_EQ(outcome.winner(), Winner::kPlayer);
  EXPECT_EQ(outcome.margin(), 1);
}

TEST(Rules, PairsGoByRankAndSuitOfTheFirstTwoCards) {
  EXPECT_EQ(PairOf({13, kHearts}, {12, kHearts}), Pair::kNone);
  EXPECT_EQ(PairOf({13, kHearts}, {13, kClubs}), Pair::kUnsuited);
  EXPECT_EQ(PairOf({13, kHearts}, {13, kHearts}), Pair::kSuited);
  EXPECT_EQ(PairOf({13}, {13}), Pair::kUnsuited);
  EXPECT_EQ(PairOf({kAnyTen}, {kAnyTen}), Pair::kNone);
  EXPECT_TRUE(Play({{4}, {4}, {4}, {4}}).same_rank_pairs);
  EXPECT_FALSE(Play({{4}, {9}, {4}, {9}}).same_rank_pairs);
  EXPECT_FALSE(Play({{4}, {4}, {4}, {5}}).same_rank_pairs);
}

TEST(Hand, HasAnOutcomeOnlyWhenNoCardIsDue) {
  EXPECT_FALSE(Must(Hand::Create({{2}, {3}}, {})).outcome());
  EXPECT_FALSE(Must(Hand::Create({{2}, {3}}, {{1}, {2}})).outcome());
  EXPECT_FALSE(Must(Hand::Create({{2}, {3}, {7}}, {{1}, {2}})).outcome());
  EXPECT_EQ(Must(Hand::Create({{2}, {3}, {8}}, {{1}, {2}})).outcome()->winner(), Winner::kTie);
  EXPECT_THAT(Hand::CreateFinished({{2}, {3}, {7}}, {{1}, {2}}), IsInvalid("banker", "missing"));
  EXPECT_THAT(Hand::CreateFinished({{2}, {3}}, {{1}, {2}}), IsInvalid("player", "missing"));
  EXPECT_THAT(Hand::CreateFinished({{2}, {3}}, {{1}}), IsInvalid("banker", "not 1"));
}

TEST(Hand, RefusesCardsThatTheRulesWouldNotDeal) {
  EXPECT_THAT(Hand::Create({{2}, {4}, {1}}, {{1}, {2}}), IsInvalid("player[2]", "player stands"));
  EXPECT_THAT(Hand::Create({{2}, {2}, {1}}, {{1}, {8}}), IsInvalid("player[2]", "banker 9"));
  EXPECT_THAT(Hand::Create({{2}, {3}, {8}}, {{1}, {2}, {5}}), IsInvalid("banker[2]", "worth 8"));
  EXPECT_THAT(Hand::Create({{2}, {3}}, {{1}, {2}, {5}}), IsInvalid("banker[2]", "draws first"));
  EXPECT_THAT(Hand::Create({{2}, {3}, {5}}, {{1}}), IsInvalid("player[2]", "first two"));
  EXPECT_THAT(Hand::Create({{1}, {1}, {1}, {1}}, {}), IsInvalid("player", "limit is 3"));
}

TEST(Hand, NeedsSuitsAndRanksOnlyWhereCardsMayPair) {
  EXPECT_EQ(Must(Hand::Create({{2}, {kAnyTen}}, {{12}, {13}})).detail(), Detail::kSuit);
  EXPECT_EQ(Must(Hand::Create({{2}, {2, kClubs}}, {})).detail(), Detail::kRank);
  EXPECT_EQ(Must(Hand::Create({}, {{2}})).detail(), Detail::kRank);
  EXPECT_EQ(Must(Hand::Create({{13}, {kAnyTen}}, {})).detail(), Detail::kValue);
}

TEST(Shoe, ForgetsWhatASeenCardDoesNotTell) {
  Shoe shoe = Must(Shoe::OfDecks(1));
  Must(shoe.Remove({13, kHearts}));
  EXPECT_EQ(shoe.detail(), Detail::kSuit);
  Must(shoe.Remove({1}));
  EXPECT_THAT(shoe.Counts(), testing::ElementsAre(3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3));
  Must(shoe.Remove({kAnyTen}));
  EXPECT_THAT(shoe.Counts(), testing::ElementsAre(3, 4, 4, 4, 4, 4, 4, 4, 4, 14));
  EXPECT_THAT(shoe.Remove({13, kHearts}), IsInvalid("", "Kh is one too many"));
  EXPECT_EQ(shoe.size(), 49);
}

TEST(Shoe, RefusesACardThatItDoesNotHold) {
  Shoe shoe = Must(Shoe::OfCounts(std::vector{0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0}));
  EXPECT_THAT(shoe.Remove({1, kClubs}), IsInvalid("", "that rank"));
  EXPECT_THAT(shoe.Remove({13}), IsInvalid("", "that rank"));
  Must(shoe.Remove({kAnyTen}));
  EXPECT_THAT(shoe.Remove({10}), IsInvalid("", "that value"));
}

TEST(Bet, TheFirstLineThatHoldsSettlesIt) {
  const Bet bet = Must(FindPreset("Banker No_Commission"));
  EXPECT_EQ(bet.unit(), 2);
  EXPECT_EQ(bet.Settle(Play({{2}, {3}, {3}, {3}, {10}})), 1);
  EXPECT_EQ(bet.Settle(Play({{2}, {3}, {4}, {4}})), 2);
  EXPECT_EQ(bet.Settle(Play({{3}, {3}, {4}, {4}})), 0);
  EXPECT_EQ(bet.Settle(Play({{4}, {3}, {4}, {4}})), -2);
}

TEST(Bet, KnowsWhatItDependsOn) {
  EXPECT_EQ(Must(FindPreset("dragon-7")).detail(), Detail::kValue);
  EXPECT_EQ(Must(FindPreset("either-pair")).detail(), Detail::kRank);
  EXPECT_EQ(Must(FindPreset("perfect-pair")).detail(), Detail::kSuit);
}

TEST(Bet, RefusesOddsWithNoCommonStakeInReach) {
  EXPECT_THAT(Bet::Create("", {{.pays = {1, 999'999}}, {.pays = {1, 1'000'000}}}),
              IsInvalid("lines[1].pays", "999999000000"));
}

}  // namespace
}  // namespace oddswright::baccarat
