#include <gmock/gmock.h>

#include <bit>
#include <string>
#include <utility>

#include "core/random/stream.h"
#include "oddswright/v1/bingo_odds.pb.h"
#include "services/convert/bingo.h"
#include "services/handler/handlers.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::FractionText;
using test::IsInvalid;
using test::Must;
using OddsResponse = v1::CalculateBingoOddsResponse;

absl::StatusOr<OddsResponse> BingoOdds(const std::string& request,
                                       const CallContext& context = {}) {
  return CalculateBingoOdds(test::Proto<v1::CalculateBingoOddsRequest>(request), context);
}

TEST(BingoOddsTest, AnEmptyRequestIsALineOnOneCard) {
  const OddsResponse response = Must(BingoOdds(""));
  EXPECT_EQ(response.format().balls(), 75);
  EXPECT_EQ(response.pattern().name(), "line");
  EXPECT_EQ(response.pattern().shapes(1).picture(), "...../XXXXX/...../...../.....");
  EXPECT_EQ(FractionText(response.one_card().mean()), "8491934/205275");
  EXPECT_FALSE(response.has_room());
  EXPECT_EQ(Must(BingoOdds("format { balls: 30 }")).pattern().name(), "coverall");
}

TEST(BingoOddsTest, APresetIsOnlyANameForItsData) {
  for (const v1::BingoPreset& preset : BingoPresets()) {
    v1::CalculateBingoOddsRequest request;
    *request.mutable_format() = preset.format();
    *request.mutable_pattern() = preset.pattern();
    const OddsResponse from_data = Must(CalculateBingoOdds(request, {}));
    request.mutable_pattern()->clear_shapes();
    request.mutable_pattern()->clear_at_least();
    EXPECT_THAT(Must(CalculateBingoOdds(request, {})), EqualsProto(from_data));
  }
}

TEST(BingoOddsTest, MovingPicturesAndCountsMakeTheNamedPatterns) {
  const auto mean = [](const std::string& pattern) {
    return FractionText(Must(BingoOdds("pattern {" + pattern + "}")).one_card().mean());
  };
  EXPECT_EQ(mean("shapes { picture: 'XXX/XXX/XXX' anywhere: true }"), "308851/5355");
  EXPECT_EQ(mean("name: 'line' at_least: 2"), "37461154/752675");
  EXPECT_EQ(mean("shapes { picture: 'XXXXX' rotate: true anywhere: true } "
                 "shapes { picture: 'X..../.X.../..X../...X./....X' rotate: true }"),
            "8491934/205275");
}

TEST(BingoOddsTest, AnyPictureIsPricedAsDrawn) {
  RandomStream stream(1, 0, 0);
  for (int drawing = 0; drawing < 74; ++drawing) {
    const bingo::CellMask cells = 1 | stream.Below(bingo::Format().AllCells());
    const std::string picture = PictureOf(bingo::Format(), cells);
    const OddsResponse response =
        Must(BingoOdds("pattern { shapes { picture: '" + picture + "' } }"));
    // The last of n given balls comes, on average, on call 76 n / (n + 1).
    const int numbers = std::popcount(cells & ~bingo::CellBit(12));
    EXPECT_DOUBLE_EQ(response.one_card().mean().value(), 76.0 * numbers / (numbers + 1)) << picture;
    EXPECT_EQ(response.pattern().shapes(0).picture(), picture);
  }
}

TEST(BingoOddsTest, PricesARoom) {
  const v1::BingoRoomOdds room = Must(BingoOdds(R"(
      cards: 10000 my_cards: 10000 include_winner_counts: true quantiles: [0, 0.35, 1] card_price: "0.5"
      prizes { amount: "1000" last_call: 7 } prizes { amount: "2.5" first_call: 8 })"))
                                     .room();
  constexpr double kByCall7 = 0.34977877918924527;
  EXPECT_EQ(room.calls(3).call(), 7);
  EXPECT_NEAR(room.calls(3).at_most(), kByCall7, 1e-12);
  EXPECT_NEAR(room.calls(3).approximate_at_most(), 0.71, 0.005);
  EXPECT_EQ(room.median(), 8);
  EXPECT_EQ(room.quantiles(0).value(), 4);
  EXPECT_EQ(room.quantiles(1).value(), 8);
  EXPECT_EQ(room.quantiles(2).value(), 71);
  EXPECT_NEAR(room.winner_counts().chances(0), 0.20374507839007247, 1e-12);
  EXPECT_NEAR(room.player().sole_win_chance(), 1, 1e-12);
  EXPECT_EQ(FractionText(room.player().expected_share()), "1");
  EXPECT_NEAR(room.payout().prizes(1).chance(), 1 - kByCall7, 1e-12);
  EXPECT_NEAR(room.payout().return_to_player(), (1000 * kByCall7 + 2.5 * (1 - kByCall7)) / 5000,
              1e-12);
}

TEST(BingoOddsTest, EndsAHouseWhenAStripMustHaveOne) {
  const std::string rules = R"(
      format { balls: 90 ticket_columns: TICKET_COLUMNS_TENS_LAST }
      pattern { name: "line" at_least: 3 } quantiles: 1 )";
  for (const auto& [room, last] :
       {std::pair{"cards: 2", 89}, {"cards: 13", 85}, {"cards: 13 single_tickets: true", 90}}) {
    const v1::BingoRoomOdds odds = Must(BingoOdds(rules + room)).room();
    EXPECT_EQ(odds.single_tickets(), last == 90);
    EXPECT_EQ(odds.quantiles(0).value(), last);
    EXPECT_EQ(odds.calls().rbegin()->call(), last);
    EXPECT_GT(odds.calls().rbegin()->chance(), 0);
    EXPECT_EQ(odds.calls().rbegin()->at_most(), 1);
  }
}

TEST(BingoOddsTest, PricesAnyPatternOnOneTicket) {
  const v1::BingoRoomOdds room = Must(BingoOdds(R"(
      format { balls: 90 } cards: 1 my_cards: 1 include_winner_counts: true card_price: "2"
      prizes { amount: "1000000" last_call: 5 })"))
                                     .room();
  // The first five calls are one of its three rows, of C(90, 5) sets.
  EXPECT_DOUBLE_EQ(room.payout().return_to_player(), 1e6 * 3 / 43'949'268 / 2);
  EXPECT_EQ(room.calls().rbegin()->call(), 88);
  EXPECT_THAT(room.winner_counts().chances(), testing::ElementsAre(1));
  EXPECT_EQ(room.player().sole_win_chance(), 1);
}

TEST(BingoOddsTest, BadPatternsNameTheirField) {
  EXPECT_THAT(BingoOdds("pattern { name: 'lion' }"),
              IsInvalid("pattern.name", "choose from line, "));
  EXPECT_THAT(BingoOdds("pattern { shapes {} }"),
              IsInvalid("pattern.shapes[0].picture", "is empty"));
  EXPECT_THAT(
      BingoOdds("pattern { shapes { picture: 'XX' anywhere: true } shapes { picture: 'XX' } }"),
      IsInvalid("pattern.shapes[1].picture", "5 rows of 5"));
  EXPECT_THAT(BingoOdds("pattern { name: 'row' at_least: 6 }"),
              IsInvalid("pattern.at_least", "1 to 5"));
  EXPECT_THAT(BingoOdds("pattern { name: 'two-lines' at_least: 3 }"),
              IsInvalid("pattern.at_least", "contradicts"));
  EXPECT_THAT(BingoOdds("pattern { name: 'six-pack' } include_subset_classes: true"),
              IsInvalid("include_subset_classes", "16"));
  EXPECT_THAT(BingoOdds("format { balls: 0 }"), IsInvalid("format.balls", "75, 80, 30 or 90"));
  EXPECT_THAT(BingoOdds("format { balls: 90 ticket_columns: 7 }"),
              IsInvalid("format.ticket_columns", "7 is unknown"));
  EXPECT_THAT(BingoOdds("quantiles: nan"), IsInvalid("quantiles[0]", "0 to 1"));
}

TEST(BingoOddsTest, BadRoomsNameTheirField) {
  EXPECT_THAT(BingoOdds("cards: 0"), IsInvalid("cards", "1 to 10000000"));
  EXPECT_THAT(BingoOdds("cards: 10000001"), IsInvalid("cards", "1 to 10000000"));
  EXPECT_THAT(BingoOdds("cards: 5 my_cards: 6"), IsInvalid("my_cards", "6 is out of range"));
  EXPECT_THAT(BingoOdds("my_cards: 6"), IsInvalid("my_cards", "give the number of cards"));
  EXPECT_THAT(BingoOdds("format { balls: 90 } cards: 6"), IsInvalid("cards", "are simulated"));
  EXPECT_THAT(BingoOdds("cards: 6 single_tickets: true"), IsInvalid("single_tickets", "90 balls"));
  EXPECT_THAT(BingoOdds("format { balls: 90 } single_tickets: true"),
              IsInvalid("single_tickets", "give the number of cards"));
  EXPECT_THAT(BingoOdds("format { balls: 90 } cards: 1 include_one_to_go: true"),
              IsInvalid("include_one_to_go", "not for 90"));
  EXPECT_THAT(BingoOdds("cards: 5 prizes { amount: '-1' }"),
              IsInvalid("prizes[0].amount", "-1 is out"));
  EXPECT_THAT(BingoOdds("cards: 5 prizes { amount: '1/0' }"),
              IsInvalid("prizes[0].amount", "number"));
  EXPECT_THAT(BingoOdds("cards: 5 prizes { amount: '1' last_call: 76 }"),
              IsInvalid("prizes[0].last_call", "1 to 75"));
  EXPECT_THAT(BingoOdds("cards: 5 prizes { amount: '1' } card_price: '0'"),
              IsInvalid("card_price", "0 is out of range"));
  EXPECT_THAT(BingoOdds("cards: 5 card_price: '1'"), IsInvalid("card_price", "needs prizes"));
}

TEST(BingoOddsTest, TheLimitOnShapesCountsEveryPlace) {
  const std::string request =
      "pattern { shapes { picture: 'XXX/XXX' rotate: true anywhere: true }}";
  EXPECT_TRUE(BingoOdds(request, {.limits = {.pattern_shapes = 24}}).ok());
  EXPECT_THAT(BingoOdds(request, {.limits = {.pattern_shapes = 23}}),
              IsInvalid("pattern.shapes", "the limit is 23"));
}

}  // namespace
}  // namespace oddswright::services
