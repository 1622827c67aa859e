#include <gmock/gmock.h>

#include <vector>

#include "core/tray/dealer.h"
#include "core/tray/trace.h"
#include "tests/core/tray/sheets.h"
#include "tests/core/tray/written_tray.h"

namespace oddswright::tray {
namespace {

using test::IsInvalid;
using testing::ElementsAre;

RoundTrace FirstRound(const RuleSheet& sheet, const std::vector<Piece>& pieces) {
  return TraceOf(RulesOf(sheet), pieces).rounds.at(0);
}

TEST(TrayGame, PaysLinesThatCrossAndThenPairsTheRest) {
  const RoundTrace round = FirstRound({.bags = 9}, {2, 2, 2, 2, 3, 3, 2, 3, 2});
  EXPECT_EQ(round.hand, 3 + 3 + 1);
  EXPECT_THAT(round.left, ElementsAre(0, 0, 0, 0, 0, 0, 0, 3, 2));
}

TEST(TrayGame, PaysTheFamilyButNoClearedTray) {
  const std::vector<Piece> family = {9, 8, 7, 6, 5, 4, 3, 2, 1};
  EXPECT_EQ(FirstRound({.bags = 9}, family).hand, 1 + 5);
  EXPECT_EQ(FirstRound({.bags = 9, .family = 0, .wish = 0}, family).left, Tray{});
  EXPECT_EQ(FirstRound({.bags = 9}, {9, 8, 7, 6, 5, 4, 3, 2, kHiddenPiece}).hand, 2);
}

TEST(TrayGame, PaysTheWishWhenTheRulesSay) {
  const std::vector<Piece> pieces = {2, 1, 3, 1};
  const auto hands = [&](WishPaid when) {
    std::vector<int> after;
    for (const RoundTrace& round :
         TraceOf(RulesOf({.bags = 2, .wish_paid = when}), pieces).rounds) {
      after.push_back(round.hand);
    }
    return after;
  };
  EXPECT_EQ(FirstRound({.bags = 2}, pieces).opened.size(), 3);
  EXPECT_THAT(hands(WishPaid::kAtOnce), ElementsAre(0));
  EXPECT_THAT(hands(WishPaid::kAfterDeal), ElementsAre(1, 0));
  EXPECT_THAT(hands(WishPaid::kOnRemoval), ElementsAre(0));
  EXPECT_EQ(FirstRound({.bags = 3, .wish_paid = WishPaid::kOnRemoval}, {1, 2, 1}).hand, 1 + 2);
}

TEST(TrayTrace, TellsOfTooFewPiecesTooManyAndAnEmptyBox) {
  const Trace too_few = TraceOf(RulesOf({}), std::vector{2, 2, 1});
  EXPECT_EQ(too_few.owed, 8);
  EXPECT_FALSE(too_few.rounds.back().settled);
  EXPECT_EQ(TraceOf(RulesOf({.bags = 2}), std::vector{2, 3, 4, 4}).surplus, 2);
  const Trace emptied =
      TraceOf(RulesOf({.colours = 2, .bags = 4, .box = 2}), std::vector{1, 2, 2, 1});
  EXPECT_EQ(emptied.lapsed, 2 + 2 + 5);
  EXPECT_EQ(emptied.owed, 0);
}

TEST(TrayGame, EqualsTheWrittenRulesAndItsOwnTrace) {
  for (const auto& [name, sheet] : VariedSheets()) {
    const Dealer dealer(RulesOf(sheet), kLongestGame);
    for (uint64_t trial = 0; trial < 500; ++trial) {
      std::vector<Piece> pieces;
      const Outcome outcome = dealer.Play(3, trial, &pieces);
      WrittenGame game{.hand = sheet.bags};
      int in_box = sheet.box ? *sheet.box * sheet.colours : kLongestGame;
      const auto next = [&] {
        const Piece piece = in_box > 0 ? pieces.at(game.opened) : kNoPiece;
        in_box -= piece > 0 ? 1 : 0;
        return piece;
      };
      while (game.hand > 0 && in_box > 0) PlayWrittenRound(sheet, next, game);
      ASSERT_EQ(outcome.bags, game.opened) << name << trial;
      ASSERT_EQ(outcome.events, game.events) << name << trial;
      const Trace trace = TraceOf(dealer.rules(), pieces);
      ASSERT_EQ(trace.received, game.opened);
      ASSERT_EQ(trace.lapsed, game.hand);
      ASSERT_EQ(trace.owed + trace.surplus, 0);
    }
  }
}

TEST(TrayRules, RefuseWhatCannotBePlayed) {
  EXPECT_THAT(Rules::Create({.colours = 1}), IsInvalid("colours", "2 to 100"));
  EXPECT_THAT(Rules::Create({.bags = 0}), IsInvalid("bags", "1 to 1000"));
  EXPECT_THAT(Rules::Create({.family = 101}), IsInvalid("family", "0 to 100"));
  EXPECT_THAT(Rules::Create({.hidden_chance = 1}), IsInvalid("hidden_chance", "below 1"));
  EXPECT_THAT(Rules::Create({.hidden_chance = Ratio(1, 2'000'000'000)}),
              IsInvalid("hidden_chance", "too fine"));
  EXPECT_THAT(Rules::Create({.weights = {1, 2}}), IsInvalid("weights", "2 for 9 colours"));
  EXPECT_THAT(Rules::Create({.colours = 2, .weights = {1, 0}}), IsInvalid("weights[1]", "above 0"));
  EXPECT_THAT(Rules::Create({.colours = 2, .weights = {1, kMaxShares}}),
              IsInvalid("weights", "too fine"));
  EXPECT_THAT(Rules::Create({.colours = 2, .weights = {1, 2}, .box = 9}),
              IsInvalid("weights", "either"));
  EXPECT_THAT(Rules::Create({.box = 1}), IsInvalid("box", "9 pieces, fewer than the 10"));
  EXPECT_THAT(Rules::Create({.box = 4000}), IsInvalid("box", "1 to 3333"));
}

}  // namespace
}  // namespace oddswright::tray
