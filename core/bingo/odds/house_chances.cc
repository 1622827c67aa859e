// Some tickets that take u numbers from a column of n balls have them all, after m calls there,
// with chance C(m, u) / C(n, u). So the chance that they are full is a sum, over the lengths that
// their columns can have together, of a product over the columns. That any ticket of a strip is
// full follows by inclusion and exclusion over the six.

#include "core/bingo/odds/house_chances.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/functional/function_ref.h"
#include "base/status_macros.h"
#include "core/bingo/cards/strip.h"
#include "core/bingo/cards/ticket_layout.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {
namespace {

double Choices(int n, int k) { return Binomial(n, k).get_d(); }

// Visits the lengths that the columns of so many tickets of a strip can have together: all of them,
// or with `sorted` only those that never fall among columns of equally many balls.
void ForEachLengths(const std::vector<int>& balls, int tickets, bool sorted,
                    absl::FunctionRef<void(const ColumnLengths&)> visit) {
  ColumnLengths lengths{};
  const auto fill = [&](const auto& self, int column, int left) -> void {
    if (column == kMaxColumns) {
      if (left == 0) visit(lengths);
      return;
    }
    const bool follows_twin = sorted && column > 0 && balls[column - 1] == balls[column];
    const int most =
        std::min({left, kTicketRows * tickets, balls[column] - (kStripTickets - tickets)});
    for (int length = follows_twin ? lengths[column - 1] : tickets; length <= most; ++length) {
      lengths[column] = static_cast<uint8_t>(length);
      self(self, column + 1, left - length);
    }
  };
  fill(fill, 0, kTicketNumbers * tickets);
}

// Counts the ways to deal given numbers to a row of tickets, divided by the factorial of each
// column's length. In that form the counts of two rows multiply.
class DealingCounts {
 public:
  explicit DealingCounts(const std::vector<int>& balls) {
    constexpr std::array<double, kTicketRows + 1> kFactorials = {1, 1, 2, 6};
    ForEachLengths(balls, 1, false, [&](const ColumnLengths& lengths) {
      double orders = 1;
      for (const int length : lengths) orders *= kFactorials[length];
      one_ticket_.emplace_back(lengths, CountLayouts(CountFullColumns(lengths)) / orders);
    });
  }

  // For lengths that add up to the numbers of so many tickets.
  double Of(int tickets, const ColumnLengths& lengths) {
    if (tickets == 0) return 1;
    uint64_t key = 0;  // How many columns have each length, since their order does not matter.
    for (const int length : lengths) {
      if (length < tickets || length > kTicketRows * tickets) return 0;
      key += uint64_t{1} << (4 * length);
    }
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    long double count = 0;
    for (const auto& [first, ways] : one_ticket_) {
      if (tickets > 1 || first == lengths) count += ways * Of(tickets - 1, Less(lengths, first));
    }
    return known_[key] = static_cast<double>(count);
  }

  static ColumnLengths Less(ColumnLengths lengths, const ColumnLengths& taken) {
    for (int column = 0; column < kMaxColumns; ++column) lengths[column] -= taken[column];
    return lengths;
  }

 private:
  std::vector<std::pair<ColumnLengths, double>> one_ticket_;
  absl::flat_hash_map<uint64_t, double> known_;
};

// A sum over lengths u of weight(u) times the product of C(calls, u) / C(balls, u), for state after
// state. sums_[c] has an entry for the lengths of the columns before c, and is summed over those of
// the others at the state's calls. So a move of the odometer leaves most of the work standing.
class LengthSum {
 public:
  // Sorted lengths, each of which stands for all its orders among twin columns.
  using Terms = std::vector<std::pair<ColumnLengths, double>>;

  LengthSum(const std::vector<int>& balls, const Terms& terms) {
    std::vector<ColumnLengths> entries;
    for (const auto& [lengths, weight] : terms) {
      entries.push_back(lengths);
      sums_.back().push_back(weight);
    }
    for (int column = kMaxColumns - 1; column >= 0; --column) {
      entries = LinkColumn(balls, column, entries);
      sums_[column].resize(entries.size());
      for (int calls = 0; calls <= balls[column]; ++calls) {
        std::vector<double>& chances = all_called_[column].emplace_back();
        for (int length = 0; length <= calls; ++length) {
          chances.push_back(Choices(calls, length) / Choices(balls[column], length));
        }
      }
    }
  }

  // For the rows of the lattice in turn.
  void MoveTo(const CallLattice::Row& row) {
    for (int column = row.changed; column > 0; --column) {
      std::ranges::fill(sums_[column], 0);
      ForEachTerm(column, row.called[column],
                  [&](int entry, double term) { sums_[column][entry] += term; });
    }
  }

  // With so many calls in the first column.
  double At(int first) const {
    double sum = 0;
    ForEachTerm(0, first, [&](int /*entry*/, double term) { sum += term; });
    return sum;
  }

 private:
  // An entry of sums_[c + 1], a length of column c in it, and the entry of sums_[c] for the rest.
  struct Link {
    int length;
    int from;
    int to;
  };

  template <typename Add>
  void ForEachTerm(int column, int calls, Add add) const {
    const std::vector<double>& chances = all_called_[column][calls];
    for (const Link& link : links_[column]) {
      if (link.length > calls) return;
      add(link.to, chances[link.length] * sums_[column + 1][link.from]);
    }
  }

  // Returns the entries of the columns before this one. It may have the length of any of its twins.
  std::vector<ColumnLengths> LinkColumn(const std::vector<int>& balls, int column,
                                        const std::vector<ColumnLengths>& entries) {
    std::vector<ColumnLengths> shorter;
    absl::flat_hash_map<ColumnLengths, int> places;
    for (int from = 0; from < std::ssize(entries); ++from) {
      const ColumnLengths& lengths = entries[from];
      for (int twin = column; twin >= 0 && balls[twin] == balls[column]; --twin) {
        if (twin < column && lengths[twin] == lengths[twin + 1]) continue;
        ColumnLengths rest = lengths;
        for (int moved = twin; moved < column; ++moved) rest[moved] = lengths[moved + 1];
        rest[column] = 0;
        const auto [place, is_new] = places.try_emplace(rest, static_cast<int>(shorter.size()));
        if (is_new) shorter.push_back(rest);
        links_[column].push_back({lengths[twin], from, place->second});
      }
    }
    std::ranges::stable_sort(links_[column], {}, &Link::length);
    return shorter;
  }

  std::array<std::vector<double>, kMaxColumns + 1> sums_;
  std::array<std::vector<Link>, kMaxColumns> links_;                      // Ascending by length.
  std::array<std::vector<std::vector<double>>, kMaxColumns> all_called_;  // [calls][length]
};

// Tickets that share no number need a ball each to stay open, and while that many are left they do
// so with a chance of over 1%. So the subtraction loses few digits.
absl::StatusOr<ChanceTable> TabulateHouses(const CallLattice& lattice, int tickets,
                                           const LengthSum::Terms& terms,
                                           const std::stop_token& stop) {
  LengthSum sum(lattice.column_balls(), terms);
  ChanceTable chances(lattice.size());
  RETURN_IF_ERROR(lattice.ForEachRow(stop, [&](const CallLattice::Row& row) {
    sum.MoveTo(row);
    for (int first = 0; first < lattice.width(); ++first) {
      const double won = sum.At(first);
      const bool is_sure = lattice.balls() - row.calls - first < tickets;
      chances[row.index + first] = is_sure ? kWon : WinChance{won, 1 - won};
    }
  }));
  return chances;
}

}  // namespace

// Twins stand together, and last, where their calls change least often.
CallLattice TicketLattice(const Format& format) {
  std::vector<int> balls(kMaxColumns);
  for (int column = 0; column < kMaxColumns; ++column) {
    balls[(column + 1) % kMaxColumns] = format.ColumnRange(column).size();
  }
  return {balls, [&](std::span<const int> order) {
            return std::ranges::equal(order, balls, {}, [&](int column) { return balls[column]; });
          }};
}

absl::StatusOr<ChanceTable> SingleTicketChances(const CallLattice& lattice,
                                                const std::stop_token& stop) {
  const std::vector<int>& balls = lattice.column_balls();
  const auto count_tickets = [&](const ColumnLengths& lengths) {
    BigInt tickets = CountLayouts(CountFullColumns(lengths));
    for (int column = 0; column < kMaxColumns; ++column) {
      tickets *= Binomial(balls[column], lengths[column]);
    }
    return tickets;
  };
  BigInt all = 0;
  ForEachLengths(balls, 1, false,
                 [&](const ColumnLengths& lengths) { all += count_tickets(lengths); });
  LengthSum::Terms terms;
  ForEachLengths(balls, 1, true, [&](const ColumnLengths& lengths) {
    terms.emplace_back(lengths, NearestDouble(Ratio(count_tickets(lengths), all)));
  });
  return TabulateHouses(lattice, 1, terms, stop);
}

absl::StatusOr<ChanceTable> StripChances(const CallLattice& lattice, int tickets,
                                         const std::stop_token& stop) {
  const std::vector<int>& balls = lattice.column_balls();
  ColumnLengths whole{};
  std::ranges::copy(balls, whole.begin());
  DealingCounts dealings(balls);
  const double strips = dealings.Of(kStripTickets, whole);
  LengthSum::Terms terms;
  for (int full = 1; full <= tickets; ++full) {
    const double subsets = (full % 2 == 1 ? 1 : -1) * Choices(tickets, full);
    ForEachLengths(balls, full, true, [&](const ColumnLengths& lengths) {
      const double ways = dealings.Of(full, lengths) *
                          dealings.Of(kStripTickets - full, DealingCounts::Less(whole, lengths));
      if (ways > 0) terms.emplace_back(lengths, subsets * ways / strips);
    });
  }
  return TabulateHouses(lattice, tickets, terms, stop);
}

}  // namespace oddswright::bingo
