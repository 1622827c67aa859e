#include "services/handler/sequencer.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "oddswright/v1/live_table.pb.h"
#include "services/handler/handlers.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

constexpr char kAddHand[] = " add_hand { winner: WINNER_BANKER }";

// The receipts of a new table's stream for these commands, each of which follows "sequence: ".
std::vector<v1::CommandReceipt> ReceiptsFor(const std::vector<std::string>& commands) {
  Sequencer table(WatchTable({}));
  std::vector<v1::CommandReceipt> receipts;
  receipts.reserve(commands.size());
  for (const std::string& command : commands) {
    receipts.push_back(
        test::Must(table.Answer(test::Proto<v1::WatchTableRequest>("sequence: " + command)))
            .receipt());
  }
  return receipts;
}

TEST(Sequencer, WarnsOnceOfAStreamThatBeginsInMidShoe) {
  const std::string hand = kAddHand;
  const auto receipts = ReceiptsFor({"41 void_hand {}", "42" + hand, "43" + hand});
  EXPECT_FALSE(receipts[1].has_rejection());
  EXPECT_THAT(receipts[1].warning(), testing::HasSubstr("began at command 41"));
  EXPECT_EQ(receipts[2].warning(), "");

  EXPECT_EQ(ReceiptsFor({"1" + hand})[0].warning(), "");
  EXPECT_EQ(ReceiptsFor({"41 start_shoe {}"})[0].warning(), "");
  EXPECT_EQ(ReceiptsFor({"1 void_hand {}", "2" + hand})[1].warning(), "");
}

TEST(Sequencer, LeavesARefusedCommandsNumberFree) {
  const std::string hand = kAddHand;
  const auto receipts =
      ReceiptsFor({"1" + hand, "2 void_hand { hand: 9 }", "2" + hand, "2" + hand});
  EXPECT_TRUE(receipts[1].has_rejection());
  EXPECT_THAT(receipts[2], test::EqualsProto(test::Proto<v1::CommandReceipt>("sequence: 2")));
  EXPECT_TRUE(receipts[3].repeated());
}

}  // namespace
}  // namespace oddswright::services
