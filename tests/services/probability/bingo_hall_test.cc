// A live room with a programme, cards that do not play, and claims.

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "oddswright/v1/bingo_room.pb.h"
#include "services/handler/handlers.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::IsInvalid;
using test::Must;
using ::testing::ElementsAre;

class BingoHallTest : public testing::Test {
 protected:
  absl::StatusOr<v1::WatchBingoRoomResponse> Send(const std::string& command) {
    return session_->Apply(test::Proto<v1::WatchBingoRoomRequest>(command));
  }

  // Cards 1 and 2 have the same top row, and 3 shares two of its numbers.
  void OpenWith(const std::string& prizes, const std::string& more = "") {
    Must(Send("open { programme { format { balls: 30 } price: '2' " + prizes + "} " + more + "}"));
    Must(Send(R"(add_cards { numbers: [1, 11, 21, 2, 12, 22, 3, 13, 23]
                             numbers: [1, 11, 21, 4, 14, 24, 5, 15, 25]
                             numbers: [1, 11, 26, 6, 16, 27, 7, 17, 28] })"));
  }

  // Each prize as "open", "waiting", "lapsed", or such as "call 3: 1 2, 5/1 each".
  std::vector<std::string> After(const std::string& command) {
    state_ = Must(Send(command)).state();
    std::vector<std::string> prizes;
    for (const v1::BingoPrizeStanding& prize : state_.prizes()) {
      std::string& text =
          prizes.emplace_back(std::array{"", "waiting", "open", "call ", "lapsed"}[prize.status()]);
      if (prize.status() != v1::BingoPrizeStanding::STATUS_WON) continue;
      text += std::to_string(prize.result().call()) + ":";
      for (const auto& winner : prize.result().winners()) text += " " + winner.id();
      const v1::ExactNumber& each = prize.result().amount_each();
      text += ", " + each.numerator() + "/" + each.denominator() + " each";
    }
    return prizes;
  }

  std::vector<std::string> AfterCalls(std::initializer_list<int> balls) {
    std::vector<std::string> prizes;
    for (const int ball : balls) prizes = After("call: " + std::to_string(ball));
    return prizes;
  }

  v1::BingoClaim ClaimOf(const std::string& id) {
    return Must(Send("claim: '" + id + "'")).claim();
  }
  const v1::BingoRoomState& state() const { return state_; }

 private:
  decltype(WatchBingoRoom({})) session_ = WatchBingoRoom({});
  v1::BingoRoomState state_;
};

constexpr char kRowAndJackpot[] = R"(
    prizes { name: "row" pattern { name: "row" } amount: "50%" }
    prizes { name: "jackpot" pattern { name: "row" } amount: "100" within: 3 }
    prizes { name: "near" pattern { name: "row" } amount: "0.25" to_go: 1 }
    prizes { name: "second" pattern { name: "row" } amount: "1" place: 2 })";

TEST_F(BingoHallTest, PaysEachWinnerItsPart) {
  OpenWith(kRowAndJackpot);
  EXPECT_THAT(AfterCalls({1, 11}), ElementsAre("open", "open", "open", "waiting"));
  EXPECT_THAT(AfterCalls({21}), ElementsAre("call 3: 1 2, 3/2 each", "call 3: 1 2, 50/1 each",
                                            "call 3: 3, 1/4 each", "open"));
  EXPECT_EQ(state().payout().value(), 103.25);
  EXPECT_EQ(state().sales().value(), 6);
  EXPECT_EQ(state().stage(), 3);
  ASSERT_EQ(state().prizes(3).leaders_size(), 1) << "the others have had their place";
  EXPECT_THAT(state().prizes(3).leaders(0).wanted_balls(), ElementsAre(26));
  EXPECT_EQ(ClaimOf("2").amount().value(), 51.5);
  EXPECT_EQ(AfterCalls({26})[3], "call 4: 3, 1/1 each");
  EXPECT_TRUE(state().game_over());
}

TEST_F(BingoHallTest, AProgressivePaysThisGamesContributionToo) {
  OpenWith("prizes { pattern { name: 'row' } amount: '100' progressive { contribution: '50%' } }");
  EXPECT_THAT(AfterCalls({1, 11, 21}), ElementsAre("call 3: 1 2, 103/2 each"));
}

TEST_F(BingoHallTest, AGameEndsWhenNothingMoreCanBePaid) {
  OpenWith(
      "prizes { pattern { name: 'row' } within: 3 } prizes { pattern { name: 'row' } place: 3 }");
  EXPECT_THAT(AfterCalls({1, 11, 30}), ElementsAre("lapsed", "waiting"));
  EXPECT_THAT(AfterCalls({21}), ElementsAre("lapsed", "waiting"));
  EXPECT_FALSE(state().results(0).paid());
  EXPECT_FALSE(ClaimOf("1").won());
  EXPECT_THAT(AfterCalls({26}), ElementsAre("lapsed", "lapsed"));
  EXPECT_TRUE(state().game_over());
}

TEST_F(BingoHallTest, ACardThatIsUnsoldOrVoidNeverPlayed) {
  OpenWith("prizes { pattern { name: 'row' } amount: '50%' }");
  After("sold: '2-3'");
  EXPECT_THAT(AfterCalls({1, 11, 21}), ElementsAre("call 3: 2, 2/1 each"));
  EXPECT_EQ(ClaimOf("1").status(), v1::BINGO_CARD_STATUS_UNSOLD);
  EXPECT_FALSE(ClaimOf("1").won());
  EXPECT_THAT(After("void_card: '2'"), ElementsAre("open"));
  EXPECT_THAT(state().void_cards(), ElementsAre("2"));
  EXPECT_THAT(state().to_go_counts(), ElementsAre(0, 1));
  EXPECT_THAT(AfterCalls({26}), ElementsAre("call 4: 3, 1/1 each"));
  EXPECT_THAT(After("restore_card: '2'"), ElementsAre("call 3: 2, 2/1 each"));
  EXPECT_THAT(After("sold: ''"), ElementsAre("call 3: 1 2, 3/2 each"));
}

TEST_F(BingoHallTest, PlaysOnUntilAClaimIsAccepted) {
  OpenWith(kRowAndJackpot, "play_on: true");
  EXPECT_THAT(AfterCalls({1, 11, 21}), ElementsAre("open", "open", "open", "waiting"));
  EXPECT_EQ(ClaimOf("1").stages(1).amount().value(), 100);
  EXPECT_THAT(AfterCalls({30, 26}), ElementsAre("open", "lapsed", "open", "waiting"));

  const v1::BingoClaim late = ClaimOf("1");
  EXPECT_TRUE(late.acceptable() && !late.won());
  EXPECT_TRUE(late.stages(0).claimable());
  EXPECT_EQ(late.stages(0).completed_on_call(), 3);
  EXPECT_FALSE(late.stages(1).claimable());

  EXPECT_EQ(After("accept { card_id: '1' }")[0], "call 5: 1, 3/1 each");
  EXPECT_THAT(Send("accept { card_id: '1' }"), IsInvalid("accept.card_id", "nothing to claim"));
  EXPECT_EQ(After("accept { card_id: '3' }")[0], "call 5: 1 3, 3/2 each");
  EXPECT_EQ(After("take_back {}")[0], "call 5: 1, 3/1 each");
  AfterCalls({29});
  EXPECT_THAT(After("accept { card_id: '2' }"),
              ElementsAre("call 5: 1, 3/1 each", "lapsed", "lapsed", "call 6: 2, 1/1 each"));
  EXPECT_TRUE(state().game_over());
  EXPECT_EQ(After("accept { card_id: '3' }")[3], "call 6: 2 3, 1/2 each");
  EXPECT_EQ(After("void_card: '1'")[0], "call 6: 2 3, 1/1 each");
}

TEST_F(BingoHallTest, AClaimMayBeForOnePrize) {
  OpenWith("prizes { pattern { name: 'row' } } prizes { pattern { name: 'column' } }",
           "play_on: true");
  AfterCalls({1, 11, 21, 2, 3});
  EXPECT_THAT(Send("accept { card_id: '2' prize: 1 }"), IsInvalid("accept.card_id", "that prize"));
  EXPECT_THAT(Send("accept { card_id: '2' prize: 2 }"), IsInvalid("accept.prize", "0 to 1"));
  EXPECT_THAT(After("accept { card_id: '1' prize: 1 }"),
              ElementsAre("open", "call 5: 1, 0/1 each"));
  After("void_card: '2'");
  EXPECT_THAT(Send("accept { card_id: '2' }"), IsInvalid("accept.card_id", "is void"));
}

// "11" is unmarked, "11@2" was marked on call 2, and "11@2!" wins.
std::vector<std::string> RowsOfClaim(const v1::BingoClaim& claim) {
  std::vector<std::string> rows;
  for (const v1::BingoClaim::Row& row : claim.rows()) {
    std::string& text = rows.emplace_back();
    for (const v1::BingoClaim::Cell& cell : row.cells()) {
      text += (text.empty() ? "" : " ") + std::to_string(cell.number());
      if (cell.has_marked_on_call()) text += "@" + std::to_string(cell.marked_on_call());
      if (cell.winning()) text += "!";
    }
  }
  return rows;
}

TEST_F(BingoHallTest, AClaimHasTheTicketAsItIsPrinted) {
  const auto opened =
      Must(Send("open { format { balls: 90 } stages { name: 'early-five' } }")).opened();
  EXPECT_EQ(opened.columns(8).first(), 80);
  Must(Send("add_cards { numbers: [1, 20, 40, 60, 80, 10, 30, 50, 70, 90, 2, 11, 21, 31, 41] }"));
  Must(
      Send("add_cards { numbers: [1, 2, 3, 10, 20, 30, 40, 50, 60, 70, 80, 81, 90, 12, 22] "
           "rows_unknown: true }"));
  AfterCalls({90, 11, 21, 31, 41});
  EXPECT_THAT(RowsOfClaim(ClaimOf("1")),
              ElementsAre("1 0 20 0 40 0 60 0 80", "0 10 0 30 0 50 0 70 90@1!",
                          "2 11@2! 21@3! 31@4! 41@5! 0 0 0 0"));
  EXPECT_EQ(state().results(0).winners(0).shapes(0).name(), "90");
  EXPECT_THAT(
      RowsOfClaim(ClaimOf("2")),
      ElementsAre("1 10 20 30 40 50 60 70 80", "2 12 22 0 0 0 0 0 81", "3 0 0 0 0 0 0 0 90@1"));
}

TEST_F(BingoHallTest, RefusesByField) {
  EXPECT_THAT(Send("open { programme { prizes {} } stages {} }"),
              IsInvalid("open.stages", "one or"));
  EXPECT_THAT(Send("open { programme { prizes { after: 'x' } } }"),
              IsInvalid("open.programme.prizes[0].after", "no prize is named"));
  std::string nine;
  for (const char* name : {"line", "row", "column", "x", "t", "l", "kite", "plus", "frame"}) {
    nine += std::string("prizes { pattern { name: '") + name + "' } }";
  }
  EXPECT_THAT(Send("open { programme {" + nine + "} }"),
              IsInvalid("open.programme.prizes", "is 8"));
  OpenWith("prizes {}");
  EXPECT_THAT(Send("accept { card_id: '1' }"), IsInvalid("accept", "play_on"));
  EXPECT_THAT(Send("sold: '1-4'"), IsInvalid("sold", "\"4\" is not the id"));
  EXPECT_THAT(Send("void_card: '9'"), IsInvalid("void_card", "is not the id"));
  EXPECT_THAT(Send("restore_card: '1'"), IsInvalid("restore_card", "not void"));
  After("void_card: '1'");
  EXPECT_THAT(Send("void_card: '1'"), IsInvalid("void_card", "already void"));
}

}  // namespace
}  // namespace oddswright::services
