// The exact odds against playing every card through every game of a toy format.

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "core/bingo/odds/one_card.h"
#include "core/bingo/odds/room.h"
#include "core/bingo/odds/to_go.h"
#include "core/bingo/odds/winning_sets.h"
#include "tests/support/matchers.h"

namespace oddswright::bingo {
namespace {

using test::Must;

constexpr int kCards = 3;
constexpr int kMyCards = 2;

int Between(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

// About a quarter of the cells.
CellMask SomeCells(const Format& format) {
  const int all = static_cast<int>(format.AllCells());
  const CellMask half = Between(0, all);
  return half & Between(0, all);
}

Pattern AnyPattern(const Format& format, int most_shapes) {
  std::vector<CellMask> shapes(Between(1, most_shapes));
  for (CellMask& cells : shapes) {
    cells = SomeCells(format);
    if ((cells & format.NumberedCells()) == 0) cells = CellBit(format.cells() - 1);
  }
  const size_t distinct = Must(Pattern::Create(format, shapes)).shapes().size();
  return Must(Pattern::Create(format, shapes, Between(1, static_cast<int>(distinct))));
}

// Every card, as the cell that holds each ball.
std::vector<std::vector<CellMask>> AllCards(const Format& format) {
  std::vector<std::vector<CellMask>> cards = {std::vector<CellMask>(format.balls() + 1)};
  for (int cell = 0; cell < format.cells(); ++cell) {
    if (format.IsFree(cell)) continue;
    const BallRange range = format.ColumnRange(cell % format.width());
    std::vector<std::vector<CellMask>> longer;
    for (const auto& card : cards) {
      for (int ball = range.first; ball <= range.last; ++ball) {
        if (card[ball] == 0) longer.emplace_back(card)[ball] = CellBit(cell);
      }
    }
    cards = longer;
  }
  return cards;
}

// Every game. As all cards play, it is enough to call each column's balls in ascending order.
std::vector<std::vector<int>> AllCallOrders(const Format& format) {
  std::vector<int> columns(format.balls());
  for (int ball = 1; ball <= format.balls(); ++ball) columns[ball - 1] = format.ColumnOf(ball);
  std::vector<std::vector<int>> orders;
  do {
    std::vector<int>& balls = orders.emplace_back(columns.size());
    std::vector<int> called(format.columns());
    for (size_t call = 0; call < columns.size(); ++call) {
      balls[call] = format.ColumnRange(columns[call]).first + called[columns[call]]++;
    }
  } while (std::next_permutation(columns.begin(), columns.end()));
  return orders;
}

// For each game, how many cards finish on each call.
std::vector<std::vector<int>> AllGames(const Pattern& pattern) {
  const auto cards = AllCards(pattern.format());
  std::vector<std::vector<int>> games;
  for (const std::vector<int>& balls : AllCallOrders(pattern.format())) {
    std::vector<int>& finishers = games.emplace_back(balls.size() + 1);
    for (const auto& card : cards) {
      int call = 0;
      for (CellMask marked = 0; !pattern.IsWon(marked);) marked |= card[balls[call++]];
      ++finishers[call];
    }
  }
  return games;
}

// Counts over every game and every three cards, of which the first two are mine.
struct Census {
  explicit Census(const Pattern& pattern)
      : first_card(pattern.format().balls() + 1), ends_on(first_card.size()) {
    const int balls = pattern.format().balls();
    for (const std::vector<int>& finishers : AllGames(pattern)) {
      for (int a = 1; a <= balls; ++a) {
        for (int b = 1; b <= balls; ++b) {
          for (int c = 1; c <= balls; ++c)
            Add(a, b, c, 1.0 * finishers[a] * finishers[b] * finishers[c]);
        }
      }
    }
  }

  void Add(int a, int b, int c, double ways) {
    const int end = std::min({a, b, c});
    total += ways;
    first_card[a] += ways;
    ends_on[end] += ways;
    winners[(a == end ? 1 : 0) + (b == end ? 1 : 0) + (c == end ? 1 : 0)] += ways;
    if (std::min(a, b) <= c) mine += ways;
    if (std::min(a, b) < c) only_mine += ways;
    products += ways * a * b;
  }

  // Whole numbers below 2^53.
  double total = 0;
  std::vector<double> first_card;
  std::vector<double> ends_on;
  std::vector<double> winners = std::vector<double>(kCards + 1);
  double mine = 0;
  double only_mine = 0;
  double products = 0;
};

RC_GTEST_PROP(BruteForceTest, AgreesOnToyGames, ()) {
  const Format format = *rc::gen::element(Format::Square(2, 3, false), Format::Square(2, 5, false),
                                          Format::Square(3, 3, false), Format::Square(3, 3, true));
  const Pattern pattern = AnyPattern(format, 5);
  const Census census(pattern);
  const auto is_near = [&](double figure, double ways) {
    return std::abs(figure - ways / census.total) < 1e-13;
  };
  const WinCounts wins = Must(WinCounts::Of(pattern));
  const Distribution card = OneCardCalls(wins);
  RoomOdds room = Must(CalculateRoom(wins, kCards, {true, kMyCards, true}));
  room.winner_counts.resize(kCards + 1);

  for (int call = 0; call <= format.balls(); ++call) {
    EXPECT_EQ(card.Chance(call), Ratio(census.first_card[call], census.total));
    RC_ASSERT(is_near(room.ends_on[call], census.ends_on[call]));
  }
  for (int j = 0; j <= kCards; ++j) RC_ASSERT(is_near(room.winner_counts[j], census.winners[j]));
  RC_ASSERT(is_near(room.shared, census.winners[2] + census.winners[3]));
  RC_ASSERT(is_near(room.mean_winners, census.total + census.winners[2] + 2 * census.winners[3]));
  RC_ASSERT(is_near(room.player->wins, census.mine));
  RC_ASSERT(is_near(room.player->wins_alone, census.only_mine));
  if (card.Variance() == 0) return;
  const double covariance =
      census.products / census.total - NearestDouble(card.Mean() * card.Mean());
  RC_ASSERT(std::abs(room.finishing_correlation.value() -
                     covariance / NearestDouble(card.Variance())) < 1e-10);
}

// For each set of marks, the fewest more that win.
std::vector<int> AllDistances(const Pattern& pattern) {
  const CellMask all = pattern.format().AllCells();
  std::vector<int> distances(all + 1, kMaxCells);
  for (CellMask marked = 0; marked <= all; ++marked) {
    for (CellMask more = marked; more <= all; more = (more + 1) | marked) {
      if (!pattern.IsWon(more)) continue;
      distances[marked] = std::min(distances[marked], std::popcount(more ^ marked));
    }
  }
  return distances;
}

RC_GTEST_PROP(BruteForceTest, CountsTheCardsToGo, ()) {
  const Format format = *rc::gen::element(Format::Square(2, 3, false), Format::Square(2, 4, false),
                                          Format::Square(3, 3, true));
  const Pattern pattern = AnyPattern(format, 5);
  const int to_go = Between(1, 3);
  const std::vector<int> distances = AllDistances(pattern);
  const auto cards = AllCards(format);
  const auto orders = AllCallOrders(format);
  double waiting = 0;  // Over every game and every three cards, the times that the first is.
  for (const std::vector<int>& balls : orders) {
    std::vector<CellMask> marks(cards.size());
    auto open_before = static_cast<double>(cards.size());
    for (const int ball : balls) {
      double open = 0;
      double near = 0;
      for (size_t card = 0; card < cards.size(); ++card) {
        const int distance = distances[marks[card] |= cards[card][ball]];
        open += distance > 0 ? 1 : 0;
        near += distance == to_go ? 1 : 0;
      }
      waiting += near * (open_before * open_before - open * open);
      open_before = open;
    }
  }
  const double games = static_cast<double>(orders.size()) * std::pow(cards.size(), kCards);
  RC_ASSERT(std::abs(Must(MeanCardsToGo(pattern, kCards, to_go)) - kCards * waiting / games) <
            1e-13);
}

RC_GTEST_PROP(BruteForceTest, CountsTheCompletionsOfAnyMarks, ()) {
  const Format format = Must(Format::Create(80));
  const Pattern pattern = AnyPattern(format, 30);
  const CellMask marked = SomeCells(format);
  std::vector<int64_t> expected(format.cells() - std::popcount(marked) + 1);
  for (CellMask cells = marked; cells <= format.AllCells(); cells = (cells + 1) | marked) {
    if (pattern.IsWon(cells)) ++expected[std::popcount(cells ^ marked)];
  }
  const WinningSets sets = Must(WinningSets::Of(pattern, format.AllCells()));
  RC_ASSERT(sets.CountCompletions(sets.layout().Pack(marked)) == expected);
}

}  // namespace
}  // namespace oddswright::bingo
