#include "core/bingo/odds/card_chances.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "base/status_macros.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {
namespace {

// [calls][marks] is the chance that so many calls from a column's balls mark one given set of that
// many of its cells, and no other.
std::vector<std::vector<double>> MarkChances(int cells, int balls) {
  std::vector<std::vector<double>> chances(balls + 1);
  for (int calls = 0; calls <= balls; ++calls) {
    for (int marks = 0; marks <= cells; ++marks) {
      chances[calls].push_back(
          NearestDouble(Ratio(Binomial(balls - cells, calls - marks), Binomial(balls, calls))));
    }
  }
  return chances;
}

// The card's column for each of the lattice's. The middle one comes first, since it is the least
// likely to have a twin, which a row's own column cannot use.
std::vector<int> LatticeColumns(const Format& format) {
  std::vector<int> columns(format.columns());
  std::iota(columns.begin(), columns.end(), 0);
  std::swap(columns.front(), columns[columns.size() / 2]);
  return columns;
}

// Sums a table over its slowest axis, with a weight for each place on it.
void SumLastAxis(std::span<const WinChance> table, std::span<const double> weights,
                 std::span<WinChance> sums) {
  for (size_t i = 0; i < sums.size(); ++i) {
    WinChance sum{0, 0};
    for (size_t place = 0; place < weights.size(); ++place) {
      const WinChance& term = table[place * sums.size() + i];
      sum = {sum.won + weights[place] * term.won, sum.not_won + weights[place] * term.not_won};
    }
    sums[i] = sum;
  }
}

}  // namespace

CallLattice CardLattice(std::span<const WinCounts> served) {
  const Format& format = served.front().format();
  const std::vector<int> columns = LatticeColumns(format);
  const auto is_symmetry = [&](std::span<const int> order) {
    std::vector<int> on_card(order.size());
    for (size_t column = 0; column < order.size(); ++column) {
      on_card[columns[column]] = columns[order[column]];
    }
    return std::ranges::all_of(served,
                               [&](const WinCounts& wins) { return wins.HasSymmetry(on_card); });
  };
  return {std::vector(format.columns(), format.balls() / format.columns()), is_symmetry};
}

// tables[c] has an axis for the marks in each column before c, and is summed over those in the
// others at the row's calls. So a move of the odometer leaves most of the work standing.
absl::StatusOr<ChanceTable> CardChances(const CallLattice& lattice, const WinCounts& wins,
                                        const std::stop_token& stop) {
  std::vector<std::vector<std::vector<double>>> mark_chances;
  std::vector<std::vector<WinChance>> tables = {std::vector<WinChance>(1)};
  const std::vector<int> columns = LatticeColumns(wins.format());
  for (const int column : columns) {
    const int cells = wins.column_cells()[column];
    mark_chances.push_back(MarkChances(cells, lattice.column_balls().front()));
    tables.emplace_back(tables.back().size() * (cells + 1));
  }
  const std::vector<int64_t> losing = wins.Losing();
  std::ranges::transform(wins.IndicesInOrder(columns), tables.back().begin(), [&](int i) {
    return WinChance{static_cast<double>(wins.Winning()[i]), static_cast<double>(losing[i])};
  });
  ChanceTable chances(lattice.size());
  RETURN_IF_ERROR(lattice.ForEachRow(stop, [&](const CallLattice::Row& row) {
    for (int column = row.changed; column > 0; --column) {
      SumLastAxis(tables[column + 1], mark_chances[column][row.called[column]], tables[column]);
    }
    for (int first = 0; first < lattice.width(); ++first) {
      SumLastAxis(tables[1], mark_chances[0][first], {&chances[row.index + first], 1});
    }
  }));
  return chances;
}

}  // namespace oddswright::bingo
