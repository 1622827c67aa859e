#include "core/roadmap/board.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tests/core/roadmap/results.h"
#include "tests/support/matchers.h"
#include "tests/support/reference.h"

namespace oddswright::roadmap {
namespace {

using test::Must;
using test::Winners;
using Grid = std::vector<std::string>;

Grid GridOf(const Road& road, const std::string& letters, int rows = 6) {
  Grid grid(rows, std::string(Width(road), '.'));
  for (const Cell& cell : road) {
    grid[cell.row][cell.column] = letters[static_cast<int>(cell.colour)];
  }
  return grid;
}

nlohmann::json Letter(std::optional<Colour> mark) {
  if (!mark) return nullptr;
  return *mark == Colour::kRed ? "r" : "b";
}

void ExpectBoard(const nlohmann::json& expected) {
  const std::string results = expected["results"];
  SCOPED_TRACE(results);
  const Board board = DrawBoard(Winners(results));
  EXPECT_EQ(GridOf(board.big_road, "BP"), expected["big_road"].get<Grid>());
  std::vector<int> ties;
  for (const Cell& cell : board.big_road) ties.push_back(cell.ties);
  EXPECT_EQ(ties, expected["ties"].get<std::vector<int>>());

  const std::array names = {"big_eye_boy", "small_road", "cockroach_pig"};
  for (int road = 0; road < kDerivedRoads; ++road) {
    EXPECT_EQ(GridOf(board.derived[road], "rb"), expected[names[road]]["grid"].get<Grid>());
    EXPECT_EQ(Letter(board.if_banker[road]), expected["ask"]["B"][names[road]]);
    EXPECT_EQ(Letter(board.if_player[road]), expected["ask"]["P"][names[road]]);
  }
}

TEST(Board, ReproducesEveryReferenceBoard) {
  const nlohmann::json reference = test::Reference("roads-computed");
  ASSERT_EQ(reference["traps"].size() + reference["shoes"].size(), 42);
  for (const char* kind : {"traps", "shoes"}) {
    for (const nlohmann::json& board : reference[kind]) ExpectBoard(board);
  }
}

TEST(Board, FillsTheBeadPlateDownEachColumn) {
  EXPECT_EQ(GridOf(DrawBoard(Winners("BPTBBPPT")).bead_plate, "BPT"),
            (Grid{"BP", "PT", "T.", "B.", "B.", "P."}));
}

TEST(Board, KeepsLeadingTiesPendingOrGivesThemAColumn) {
  EXPECT_EQ(DrawBoard(Winners("TT")).pending_ties, 2);
  EXPECT_TRUE(DrawBoard(Winners("TT")).big_road.empty());

  const Board board =
      DrawBoard(Winners("TTBP"), Must(BoardStyle::Create(2, {.leading_ties_column = true})));
  EXPECT_EQ(board.pending_ties, 0);
  EXPECT_EQ(GridOf(board.big_road, "BPT", 2), (Grid{"TBP", "..."}));
  EXPECT_EQ(board.big_road[0].ties, 2);
  EXPECT_EQ(GridOf(board.derived[0], "rb", 2), (Grid{"r", "."}));
}

TEST(Board, LetsATailDropAgainOrKeepRight) {
  const auto hands = Winners("BBBBPPPP");
  EXPECT_EQ(GridOf(DrawBoard(hands, Must(BoardStyle::Create(3, {}))).big_road, "BP", 3),
            (Grid{"BP.", "BPP", "BBP"}));
  const BoardStyle keep_right = Must(BoardStyle::Create(3, {.tails_keep_right = true}));
  EXPECT_EQ(GridOf(DrawBoard(hands, keep_right).big_road, "BP", 3), (Grid{"BP..", "BPPP", "BB.."}));
}

// The twin: the rules as they are written, on a grid that remembers every cell.
void LayOutPlainly(const BoardStyle& style, Road& road) {
  std::set<std::pair<int, int>> taken;
  int start = -1;
  int column = 0;
  int row = 0;
  bool turned = false;
  for (size_t i = 0; i < road.size(); ++i) {
    if (i == 0 || road[i].colour != road[i - 1].colour) {
      do ++start;
      while (taken.contains({start, 0}));
      column = start;
      row = 0;
      turned = false;
    } else if (row + 1 < style.rows() && !taken.contains({column, row + 1}) &&
               !(turned && style.conventions().tails_keep_right)) {
      ++row;
    } else {
      ++column;
      turned = true;
    }
    RC_ASSERT(taken.insert({column, row}).second);
    road[i].column = column;
    road[i].row = static_cast<uint8_t>(row);
  }
}

Road DerivePlainly(const Road& big_road, int k) {
  Road road;
  std::vector<int> lengths;
  for (size_t i = 0; i < big_road.size(); ++i) {
    if (i == 0 || big_road[i].colour != big_road[i - 1].colour) lengths.push_back(0);
    const int c = static_cast<int>(lengths.size()) - 1;
    const int depth = lengths.back()++;
    if (depth == 0 ? c <= k : c < k) continue;
    const bool red = depth == 0 ? lengths[c - 1] == lengths[c - 1 - k] : lengths[c - k] != depth;
    road.push_back({.hand = big_road[i].hand, .colour = red ? Colour::kRed : Colour::kBlue});
  }
  return road;
}

RC_GTEST_PROP(Board, FollowsTheWrittenRulesInEveryStyle, (bool keep_right, bool ties_column)) {
  const BoardStyle style = Must(BoardStyle::Create(
      *rc::gen::elementOf(std::vector{1, 2, 3, 4, 6, 30}), {keep_right, ties_column}));
  std::string results;
  for (const uint8_t draw : *rc::gen::arbitrary<std::vector<uint8_t>>()) {
    results.append(draw / 3 % 12, "BPT"[draw % 3]);
  }
  const Board board = DrawBoard(Winners(results), style);

  Road big_road = board.big_road;
  LayOutPlainly(style, big_road);
  RC_ASSERT(big_road == board.big_road);
  for (int k = 1; k <= kDerivedRoads; ++k) {
    Road derived = DerivePlainly(big_road, k);
    LayOutPlainly(style, derived);
    RC_ASSERT(derived == board.derived[k - 1]);

    const Road asked = DrawBoard(Winners(results + "B"), style).derived[k - 1];
    RC_ASSERT(asked.size() == derived.size() + board.if_banker[k - 1].has_value());
    if (board.if_banker[k - 1]) RC_ASSERT(asked.back().colour == *board.if_banker[k - 1]);
  }
}

}  // namespace
}  // namespace oddswright::roadmap
