#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include <string>
#include <vector>

#include "oddswright/v1/history.pb.h"
#include "oddswright/v1/live_table.pb.h"
#include "services/handler/handlers.h"
#include "tests/services/roadmap/logs.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::IsInvalid;
using test::Must;
using test::Proto;

absl::StatusOr<v1::AuditHistoryResponse> AuditOfBets(const std::vector<std::string>& messages) {
  const auto audit = AuditHistory({});
  for (const std::string& message : messages) {
    absl::Status status = audit->Add(Proto<v1::AuditHistoryRequest>(message));
    if (!status.ok()) return status;
  }
  return audit->Finish();
}

TEST(AuditedReturns, ListWrongPayoutsAndSkipBadRows) {
  const auto audit = Must(AuditOfBets({R"(
    settings { bets [{name: "banker"}, {name: "dragon-7"}, {name: "tie"}, {name: "panda-8"}] }
    chunk { winners: [WINNER_BANKER, WINNER_TIE, WINNER_BANKER, WINNER_PLAYER] lines: [2, 3, 4, 5]
            bad_rows { index: 1 }
            wagers { bet: "Banker" stakes: [100, 7, 0.5, 0] payouts: [200, 7, 0.97, 3] }
            wagers { bet: "dragon-7" stakes: [2, 7, 2, 2] payouts: [82, 7, 102, 0] } })"}));
  const v1::RunningReturn& banker = audit.running_returns(0);
  EXPECT_EQ(banker.hands(), 2);
  EXPECT_DOUBLE_EQ(banker.whole().net(), 100.47);
  EXPECT_EQ(banker.mispaid_hands(), 2);
  EXPECT_DOUBLE_EQ(banker.overpaid(), 8);
  EXPECT_EQ(audit.running_returns(1).overpaid(), 20);
  EXPECT_FALSE(audit.running_returns(2).real_stakes());
  EXPECT_EQ(audit.running_returns(2).whole().net(), -3);
  EXPECT_EQ(audit.running_returns(3).unsettled_hands(), 3);
  EXPECT_FALSE(audit.running_returns(3).whole().has_actual());
  std::vector<int64_t> lines;
  for (const v1::HandFault& fault : audit.faults()) {
    if (fault.kind() == v1::HandFault::KIND_PAYOUT) lines.push_back(fault.line());
  }
  EXPECT_THAT(lines, testing::ElementsAre(2, 4, 5));
}

TEST(AuditedReturns, KeepToRealStakesOnceAnyChunkHasThem) {
  const std::string plain = "chunk { winners: WINNER_TIE }";
  const auto audit =
      Must(AuditOfBets({"settings { bets { name: 'tie' } }" + plain,
                        "chunk { winners: WINNER_TIE wagers { bet: 'tie' stakes: 5 } }", plain}));
  EXPECT_EQ(audit.running_returns(0).hands(), 1);
  EXPECT_EQ(audit.running_returns(0).whole().net(), 40);
}

TEST(AuditedReturns, CountTowardsTheVerdict) {
  using Answer = v1::AuditHistoryResponse;
  const auto verdict = [](const std::string& bet, double stake_on_wins) {
    auto request = Proto<v1::AuditHistoryRequest>("settings { bets { name: '" + bet + "' } }");
    v1::HistoryChunk& chunk = *request.mutable_chunk() = test::FairLog(1, 100);
    v1::HistoryChunk::Wagers& wagers = *chunk.add_wagers();
    wagers.set_bet(bet);
    for (const int winner : chunk.winners())
      wagers.add_stakes(winner == v1::WINNER_PLAYER ? stake_on_wins : 10);
    const auto audit = AuditHistory({});
    Must(audit->Add(request));
    return Must(audit->Finish()).verdict();
  };
  EXPECT_EQ(verdict("player", 10), Answer::VERDICT_NOTHING_FOUND);
  EXPECT_EQ(verdict("player", 13), Answer::VERDICT_UNLIKELY_BY_CHANCE);
  EXPECT_EQ(verdict("panda-8", 10), Answer::VERDICT_TOO_LITTLE_DATA);
}

TEST(AuditedReturns, RefuseWagersThatDoNotFit) {
  const auto with = [](const std::string& wagers) {
    return AuditOfBets(
        {"settings { bets { name: 'tie' } } chunk { winners: WINNER_TIE " + wagers + "}"});
  };
  EXPECT_THAT(with("wagers { bet: 'big' stakes: 1 }"), IsInvalid("chunk.wagers[0].bet", "\"tie\""));
  EXPECT_THAT(with("wagers { bet: 'tie' payouts: 9 }"),
              IsInvalid("chunk.wagers[0].stakes", "0 stakes"));
  EXPECT_THAT(with("wagers { bet: 'tie' stakes: nan }"),
              IsInvalid("chunk.wagers[0].stakes[0]", "range"));
  EXPECT_THAT(with("wagers [{ bet: 'tie' stakes: 1 }, { bet: 'tie' stakes: 1 }]"),
              IsInvalid("chunk.wagers[1].bet", "twice"));
}

TEST(WatchedReturns, CarryOnFromShoeToShoeAsAnAuditFollowsThem) {
  // Insurance is offered only where banker's first two cards make 6.
  const std::string bets = R"(bets [{name: "banker"}, {name: "monkey-6"}, {
    name: "insurance" offered { banker { two_card_totals: 6 } }
    lines { when { winner: WINNER_PLAYER } pays { win: 2 } } }])";
  auto log = Proto<v1::AuditHistoryRequest>("settings { significance: 0.02 " + bets + "}");
  v1::WatchTableResponse last;
  int offers = 0;
  for (uint64_t shoe = 0; shoe < 3; ++shoe) {
    auto command = Proto<v1::WatchTableRequest>("start_shoe { watch_returns {} " + bets + "}");
    *command.mutable_start_shoe()->mutable_watch_returns()->mutable_earlier() =
        last.running_returns();
    const auto table = WatchTable({});
    Must(table->Apply(command));
    log.mutable_chunk()->add_shoe_starts(log.chunk().winners_size());
    for (const test::CardHand& hand : test::DealShoe(5, shoe)) {
      *command.mutable_add_hand() = test::RecordOf(hand);
      last = Must(table->Apply(command));
      test::Log(hand, *log.mutable_chunk());
      offers += (hand.banker[0].value() + hand.banker[1].value()) % 10 == 6;
    }
  }
  const auto audit = AuditHistory({});
  Must(audit->Add(log));
  const v1::AuditHistoryResponse audited = Must(audit->Finish());
  for (int i = 0; i < 3; ++i)
    EXPECT_THAT(last.running_returns(i), EqualsProto(audited.running_returns(i)));
  EXPECT_NEAR(last.running_returns(0).whole().net(), audited.returns(0).flat_return().net(), 1e-9);
  EXPECT_EQ(last.running_returns(2).hands(), offers);
}

class WatchedTable : public testing::Test {
 protected:
  absl::StatusOr<v1::WatchTableResponse> Send(const std::string& command) {
    return table_->Apply(Proto<v1::WatchTableRequest>(command));
  }

 private:
  std::unique_ptr<Session<v1::WatchTableRequest, v1::WatchTableResponse>> table_ = WatchTable({});
};

TEST_F(WatchedTable, WithdrawsAnAlarmWithTheHandThatRaisedIt) {
  Must(Send("start_shoe { bets { name: 'player' } watch_returns { real_stakes: true } }"));
  const std::string win = "{ winner: WINNER_PLAYER wagers { bet: 'player' stake: 10 payout: ";
  Must(Send("add_hand" + win + "20 } }"));
  const v1::RunningReturn slip = Must(Send("add_hand" + win + "2000 } }")).running_returns(0);
  EXPECT_THAT(slip.alarm(),
              EqualsProto(Proto<v1::RunningReturn::Alarm>("hands: 2 too_high: true")));
  EXPECT_GT(slip.whole().actual(), slip.whole().high());
  EXPECT_EQ(slip.overpaid(), 1980);
  EXPECT_EQ(Must(Send("add_hand { winner: WINNER_BANKER }")).running_returns(0).hands(), 2);
  const v1::RunningReturn mended =
      Must(Send("correct_hand { hand: 1 record " + win + "20 } } }")).running_returns(0);
  EXPECT_FALSE(mended.has_alarm());
  EXPECT_EQ(mended.whole().net(), 20);
  EXPECT_EQ(Must(Send("void_hand { hand: 0 }")).running_returns(0).staked(), 10);
}

TEST_F(WatchedTable, RefusesWhatItCouldOnlyGetWrong) {
  EXPECT_THAT(Send("add_hand { winner: WINNER_TIE wagers { bet: 'tie' stake: 1 } }"),
              IsInvalid("add_hand.wagers", "real_stakes"));
  EXPECT_THAT(Send("start_shoe { shoe { counts: [4,4,4,4,4,4,4,4,4,16] } watch_returns {} }"),
              IsInvalid("start_shoe.watch_returns.decks", "missing"));
  Must(
      Send("start_shoe { bets { name: 'player-pair' } bets { name: 'perfect-pair' } watch_returns "
           "{} }"));
  EXPECT_THAT(
      Send("add_hand { cards { player [{rank: 4}, {rank: 4}] banker [{rank: 4}, {rank: 5}] } }"),
      IsInvalid("add_hand.cards", "suits"));
  const v1::WatchTableResponse after = Must(Send("add_hand { winner: WINNER_TIE }"));
  EXPECT_EQ(after.outcomes().hands(), 1);
  EXPECT_EQ(after.running_returns(0).unsettled_hands(), 1);

  v1::RunningReturn earlier = after.running_returns(0);
  const auto carry_on = [&](const std::string& settings) {
    std::string text;
    EXPECT_TRUE(google::protobuf::TextFormat::PrintToString(earlier, &text));
    return Send("start_shoe { " + settings + " watch_returns { earlier { " + text + "} } }");
  };
  EXPECT_THAT(carry_on(""), IsInvalid("start_shoe.watch_returns.earlier", "1 for 3 bets"));
  EXPECT_THAT(carry_on("bets { name: 'tie' }"),
              IsInvalid("start_shoe.watch_returns.earlier[0].bet", "tie"));
  EXPECT_THAT(carry_on("bets { name: 'player-pair' } shoe { decks: 6 }"),
              IsInvalid("start_shoe.watch_returns.earlier[0].whole.exact", "afresh"));
  earlier.set_hands(5);
  EXPECT_THAT(carry_on("bets { name: 'player-pair' }"),
              IsInvalid("start_shoe.watch_returns.earlier[0]", "fit"));
}

}  // namespace
}  // namespace oddswright::services
