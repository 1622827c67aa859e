#include "core/baccarat/condition_words.h"

#include <gtest/gtest.h>

namespace oddswright::baccarat {
namespace {

TEST(ConditionWords, SayEachPartOfAnOutcome) {
  EXPECT_EQ(ConditionWords({}), "any hand");
  EXPECT_EQ(ConditionWords({.winner = Winner::kPlayer, .margins = {4, 5, 9}, .cards = {5, 6}}),
            "player wins by 4, 5 or 9; and the hand takes 5 or 6 cards");
  EXPECT_EQ(ConditionWords({.winner = Winner::kTie, .margins = {0}, .same_rank_pairs = false}),
            "the hand is a tie; and the final totals differ by 0; and the sides do not both pair "
            "the same rank");
  EXPECT_EQ(ConditionWords({.player = {.totals = {7}, .two_card_totals = {0, 1}, .cards = 3},
                            .banker = {.natural = false, .third_cards = {0}}}),
            "player's final total is 7; and player's first two cards total 0 or 1; and player has "
            "three cards; and banker has no natural; and banker draws a third card worth 0");
  EXPECT_EQ(
      ConditionWords({.banker = {.pair = true, .suited_pair = false}}),
      "banker's first two cards are a pair; and banker's first two cards are not a suited pair");
}

TEST(ConditionWords, SayWhichCardsArePickedAndWhatIsTrueOfThem) {
  const auto words = [](const CardTest& test) { return ConditionWords({.among = {test}}); };
  EXPECT_EQ(words({.places = kOpeningPlaces, .ranks = {9}, .count = {3}, .same_suit = true}),
            "among the first four cards, those of rank 9 number exactly 3 and are all of one suit");
  EXPECT_EQ(words({.groups = {3, 2}}),
            "the cards of the whole hand include 3 of one rank and 2 of a second");
  EXPECT_EQ(words({.places = kBankerPlaces & kThirdPlaces,
                   .ranks = {1, 13},
                   .suits = {2, 3},
                   .count = {0}}),
            "among the third cards drawn by banker, those of rank A or K in diamonds or hearts "
            "number exactly 0");
  EXPECT_EQ(
      words({.places = kPlayerPlaces, .same_colour = false, .groups = {1, 1}, .straight = false}),
      "player's cards include 2 different ranks, make no straight and are not all of one colour");
}

TEST(ConditionWords, BracketWhatIsNested) {
  const Condition tie = {.winner = Winner::kTie};
  EXPECT_EQ(
      ConditionWords({.any_of = {tie, {.cards = {4}, .none_of = {tie}}}}),
      "(the hand is a tie) or (the hand takes 4 cards; and it is not so that (the hand is a tie))");
}

}  // namespace
}  // namespace oddswright::baccarat
