#include <gmock/gmock.h>

#include <string>

#include "oddswright/v1/bingo_room.pb.h"
#include "services/handler/handlers.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::IsInvalid;
using test::Must;
using test::Proto;
using RoomResponse = v1::WatchBingoRoomResponse;

class BingoRoomTest : public testing::Test {
 protected:
  absl::StatusOr<RoomResponse> Send(const std::string& command) {
    return session_->Apply(Proto<v1::WatchBingoRoomRequest>(command));
  }

  void OpenWithTwoCards(const std::string& stages) {
    Must(Send("open { format { balls: 30 } " + stages + "}"));
    Must(Send(R"(add_cards { numbers: [1, 11, 21, 2, 12, 22, 3, 13, 23]
                             numbers: [4, 11, 24, 5, 14, 25, 6, 15, 26]
                             ids: ["a", "b"] owners: ["Ada", "Bo"] })"));
  }

  v1::BingoRoomState CallAll(std::initializer_list<int> balls) {
    RoomResponse last;
    for (const int ball : balls) last = Must(Send("call: " + std::to_string(ball)));
    return last.state();
  }

 private:
  decltype(WatchBingoRoom({})) session_ = WatchBingoRoom({.limits = {.cards = 4}});
};

TEST_F(BingoRoomTest, ReportsTheLeaderAndTheBallsThatEndTheGame) {
  OpenWithTwoCards("stages { name: 'line' }");
  Must(Send("view { leaders: 1 nearest_shapes: 1 within_calls: 1 }"));
  v1::BingoRoomState state = CallAll({1, 11});
  EXPECT_EQ(state.prizes(0).leaders(0).id(), "a");
  state.clear_prizes();
  EXPECT_THAT(state, EqualsProto(Proto<v1::BingoRoomState>(R"(
      cards_in_play: 2 payout { numerator: "0" denominator: "1" }
      calls: [1, 11] to_go_counts: [0, 1, 1] ending_balls { ball: 21 winners: 1 }
      ending_chance { numerator: "1" denominator: "28" value: 0.03571428571428571 }
      leaders {
        id: "a" owner: "Ada" to_go: 1 wanted_balls: 21 status: BINGO_CARD_STATUS_IN_PLAY
        nearest_shapes { index: 0 name: "row 1" missing_balls: 21 }
        chances { within_calls: 1
                  chance { numerator: "1" denominator: "28" value: 0.03571428571428571 } }
      })")));
}

TEST_F(BingoRoomTest, OneBallCanEndTwoStagesAndBeTakenBack) {
  OpenWithTwoCards("stages { name: 'line' } stages { name: 'two-lines' } stages {}");
  const v1::BingoRoomState before = CallAll({11, 21, 2, 3});
  const v1::BingoRoomState after = CallAll({1});
  ASSERT_EQ(after.results_size(), 2);
  EXPECT_THAT(after.results(1), EqualsProto(Proto<v1::BingoStageResult>(R"(
      stage: 1 call: 5 winner_count: 1 paid: true amount_each { numerator: "0" denominator: "1" }
      winners { id: "a" owner: "Ada" shapes { name: "row 1" } shapes { index: 3 name: "column 1" } }
      )")));
  EXPECT_EQ(after.stage(), 2);
  EXPECT_THAT(Must(Send("take_back {}")).state(), EqualsProto(before));
}

TEST_F(BingoRoomTest, AClaimCanComeTooLate) {
  OpenWithTwoCards("stages { name: 'line' } stages { name: 'coverall' }");
  CallAll({1, 11, 21, 4, 24});
  v1::BingoClaim claim = Must(Send("claim: 'b'")).claim();
  claim.clear_rows();
  EXPECT_THAT(claim, EqualsProto(Proto<v1::BingoClaim>(R"(
      id: "b" owner: "Bo" status: BINGO_CARD_STATUS_IN_PLAY call_count: 5
      amount { numerator: "0" denominator: "1" }
      stages { status: STATUS_WON ended_on_call: 3 completed_on_call: 5 shapes { name: "row 1" } }
      stages { status: STATUS_OPEN to_go: 6 })")));
  EXPECT_TRUE(Must(Send("claim: 'a'")).claim().won());
}

TEST_F(BingoRoomTest, ARefusedCallChangesNothing) {
  OpenWithTwoCards("stages { name: 'line' }");
  EXPECT_THAT(Send("take_back {}"), IsInvalid("take_back", "no ball has been called"));
  const v1::BingoRoomState state = CallAll({1, 11});
  EXPECT_THAT(Send("call: 31"), IsInvalid("call", "31 is out of range; it must be 1 to 30"));
  EXPECT_THAT(Send("call: 0"), IsInvalid("call", "0 is out of range"));
  EXPECT_THAT(Send("call: 11"), IsInvalid("call", "already called, on call 2"));
  EXPECT_THAT(Send("claim: 'c'"), IsInvalid("claim", "\"c\" is not the id"));
  EXPECT_THAT(Send("view { leaders: 101 }"), IsInvalid("view.leaders", "0 to 100"));
  EXPECT_THAT(Send("view { within_calls: 0 }"), IsInvalid("view.within_calls[0]", "1 to 30"));
  EXPECT_THAT(Send("add_cards { numbers: [1, 11, 21, 2, 12, 22, 3, 13, 23] ids: 'c' }"),
              IsInvalid("add_cards", "before the first call"));
  EXPECT_THAT(Send("view { card_ids: 'c' }"), IsInvalid("view.card_ids[0]", "is not the id"));
  EXPECT_THAT(Send("open {}"), IsInvalid("open", "already open"));
  EXPECT_THAT(Send(""), IsInvalid("command", "none is set"));
  EXPECT_THAT(Must(Send("view {}")).state(), EqualsProto(state));

  EXPECT_TRUE(CallAll({21}).game_over());
  EXPECT_THAT(Send("call: 5"), IsInvalid("call", "the game ended on call 3"));
}

TEST_F(BingoRoomTest, ARefusedChunkAddsNoCard) {
  OpenWithTwoCards("");
  const std::string good = "numbers: [1, 11, 21, 2, 12, 22, 3, 13, 23] ";
  EXPECT_THAT(Send("add_cards {" + good + "numbers: [1, 11, 21, 1, 12, 22, 3, 13, 23] }"),
              IsInvalid("add_cards.numbers[12]", "on card \"4\", row 2, column 1 is 1, but so is"));
  EXPECT_THAT(Send("add_cards {" + good + good + "ids: ['c', 'a'] }"),
              IsInvalid("add_cards.ids[1]", "already the id of card number 1"));
  EXPECT_THAT(Send("add_cards {" + good + "ids: ['c', 'd'] }"),
              IsInvalid("add_cards.ids", "2 for 1 cards"));
  EXPECT_THAT(Send("add_cards { numbers: 1 }"), IsInvalid("add_cards.numbers", "not whole cards"));
  EXPECT_THAT(Send("add_cards {" + good + good + good + "}"),
              IsInvalid("add_cards.numbers", "5 cards are too many; the limit is 4"));
  EXPECT_EQ(Must(Send("add_cards {" + good + "ids: 'c' }")).cards_added().room_cards(), 3);
}

TEST_F(BingoRoomTest, NeedsOpeningAndThenCards) {
  EXPECT_THAT(Send("call: 1"), IsInvalid("open", "the first command must open it"));
  EXPECT_THAT(Send("open { stages {} stages { name: 'lion' } }"),
              IsInvalid("open.stages[1].name", "lion"));
  EXPECT_EQ(Must(Send("open { format { balls: 80 } }")).opened().stages(0).name(), "line");
  EXPECT_THAT(Send("call: 1"), IsInvalid("call", "no cards"));
  EXPECT_EQ(Must(Send("view {}")).state().leaders_size(), 0);
}

constexpr char kTicketWithoutRows[] =
    "add_cards { numbers: [2, 1, 3, 10, 20, 30, 40, 50, 60, 70, 80, 81, 90, 11, 21] "
    "rows_unknown: true }";

TEST_F(BingoRoomTest, ATicketWithoutRowsCannotPlayALine) {
  Must(Send("open { format { balls: 90 } stages { name: 'coverall' } stages { name: 'line' } }"));
  EXPECT_THAT(Send(kTicketWithoutRows), IsInvalid("add_cards.rows_unknown", "only a full house"));
}

TEST_F(BingoRoomTest, ATicketWithoutRowsPlaysAFullHouse) {
  Must(Send("open { format { balls: 90 } stages { name: 'full-house' } }"));
  Must(Send(kTicketWithoutRows));
  EXPECT_FALSE(CallAll({1, 2, 3, 10, 11, 20, 21, 30, 40, 50, 60, 70, 80, 81}).game_over());
  EXPECT_TRUE(CallAll({90}).game_over());
}

}  // namespace
}  // namespace oddswright::services
