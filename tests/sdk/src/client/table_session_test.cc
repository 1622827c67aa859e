#include "oddswright/table_session.h"

#include <gmock/gmock.h>

#include <memory>
#include <random>
#include <utility>

#include "oddswright/embedded.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright {
namespace {

using test::Must;
using TableStream = Dialogue<v1::WatchTableRequest, v1::WatchTableResponse>;

// An embedded table whose next answer can be lost, after its command has been carried out.
class FlakyTableConnection : public Connection {
 public:
  absl::StatusOr<std::unique_ptr<TableStream>> WatchTable(const CallOptions& options) override {
    return std::make_unique<Stream>(Must(embedded_->WatchTable(options)), *this);
  }

  bool lose_next_answer = false;
  int commands = 0;

 private:
  class Stream : public TableStream {
   public:
    Stream(std::unique_ptr<TableStream> real, FlakyTableConnection& owner)
        : real_(std::move(real)), owner_(owner) {}

    absl::StatusOr<v1::WatchTableResponse> Exchange(const v1::WatchTableRequest& request) override {
      ++owner_.commands;
      absl::StatusOr<v1::WatchTableResponse> response = real_->Exchange(request);
      if (std::exchange(owner_.lose_next_answer, false)) return absl::UnavailableError("lost");
      return response;
    }

   private:
    std::unique_ptr<TableStream> real_;
    FlakyTableConnection& owner_;
  };

  std::shared_ptr<Connection> embedded_ = ConnectEmbedded();
};

class TableSessionTest : public testing::Test {
 protected:
  std::shared_ptr<FlakyTableConnection> connection = std::make_shared<FlakyTableConnection>();
  TableSession table{Client(connection, {.first_wait = {}, .longest_wait = {}})};
};

TEST_F(TableSessionTest, KeepsReturnsOverShoesAndReconnections) {
  const auto shoe = test::Proto<v1::WatchTableRequest::StartShoe>("watch_returns {}");
  for (int shoes = 1; shoes <= 3; ++shoes) {
    Must(table.NextShoe(shoe));
    connection->lose_next_answer = true;
    EXPECT_EQ(Must(table.AddHand(v1::WINNER_TIE)).running_returns(2).whole().net(), 8 * shoes);
  }
  EXPECT_EQ(Must(table.StartShoe(shoe)).running_returns(2).hands(), 0);
}

TEST_F(TableSessionTest, HasTheOneShotBoardAfterEveryHandCorrectionAndReconnection) {
  const Client one_shot(ConnectEmbedded());
  std::mt19937 random(1);
  v1::AnalyzeRoadmapRequest shoe;
  for (int step = 0; step < 600; ++step) {
    connection->lose_next_answer = random() % 5 == 0;
    v1::HandRecord record;
    record.set_winner(static_cast<v1::Winner>(1 + random() % 9 / 4));
    record.set_natural(random() % 3 == 0);
    const int choice = shoe.hands().empty() ? 9 : static_cast<int>(random() % 10);
    const int hand = choice < 2 ? static_cast<int>(random() % shoe.hands_size()) : 0;
    if (step % 100 == 99) {
      Must(table.StartShoe());
      shoe.Clear();
    } else if (choice == 0) {
      Must(table.VoidHand(hand));
      shoe.mutable_hands()->DeleteSubrange(hand, 1);
    } else if (choice == 1) {
      Must(table.CorrectHand(hand, *shoe.mutable_hands(hand) = record));
    } else {
      Must(table.AddHand(*shoe.add_hands() = record));
    }
    v1::AnalyzeRoadmapResponse expected = Must(one_shot.AnalyzeRoadmap(shoe));
    expected.clear_pattern_minimums();
    expected.clear_decks();
    ASSERT_EQ(table.board().SerializeAsString(), expected.SerializeAsString()) << "step " << step;
  }
}

TEST_F(TableSessionTest, ReplaysOnlyThePresentShoeAndNoRefusedCommand) {
  for (int i = 0; i < 10; ++i) Must(table.AddHand(v1::WINNER_BANKER));
  Must(table.StartShoe());
  Must(table.DiscardCards({test::Proto<v1::PlayingCard>("rank: 9")}));
  EXPECT_THAT(table.VoidHand(3), test::IsInvalid("void_hand.hand", "3"));

  connection->commands = 0;
  connection->lose_next_answer = true;
  EXPECT_EQ(
      Must(table.DiscardCards({test::Proto<v1::PlayingCard>("rank: 1")})).next_hand().cards_left(),
      414);
  EXPECT_EQ(connection->commands, 4);  // The lost one, the two replayed, and the lost one again.
}

}  // namespace
}  // namespace oddswright
