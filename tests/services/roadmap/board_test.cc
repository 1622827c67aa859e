// AnalyzeRoadmap and WatchTable.

#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "core/baccarat/odds/winners.h"
#include "core/random/stream.h"
#include "oddswright/v1/live_table.pb.h"
#include "oddswright/v1/roadmap.pb.h"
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

absl::StatusOr<v1::AnalyzeRoadmapResponse> Analyze(const std::string& request) {
  return AnalyzeRoadmap(Proto<v1::AnalyzeRoadmapRequest>(request), {});
}

// Player has a pair of fours, a natural 8, against banker's 5.
constexpr char kNaturalPair[] =
    "cards { player { rank: 4 } player { rank: 4 } banker { rank: 5 } banker { rank: 13 } }";

TEST(AnalyzeRoadmap, MarksEachCellFromItsHand) {
  const auto board = Must(Analyze(
      fmt::format("hands {{ winner: WINNER_TIE }} hands {{ {} }} hands {{ winner: WINNER_TIE }} "
                  "hands {{ winner: WINNER_BANKER banker_pair: true }}",
                  kNaturalPair)));
  EXPECT_THAT(board.big_road(), EqualsProto(Proto<v1::ResultRoad>(R"(
    cells { hand: 1 winner: WINNER_PLAYER ties: 2 player_pair: true natural: true }
    cells { column: 1 hand: 3 winner: WINNER_BANKER banker_pair: true }
    columns: 2)")));
  EXPECT_THAT(board.outcomes(),
              EqualsProto(Proto<v1::OutcomeCounts>("hands: 4 banker: 1 player: 1 ties: 2")));
  EXPECT_FALSE(board.has_statistics());
}

TEST(AnalyzeRoadmap, CutsAWindowFromTheWholeRoads) {
  const std::string results = "results: 'BBBBBBBBBPBBPPPBPBBPTPPBPBBBPP'";
  const auto whole = Must(Analyze(results));
  const auto window = Must(Analyze(results + " last_columns: 3"));
  v1::DerivedRoad expected = whole.small_road();
  expected.clear_cells();
  for (const v1::DerivedCell& cell : whole.small_road().cells()) {
    if (cell.column() >= expected.columns() - 3) *expected.add_cells() = cell;
  }
  EXPECT_LT(expected.cells_size(), whole.small_road().cells_size());
  EXPECT_THAT(window.small_road(), EqualsProto(expected));
  EXPECT_THAT(window.ask_roads(), EqualsProto(whole.ask_roads()));
  EXPECT_EQ(window.big_road().cells_size(), 6);  // P, BBB and PP.
}

TEST(AnalyzeRoadmap, PutsTheChanceBesideAPattern) {
  const auto board = Must(Analyze("results: 'BBTBB' include_patterns: true"));
  ASSERT_EQ(board.patterns_size(), 1);
  EXPECT_EQ(board.patterns(0).continuation(), v1::WINNER_BANKER);
  const double banker = 2292252566437888.0 / (2292252566437888.0 + 2230518282592256.0);
  EXPECT_NEAR(board.patterns(0).chance(), std::pow(banker, 4) + std::pow(1 - banker, 4), 1e-15);
}

TEST(AnalyzeRoadmap, GivesChancesThatAgreeWithDealtShoes) {
  constexpr int kShoes = 2000;
  std::array<double, 4> excess{};
  std::array<double, 4> variance{};
  for (int trial = 0; trial < kShoes; ++trial) {
    auto request = Proto<v1::AnalyzeRoadmapRequest>(
        "include_statistics: true pattern_minimums { dragon: 7 single_jump: 5 }");
    for (const test::CardHand& hand : test::DealShoe(/*seed=*/5, trial)) {
      *request.mutable_results() += "BPT"[static_cast<int>(hand.winner)];
    }
    const auto board = Must(AnalyzeRoadmap(request, {}));
    for (int i = 0; i < 4; ++i) {
      const auto& pattern = board.statistics().pattern_counts(i);
      excess[i] += (pattern.count() > 0 ? 1 : 0) - pattern.chance();
      variance[i] += pattern.chance() * (1 - pattern.chance());
    }
  }
  for (int i = 0; i < 4; ++i) EXPECT_LT(std::abs(excess[i]), 3.5 * std::sqrt(variance[i])) << i;
}

TEST(AnalyzeRoadmap, TakesAnEmptyShoe) {
  const auto board = Must(Analyze("include_patterns: true include_statistics: true"));
  EXPECT_EQ(board.style().rows(), 6);
  EXPECT_EQ(board.statistics().frequencies(0).p_value(), 1);
}

TEST(AnalyzeRoadmap, NamesWhatIsWrong) {
  EXPECT_THAT(Analyze("results: 'BPXB'"), IsInvalid("results", "character 3, at \"XB\""));
  EXPECT_THAT(Analyze("results: '" + std::string(10'001, 'B') + "'"),
              IsInvalid("results", "the limit is 10000"));
  EXPECT_THAT(Analyze("results: 'B' hands {}"), IsInvalid("results", "one or the other"));
  EXPECT_THAT(Analyze("hands {}"), IsInvalid("hands[0].winner", "WINNER_BANKER"));
  EXPECT_THAT(Analyze(fmt::format("hands {{ winner: WINNER_BANKER {} }}", kNaturalPair)),
              IsInvalid("hands[0].winner", "player 8 and banker 5"));
  EXPECT_THAT(Analyze(fmt::format("hands {{ banker_pair: true {} }}", kNaturalPair)),
              IsInvalid("hands[0].banker_pair", "5 and K"));
  EXPECT_THAT(Analyze("style { rows: 0 }"), IsInvalid("style.rows", "1 to 30"));
  EXPECT_THAT(Analyze("decks: 0"), IsInvalid("decks", "1 to 24"));
  EXPECT_THAT(Analyze("last_columns: -1"), IsInvalid("last_columns", "-1"));
}

template <typename Change, typename Road>
void Follow(bool changed, const Change& change, Road& road) {
  if (!changed) return;
  ASSERT_LE(change.kept_cells(), road.cells_size());
  road.mutable_cells()->erase(road.cells().begin() + change.kept_cells(), road.cells().end());
  road.mutable_cells()->MergeFrom(change.cells());
  road.set_columns(change.columns());
  std::set<std::pair<int, int>> taken;
  for (const auto& cell : road.cells()) {
    ASSERT_TRUE(taken.emplace(cell.column(), cell.row()).second);
  }
}

void Follow(const v1::WatchTableResponse& update, v1::AnalyzeRoadmapResponse& board) {
  Follow(update.has_bead_plate(), update.bead_plate(), *board.mutable_bead_plate());
  Follow(update.has_big_road(), update.big_road(), *board.mutable_big_road());
  Follow(update.has_big_eye_boy(), update.big_eye_boy(), *board.mutable_big_eye_boy());
  Follow(update.has_small_road(), update.small_road(), *board.mutable_small_road());
  Follow(update.has_cockroach_pig(), update.cockroach_pig(), *board.mutable_cockroach_pig());
  *board.mutable_outcomes() = update.outcomes();
  *board.mutable_ask_roads() = update.ask_roads();
  board.set_pending_ties(update.pending_ties());
}

// Mostly adds a hand, and makes the same change to `shoe`.
v1::WatchTableRequest RandomCommand(RandomStream& random, v1::AnalyzeRoadmapRequest& shoe) {
  v1::HandRecord record;
  record.set_winner(static_cast<v1::Winner>(1 + random.Below(5) / 2));
  record.set_player_pair(random.Below(3) == 0);
  const int choice = shoe.hands().empty() ? 9 : static_cast<int>(random.Below(10));
  const int hand = choice < 3 ? static_cast<int>(random.Below(shoe.hands_size())) : 0;
  v1::WatchTableRequest command;
  if (choice == 0) {
    command.mutable_void_hand()->set_hand(hand);
    shoe.mutable_hands()->DeleteSubrange(hand, 1);
  } else if (choice < 3) {
    command.mutable_correct_hand()->set_hand(hand);
    *command.mutable_correct_hand()->mutable_record() = *shoe.mutable_hands(hand) = record;
  } else {
    *command.mutable_add_hand() = *shoe.add_hands() = record;
  }
  return command;
}

TEST(WatchTable, UpdatesAddUpToTheOneShotBoard) {
  const auto table = WatchTable({});
  for (int trial = 0; trial < 12; ++trial) {
    RandomStream random(/*seed=*/9, trial, /*substream=*/0);
    v1::AnalyzeRoadmapRequest shoe;
    shoe.mutable_style()->set_rows(2 + trial % 3 * 2);
    shoe.mutable_style()->set_tails_keep_right(trial % 2 == 0);
    shoe.mutable_style()->set_leading_ties_column(trial / 2 % 2 == 0);
    v1::WatchTableRequest start;
    *start.mutable_start_shoe()->mutable_style() = shoe.style();
    const v1::WatchTableResponse snapshot = Must(table->Apply(start));
    ASSERT_TRUE(snapshot.snapshot());

    v1::AnalyzeRoadmapResponse board = Must(AnalyzeRoadmap(shoe, {}));
    Follow(snapshot, board);
    for (int step = 0; step < 100; ++step) {
      Follow(Must(table->Apply(RandomCommand(random, shoe))), board);
      ASSERT_EQ(board.SerializeAsString(), Must(AnalyzeRoadmap(shoe, {})).SerializeAsString());
    }
  }
}

TEST(WatchTable, PricesTheCardsOfTheHandsThatStandAfterAnyCorrection) {
  const auto table = WatchTable({});
  RandomStream random(/*seed=*/4, /*trial=*/0, /*substream=*/0);
  auto restart = Proto<v1::WatchTableRequest>("start_shoe { bets { name: 'perfect-pair' } }");
  Must(table->Apply(restart));
  auto& hands = *restart.mutable_start_shoe()->mutable_hands();
  for (const test::CardHand& dealt : test::DealShoe(/*seed=*/4, /*trial=*/0)) {
    const int choice = hands.empty() ? 9 : static_cast<int>(random.Below(6));
    const int hand = choice < 2 ? static_cast<int>(random.Below(hands.size())) : 0;
    v1::WatchTableRequest command;
    if (choice == 0) {
      command.mutable_void_hand()->set_hand(hand);
      hands.DeleteSubrange(hand, 1);
    } else if (choice == 1) {
      command.mutable_correct_hand()->set_hand(hand);
      *command.mutable_correct_hand()->mutable_record() = hands[hand] = test::RecordOf(dealt);
    } else {
      *command.mutable_add_hand() = *hands.Add() = test::RecordOf(dealt);
    }
    const v1::NextHandOdds odds = Must(table->Apply(command)).next_hand();
    ASSERT_TRUE(odds.bets(0).has_house_edge());
    ASSERT_THAT(odds, EqualsProto(Must(WatchTable({})->Apply(restart)).next_hand()));
  }
}

TEST(WatchTable, OwnsUpToTheTablesOfItsBets) {
  v1::WatchTableRequest start;
  for (int i = 0; i < 20; ++i) start.mutable_start_shoe()->add_bets()->set_name("either-pair");
  const auto table = WatchTable({});
  Must(table->Apply(start));
  EXPECT_GT(table->HeldBytes(), 1'000'000);  // Each settles some 14,000 outcomes.
}

class LiveTableTest : public testing::Test {
 protected:
  absl::StatusOr<v1::WatchTableResponse> Send(const std::string& command) {
    return table_->Apply(Proto<v1::WatchTableRequest>(command));
  }
  absl::StatusOr<v1::WatchTableResponse> Add(const std::string& record) {
    return Send("add_hand { " + record + " }");
  }

 private:
  std::unique_ptr<Session<v1::WatchTableRequest, v1::WatchTableResponse>> table_ = WatchTable({});
};

TEST_F(LiveTableTest, SendsOnlyWhatAHandChanges) {
  for (int i = 0; i < 4; ++i) EXPECT_EQ(Must(Add("winner: WINNER_BANKER")).snapshot(), i == 0);
  const auto update = Must(Add("winner: WINNER_TIE"));
  EXPECT_EQ(update.bead_plate().kept_cells(), 4);
  EXPECT_THAT(update.big_road(), EqualsProto(Proto<v1::ResultRoadChange>(
                                     "kept_cells: 3 columns: 1 "
                                     "cells { row: 3 hand: 3 winner: WINNER_BANKER ties: 1 }")));
  EXPECT_FALSE(update.has_big_eye_boy());
  EXPECT_EQ(update.running_patterns(0).pattern(), v1::ROAD_PATTERN_DRAGON);
  EXPECT_FALSE(update.has_next_hand());
}

TEST_F(LiveTableTest, PricesTheNextHandFromTheUnseenCards) {
  const auto fresh = Must(Send("start_shoe {}")).next_hand();
  EXPECT_NEAR(fresh.bets(0).house_edge().value(), 0.010579, 1e-6);

  baccarat::ValueCounts left = {128, 32, 32, 32, 32, 32, 32, 32, 32, 32};
  for (const test::CardHand& hand : test::DealShoe(/*seed=*/3, /*trial=*/0)) {
    for (const auto card : hand.player) --left[card.value()];
    for (const auto card : hand.banker) --left[card.value()];
    const baccarat::WinnerWays ways = baccarat::CountWinners(left);
    std::string record;
    ASSERT_TRUE(google::protobuf::TextFormat::PrintToString(test::RecordOf(hand), &record));
    EXPECT_DOUBLE_EQ(Must(Add(record)).next_hand().tie().value(),
                     static_cast<double>(ways.ways[2]) / static_cast<double>(ways.deals));
  }
  EXPECT_THAT(Must(Send("start_shoe {}")).next_hand(), EqualsProto(fresh));
}

TEST_F(LiveTableTest, KeepsCountOfCardsThroughVoidsAndCorrections) {
  const auto left = [](const auto& update) { return Must(update).next_hand().cards_left(); };
  Must(Send("start_shoe { shoe { decks: 1 } bets { name: 'perfect-pair' } bets { name: 'tie' } }"));
  const auto suitless = Must(Add(kNaturalPair)).next_hand();
  EXPECT_FALSE(suitless.bets(0).has_house_edge());
  EXPECT_TRUE(suitless.bets(1).has_house_edge());
  EXPECT_TRUE(Must(Send("void_hand { hand: 0 }")).next_hand().bets(0).has_house_edge());

  EXPECT_FALSE(Must(Add("winner: WINNER_TIE")).has_next_hand());
  EXPECT_EQ(left(Send(fmt::format("correct_hand {{ hand: 0 record {{ {} }} }}", kNaturalPair))),
            48);
  EXPECT_EQ(left(Send("void_hand { hand: 0 discard_cards: true }")), 48);
  EXPECT_EQ(left(Send("discard_cards { cards { rank: 4 } }")), 47);
  EXPECT_THAT(Add(kNaturalPair), IsInvalid("add_hand.cards", "4 is one too many"));
  EXPECT_EQ(left(Send("discard_cards { cards { rank: 4 } }")), 46);  // The refusal took none.
}

TEST_F(LiveTableTest, PricesBetsOnCardsWhileEnoughIsKnown) {
  const std::string bets = "bets { name: 'majestic-match-player' } bets { name: 'monkey-6' }";
  const auto fresh = Must(Send("start_shoe { " + bets + " }")).next_hand();
  EXPECT_DOUBLE_EQ(fresh.bets(0).house_edge().value(), 697.0 / 10790);

  std::string too_many;
  for (int i = 0; i < 11; ++i) too_many += bets;
  EXPECT_THAT(Send("start_shoe { " + too_many + " }"), IsInvalid("start_shoe.bets", "among"));

  const auto suitless = Must(Send("discard_cards { cards { rank: 13 } }")).next_hand();
  EXPECT_FALSE(suitless.bets(0).has_house_edge());
  EXPECT_GT(suitless.bets(1).house_edge().value(), fresh.bets(1).house_edge().value());
}

TEST_F(LiveTableTest, RefusesABadCommandAndGoesOn) {
  EXPECT_THAT(Send(""), IsInvalid("command", "start_shoe"));
  EXPECT_THAT(Send("void_hand { hand: 0 }"), IsInvalid("void_hand.hand", "no hands"));
  EXPECT_TRUE(Must(Add("winner: WINNER_PLAYER")).snapshot());
  EXPECT_THAT(Send("void_hand {}"), IsInvalid("void_hand.hand", "missing"));
  EXPECT_THAT(Send("correct_hand { hand: 1 record { winner: WINNER_TIE } }"),
              IsInvalid("correct_hand.hand", "0 to 0"));
  EXPECT_THAT(Send("start_shoe { hands {} }"), IsInvalid("start_shoe.hands[0].winner", ""));
  EXPECT_EQ(Must(Add("winner: WINNER_PLAYER")).outcomes().player(), 2);
}

}  // namespace
}  // namespace oddswright::services
