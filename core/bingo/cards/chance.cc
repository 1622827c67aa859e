#include "core/bingo/cards/chance.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <vector>

#include "core/bingo/cards/ticket_layout.h"

namespace oddswright::bingo {
namespace {

Int128 Choose(int n, int k) { return Binomial(n, k).get_si(); }

// The ways for two cards to take `first` and `second` of a column's balls, `shared` of them alike.
Int128 SharingWays(int balls, int first, int second, int shared) {
  return Choose(balls, first) * Choose(first, shared) * Choose(balls - first, second - shared);
}

std::vector<BigInt> GridOverlapWays(const Format& format) {
  std::vector<BigInt> ways = {1};
  for (int column = 0; column < format.columns(); ++column) {
    const int length = std::popcount(format.ColumnCells(column) & format.NumberedCells());
    std::vector<BigInt> next(ways.size() + length);
    for (int shared = 0; shared <= length; ++shared) {
      const BigInt here =
          ToBigInt(SharingWays(format.ColumnRange(column).size(), length, length, shared));
      for (size_t before = 0; before < ways.size(); ++before) {
        next[before + shared] += ways[before] * here;
      }
    }
    ways = std::move(next);
  }
  return ways;
}

// All that the columns so far say about a ticket's layouts.
struct PartTicket {
  int extras = 0;
  int full_columns = 0;

  PartTicket With(int length) const {
    return {extras + length - 1, full_columns + (length == kTicketRows ? 1 : 0)};
  }
  auto operator<=>(const PartTicket&) const = default;
};

// For two part tickets, the ways to share each count of numbers.
using OverlapWays = std::array<Int128, kTicketNumbers + 1>;
using TicketPairs = std::map<std::pair<PartTicket, PartTicket>, OverlapWays>;

void ExtendPairs(const TicketPairs& pairs, int balls, int first, int second, TicketPairs& next) {
  for (int shared = 0; shared <= std::min(first, second); ++shared) {
    const Int128 here = SharingWays(balls, first, second, shared);
    for (const auto& [tickets, ways] : pairs) {
      const std::pair longer = {tickets.first.With(first), tickets.second.With(second)};
      if (std::max(longer.first.extras, longer.second.extras) > kTicketExtras) continue;
      OverlapWays& sum = next[longer];
      for (int before = 0; before + shared <= kTicketNumbers; ++before) {
        sum[before + shared] += ways[before] * here;
      }
    }
  }
}

std::vector<BigInt> TicketOverlapWays(const Format& format) {
  TicketPairs pairs = {{{}, {1}}};
  for (int column = 0; column < kMaxColumns; ++column) {
    TicketPairs next;
    for (int first = 1; first <= kTicketRows; ++first) {
      for (int second = 1; second <= kTicketRows; ++second) {
        ExtendPairs(pairs, format.ColumnRange(column).size(), first, second, next);
      }
    }
    pairs = std::move(next);
  }
  std::vector<BigInt> total(kTicketNumbers + 1);
  for (const auto& [tickets, ways] : pairs) {
    if (std::min(tickets.first.extras, tickets.second.extras) < kTicketExtras) continue;
    const int layouts =
        CountLayouts(tickets.first.full_columns) * CountLayouts(tickets.second.full_columns);
    for (size_t shared = 0; shared < total.size(); ++shared) {
      total[shared] += ToBigInt(ways[shared]) * layouts;
    }
  }
  return total;
}

// Sums over all the ways to fill some columns, of what one row then holds.
struct RowSums {
  Int128 ways = 0;
  Int128 total = 0;          // Of the row's numbers.
  Int128 total_squared = 0;  // Of the square of that total.
  Int128 squares = 0;        // Of their squares.

  // Counts `count` ways for a single column to put `number` in the row.
  void AddNumber(int number, Int128 count) {
    ways += count;
    total += count * number;
    total_squared += count * number * number;
    squares += count * number * number;
  }

  // Counts every way to follow `left` with `right`.
  void AddJoined(const RowSums& left, const RowSums& right) {
    ways += left.ways * right.ways;
    total += left.total * right.ways + left.ways * right.total;
    total_squared += left.total_squared * right.ways + 2 * left.total * right.total +
                     left.ways * right.total_squared;
    squares += left.squares * right.ways + left.ways * right.squares;
  }

  Fraction MeanVariance(int numbers) const {
    return Ratio(ToBigInt(numbers * squares - total_squared), ToBigInt(ways * numbers * numbers));
  }
};

Fraction GridRowVariance(const Format& format, int row) {
  RowSums sums{.ways = 1};
  for (int column = 0; column < format.columns(); ++column) {
    if (format.IsFree(format.Cell(row, column))) continue;
    const BallRange range = format.ColumnRange(column);
    RowSums cell;
    for (int number = range.first; number <= range.last; ++number) cell.AddNumber(number, 1);
    RowSums joined;
    joined.AddJoined(sums, cell);
    sums = joined;
  }
  return sums.MeanVariance(std::popcount(format.RowCells(row) & format.NumberedCells()));
}

// What an ascending column with numbers in `rows` puts in `row`.
RowSums TicketColumnSums(BallRange range, unsigned rows, int row) {
  const int length = std::popcount(rows);
  if ((rows >> row & 1) == 0) return {.ways = Choose(range.size(), length)};
  const int above = std::popcount(rows & ((1U << row) - 1));
  RowSums sums;
  for (int number = range.first; number <= range.last; ++number) {
    sums.AddNumber(number, Choose(number - range.first, above) *
                               Choose(range.last - number, length - 1 - above));
  }
  return sums;
}

Fraction TicketRowVariance(const Format& format, int row) {
  using Filled = std::array<unsigned, kTicketRows>;
  std::map<Filled, RowSums> tickets = {{{}, {.ways = 1}}};
  for (int column = 0; column < kMaxColumns; ++column) {
    std::map<Filled, RowSums> next;
    for (unsigned rows = 1; rows < 1 << kTicketRows; ++rows) {
      const RowSums here = TicketColumnSums(format.ColumnRange(column), rows, row);
      for (const auto& [filled, sums] : tickets) {
        const Filled now = {filled[0] + (rows & 1), filled[1] + (rows >> 1 & 1),
                            filled[2] + (rows >> 2)};
        if (std::max({now[0], now[1], now[2]}) > kTicketRowNumbers) continue;
        next[now].AddJoined(sums, here);
      }
    }
    tickets = std::move(next);
  }
  return tickets[{kTicketRowNumbers, kTicketRowNumbers, kTicketRowNumbers}].MeanVariance(
      kTicketRowNumbers);
}

}  // namespace

Distribution OverlapByChance(const Format& format) {
  return Distribution(format.is_ticket() ? TicketOverlapWays(format) : GridOverlapWays(format));
}

Fraction RowVarianceByChance(const Format& format) {
  Fraction sum = 0;
  for (int row = 0; row < format.rows(); ++row) {
    sum += format.is_ticket() ? TicketRowVariance(format, row) : GridRowVariance(format, row);
  }
  return sum / format.rows();
}

}  // namespace oddswright::bingo
