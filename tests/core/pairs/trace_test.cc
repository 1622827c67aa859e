#include "core/pairs/trace.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "core/pairs/game.h"
#include "tests/core/pairs/written_rules.h"
#include "tests/support/matchers.h"

namespace oddswright::pairs {
namespace {

using test::IsInvalid;
using test::Must;

// A character a card, with L for luck. Spaces only help the eye.
std::vector<Card> Cards(const std::string& text) {
  std::vector<Card> cards;
  for (const char c : text) {
    if (c != ' ') cards.push_back(c == 'L' ? kLuck : c - '0');
  }
  return cards;
}

std::vector<Card> WholeDeck(std::vector<Card> top, const Rules& rules) {
  for (Card card = kLuck; card <= rules.numbers(); ++card) {
    top.insert(top.end(), rules.CopiesOf(card) - std::count(top.begin(), top.end(), card), card);
  }
  return top;
}

// The events of the game that draws just these cards, after the checker and the ledger have agreed.
std::string EventsOf(const std::string& text, const RuleSheet& sheet = {}) {
  const Rules rules = Must(Rules::Create(sheet));
  const std::vector<Card> cards = Cards(text);
  const std::vector<Step> steps = Must(Trace(rules, "", cards));
  EXPECT_EQ(FaultIn(steps, sheet, WholeDeck(cards, rules)), "");
  const Game game = Must(Game::After(rules, "", cards));
  EXPECT_TRUE(game.over());
  EXPECT_EQ(game.ledger().outcome().score, steps.back().score);

  constexpr std::array kNames = {"open", " pair", " wish", " luck", " bonus"};
  std::string events;
  for (const Step& step : steps) {
    events += kNames[static_cast<int>(step.event)];
    if (step.number) events += std::to_string(*step.number);
  }
  return events;
}

TEST(Trace, OfAnOpeningWithNoPair) { EXPECT_EQ(EventsOf("123456789"), "open"); }

TEST(Trace, OfLuckInAnOpeningWithNoPair) {
  EXPECT_EQ(EventsOf("1234L5678 923 2 3"), "open luck pair2 pair3");
}

TEST(Trace, OfLuckAsTheBonusCard) {
  EXPECT_EQ(EventsOf("223344556 6 2 3 4 5 L 789"), "open pair2 pair3 pair4 pair5 pair6 bonus luck");
}

TEST(Trace, OfAChainOfMatchesAfterTheBonus) {
  EXPECT_EQ(EventsOf("223344556 6 2 3 4 5 2 3 4 7"),
            "open pair2 pair3 pair4 pair5 pair6 bonus pair2 pair3 pair4");
}

TEST(Trace, OfABonusThatRepeatsUntilOneBringsNoPair) {
  EXPECT_EQ(EventsOf("223344556 6 2 3 4 5 2 7 3 8 9", {.bonus_repeats = true}),
            "open pair2 pair3 pair4 pair5 pair6 bonus pair2 bonus pair3 bonus");
}

TEST(Trace, OfThreeAndFourOfAKind) {
  EXPECT_EQ(EventsOf("222345678 9"), "open pair2");
  EXPECT_EQ(EventsOf("222234567 8 9"), "open pair2 pair2");
  EXPECT_EQ(EventsOf("777712345 689 712 1 2", {.wish = 7}), "open wish7 wish7 pair1 pair2");
}

TEST(Trace, TakesThePairThatWasCompleteSoonest) {
  EXPECT_EQ(EventsOf("233245678 9 2"), "open pair3 pair2");
}

TEST(Trace, OfAnExhaustedDeck) {
  const RuleSheet small{.numbers = 2, .copies = 2, .opening = 3, .bonus_from = 0};
  EXPECT_EQ(EventsOf("112 2L", small), "open wish1 luck pair2");

  const std::vector<Step> steps = Must(Trace(Must(Rules::Create(small)), "", Cards("1122L")));
  EXPECT_EQ(steps[1].draws, 3);
  EXPECT_EQ(steps[1].drawn, Cards("2L"));
  EXPECT_EQ(steps.back().score, 2);
}

TEST(Trace, RefusesADeckThatIsNotOne) {
  const Rules rules = Must(Rules::Create({.numbers = 8}));
  EXPECT_THAT(Trace(rules, "deck", Cards("129")), IsInvalid("deck[2]", "numbers are 1 to 8"));
  EXPECT_THAT(Trace(rules, "deck", Cards("L1L")), IsInvalid("deck[2]", "one luck card too many"));
  EXPECT_THAT(Trace(rules, "deck", Cards("333333")), IsInvalid("deck[5]", "the deck holds 5"));
  EXPECT_THAT(Trace(rules, "deck", Cards("112345678")), IsInvalid("deck", "draws at least 12"));
}

TEST(Game, RefusesCardsAfterItsEnd) {
  EXPECT_THAT(Game::After(Must(Rules::Create({})), "drawn", Cards("123456789 1")),
              IsInvalid("drawn[9]", "over after 9 of these 10 cards"));
}

TEST(Checker, FindsFaultWithAlteredTraces) {
  const Rules rules = Must(Rules::Create({}));
  const std::vector<Card> deck = WholeDeck(Cards("223344556 6 2 3 4 5 2 3 4 7"), rules);
  const auto fault_after = [&](const auto& alter) {
    std::vector<Step> steps = Must(Trace(rules, "", deck));
    alter(steps);
    return FaultIn(steps, rules.sheet(), deck);
  };
  EXPECT_EQ(fault_after([](auto& steps) { steps.pop_back(); }), "the game stops early");
  EXPECT_EQ(fault_after([](auto& steps) { steps.push_back(steps[6]); }),
            "step 10: the game was over");
  EXPECT_EQ(fault_after([](auto& steps) { steps[1].number = 3; }), "step 1: another event was due");
  EXPECT_EQ(fault_after([](auto& steps) { steps[2].tray.pop_back(); }), "step 2: the wrong tray");
  EXPECT_EQ(fault_after([](auto& steps) { ++steps[6].score; }), "step 6: the wrong score");
}

}  // namespace
}  // namespace oddswright::pairs
