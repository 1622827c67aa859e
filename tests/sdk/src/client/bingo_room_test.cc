#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/bingo/cards/random_card.h"
#include "oddswright/bingo_room.h"
#include "oddswright/embedded.h"
#include "tests/sdk/src/client/naive_room.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright {
namespace {

using test::IsInvalid;
using test::Must;
using test::Proto;
using Request = v1::WatchBingoRoomRequest;
using Response = v1::WatchBingoRoomResponse;
using Stream = std::unique_ptr<Dialogue<Request, Response>>;

constexpr int kCards = 24;

// Loses the stream at every 29th new command, in turn before and after the server has seen it.
class FlakyRoomConnection : public Connection {
 public:
  absl::StatusOr<Stream> WatchBingoRoom(const CallOptions& options) override {
    return std::make_unique<FlakyStream>(*this, Must(real_->WatchBingoRoom(options)));
  }

  int losses() const { return losses_; }

 private:
  class FlakyStream : public Dialogue<Request, Response> {
   public:
    FlakyStream(FlakyRoomConnection& connection, Stream real)
        : connection_(connection), real_(std::move(real)) {}

    absl::StatusOr<Response> Exchange(const Request& request) override {
      if (request.sequence() <= connection_.last_lost_ || request.sequence() % 29 != 0) {
        return real_->Exchange(request);
      }
      connection_.last_lost_ = request.sequence();
      if (++connection_.losses_ % 2 == 0) Must(real_->Exchange(request));
      return absl::UnavailableError("lost");
    }

   private:
    FlakyRoomConnection& connection_;
    Stream real_;
  };

  std::shared_ptr<Connection> real_ = ConnectEmbedded();
  uint64_t last_lost_ = 0;
  int losses_ = 0;
};

v1::BingoCards DealCards(const v1::BingoFormat& proto, RandomStream& stream) {
  const bingo::Format format = Must(bingo::Format::Create(proto.balls(), proto.free_cell()));
  v1::BingoCards cards;
  for (int i = 0; i < kCards; ++i) {
    const bingo::Card card = DealCard(format, stream);
    for (int cell = 0; cell < format.cells(); ++cell) cards.add_numbers(card.number(cell));
    cards.add_ids("card " + std::to_string(i));
    cards.add_owners("owner " + std::to_string(i / 6));
  }
  return cards;
}

// The model does not name shapes, and knows nothing of money or of cards that do not play.
std::string Differences(const google::protobuf::Message& model,
                        const google::protobuf::Message& actual) {
  std::string differences;
  {
    google::protobuf::util::MessageDifferencer differencer;
    for (const std::string field :
         {"CardShape.name", "RoomState.prizes", "RoomState.cards_in_play", "RoomState.payout",
          "StageResult.paid", "StageResult.amount_each", "CardOutlook.status", "Claim.rows",
          "Claim.status", "Claim.amount", "Claim.call_count", "Claim.Stage.status",
          "Claim.Stage.amount"}) {
      differencer.IgnoreField(
          model.GetDescriptor()->file()->pool()->FindFieldByName("oddswright.v1.Bingo" + field));
    }
    differencer.ReportDifferencesToString(&differences);
    if (differencer.Compare(model, actual)) return "";
  }
  return differences;
}

TEST(BingoRoomStreamTest, ARetriedCommandCountsOnce) {
  const std::shared_ptr<Connection> connection = ConnectEmbedded();
  const Stream stream = Must(connection->WatchBingoRoom({}));
  const auto send = [&](const std::string& text) {
    return Must(stream->Exchange(Proto<Request>(text)));
  };
  send("sequence: 1 open { format { balls: 30 } }");
  send("sequence: 2 add_cards { numbers: [1, 11, 21, 2, 12, 22, 3, 13, 23] }");
  send("sequence: 3 call: 1");
  send("sequence: 4 call: 2");
  send("sequence: 5 take_back {}");
  EXPECT_TRUE(send("sequence: 5 take_back {}").receipt().repeated());
  EXPECT_THAT(send("sequence: 6 call: 3").state().calls(), testing::ElementsAre(1, 3));
}

TEST(BingoRoomStreamTest, ALostRoomGetsBackItsSalesVoidCardsAndClaims) {
  const auto connection = std::make_shared<FlakyRoomConnection>();
  BingoRoom flaky{Client(connection, {.first_wait = {}})};
  BingoRoom steady{Client(ConnectEmbedded())};
  const auto game = Proto<Request::Open>(R"(play_on: true programme {
      format { balls: 90 } price: "1"
      prizes { pattern { name: "early-five" } amount: "10%" }
      prizes { pattern { name: "line" } amount: "20%" }
      prizes { pattern { name: "full-house" } place: 10 } })");
  RandomStream stream(7, 0, 0);
  const v1::BingoCards cards = DealCards(game.programme().format(), stream);
  for (BingoRoom* room : {&flaky, &steady}) {
    Must(room->Open(game));
    Must(room->AddCards(cards));
  }
  std::array<int, 8> carried_out{};
  for (int step = 0; step < 600; ++step) {
    const uint32_t choice = stream.Below(carried_out.size());
    const std::string& id = cards.ids(static_cast<int>(stream.Below(kCards)));
    const int ball = 1 + static_cast<int>(stream.Below(90));
    const auto send = [&](BingoRoom& room) {
      return choice == 0   ? room.SetSold("card 0-" + id)
             : choice == 1 ? room.VoidCard(id)
             : choice == 2 ? room.RestoreCard(id)
             : choice == 3 ? room.Accept(id)
             : choice == 4 ? room.TakeBack()
                           : room.Call(ball);
    };
    const absl::StatusOr<v1::BingoRoomState> expected = send(steady);
    const absl::StatusOr<v1::BingoRoomState> state = send(flaky);
    ASSERT_EQ(state.status().message(), expected.status().message());
    if (!expected.ok()) continue;
    ASSERT_THAT(*state, test::EqualsProto(*expected)) << step;
    ++carried_out[choice];
  }
  EXPECT_THAT(carried_out, testing::Each(testing::Gt(2)));
  EXPECT_GT(connection->losses(), 10);
}

class BingoRoomTest : public testing::TestWithParam<const char*> {
 protected:
  // A take-back, a repeated ball, or most often a new one.
  v1::BingoRoomState Move(int balls) {
    const uint32_t choice = stream_.Below(10);
    if (choice == 0 && !calls_.empty()) return TakeBack();
    if (choice == 1 && !calls_.empty()) {
      EXPECT_THAT(room_.Call(calls_.front()), IsInvalid("call", "already called"));
    }
    int ball = 0;
    do {
      ball = 1 + static_cast<int>(stream_.Below(balls));
    } while (std::count(calls_.begin(), calls_.end(), ball) > 0);
    calls_.push_back(ball);
    return Must(room_.Call(ball));
  }

  v1::BingoRoomState TakeBack() {
    calls_.pop_back();
    return Must(room_.TakeBack());
  }

  std::shared_ptr<FlakyRoomConnection> connection_ = std::make_shared<FlakyRoomConnection>();
  BingoRoom room_{Client(connection_, {.first_wait = {}})};
  RandomStream stream_{7, std::string(GetParam()).size(), 0};
  std::vector<int> calls_;
};

TEST_P(BingoRoomTest, EqualsTheNaiveModelAfterEveryBall) {
  const Response::Opened game = Must(room_.Open(Proto<Request::Open>(GetParam())));
  const v1::BingoCards cards = DealCards(game.format(), stream_);
  Must(room_.AddCards(cards));
  const test::NaiveRoom model(game, cards);
  const auto view = Proto<v1::BingoRoomView>(
      "leaders: 3 card_ids: 'card 5' nearest_shapes: 2 within_calls: [1, 2]");

  v1::BingoRoomState state = Must(room_.SetView(view));
  bool undo_a_win = true;  // Every other win is taken back.
  while (true) {
    ASSERT_EQ(Differences(model.State(calls_, view), state), "");
    const int card = static_cast<int>(stream_.Below(kCards));
    ASSERT_EQ(Differences(model.Claim(calls_, card), Must(room_.Claim(cards.ids(card)))), "");
    if (!state.results().empty() && std::exchange(undo_a_win, !undo_a_win)) {
      state = TakeBack();
    } else if (state.game_over()) {
      break;
    } else {
      state = Move(game.format().balls());
    }
  }
  for (int card = 0; card < kCards; ++card) {
    EXPECT_EQ(Differences(model.Claim(calls_, card), Must(room_.Claim(cards.ids(card)))), "");
  }
  EXPECT_GT(connection_->losses(), 0);
}

INSTANTIATE_TEST_SUITE_P(
    Games, BingoRoomTest,
    testing::Values(
        "stages { name: 'line' } stages { name: 'two-lines' } stages { name: 'coverall' }",
        "format { free_cell: false } stages { name: 'six-pack' }",
        "format { balls: 80 } stages { name: 'corners' } stages { name: 'line' } "
        "stages { name: 'two-lines' }",
        "format { balls: 30 } stages { name: 'line' } stages { name: 'x' } stages {}",
        "format { balls: 30 free_cell: true } stages { name: 'two-lines' } stages {}",
        "format { balls: 90 } stages {} stages { name: 'two-lines' } stages { name: 'coverall' }"));

}  // namespace
}  // namespace oddswright
