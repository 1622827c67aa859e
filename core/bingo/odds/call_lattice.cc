#include "core/bingo/odds/call_lattice.h"

#include <cmath>
#include <numbers>
#include <span>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {
namespace {

// Turns one axis of a table from the marks on `cells` cells of a column into the calls of its
// `balls` balls. `stride` entries lie between neighbours on that axis.
std::vector<double> MarksToCalls(std::span<const double> table, size_t stride, int cells,
                                 int balls) {
  const size_t slabs = table.size() / stride / (cells + 1);
  std::vector<double> result(slabs * (balls + 1) * stride);
  for (int calls = 0; calls <= balls; ++calls) {
    for (int marks = 0; marks <= cells; ++marks) {
      // The chance that these calls mark one given set of this size, and no other cell.
      const double chance =
          NearestDouble(Ratio(Binomial(balls - cells, calls - marks), Binomial(balls, calls)));
      if (chance == 0) continue;
      for (size_t slab = 0; slab < slabs; ++slab) {
        const double* from = &table[(slab * (cells + 1) + marks) * stride];
        double* to = &result[(slab * (balls + 1) + calls) * stride];
        for (size_t i = 0; i < stride; ++i) to[i] += chance * from[i];
      }
    }
  }
  return result;
}

// The chance, in each state, that a random card's marks are one of the counted sets.
std::vector<double> ChanceByState(std::span<const int64_t> sets, std::span<const int> column_cells,
                                  int column_balls) {
  std::vector<double> table(sets.begin(), sets.end());
  size_t stride = 1;
  for (const int cells : column_cells) {
    table = MarksToCalls(table, stride, cells, column_balls);
    stride *= column_balls + 1;
  }
  return table;
}

std::vector<double> BinomialRow(int n) {
  std::vector<double> row;
  for (int k = 0; k <= n; ++k) row.push_back(NearestDouble(Fraction(Binomial(n, k))));
  return row;
}

}  // namespace

WinChance WinChance::AnyOf(int cards) const {
  constexpr double kLeastExponent = -700;  // Below it lie zero and the slow subnormal numbers.
  if (cards == 0 || won == 0) return {0, 1};
  if (not_won == 0) return {1, 0};
  const double exponent = cards * (won < 0.5 ? std::log1p(-won) : std::log(not_won));
  if (exponent > -std::numbers::ln2) {
    const double any = -std::expm1(exponent);
    return {any, 1 - any};
  }
  const double none = exponent < kLeastExponent ? 0 : std::exp(exponent);
  return {1 - none, none};
}

CallLattice::CallLattice(const WinCounts& wins)
    : columns_(wins.format().columns()),
      column_balls_(wins.format().balls() / columns_),
      twins_(columns_, kNoTwin),
      inverses_(wins.format().balls() + 1),
      won_(ChanceByState(wins.Winning(), wins.column_cells(), column_balls_)),
      not_won_(ChanceByState(wins.Losing(), wins.column_cells(), column_balls_)) {
  for (int column = 0; column < columns_; ++column) {
    strides_.push_back(column == 0 ? 1 : strides_.back() * (column_balls_ + 1));
    for (int other = column + 1; other < columns_ && twins_[column] == kNoTwin; ++other) {
      if (wins.AreInterchangeable(column, other)) twins_[column] = other;
    }
  }
  for (int n = 1; n < std::ssize(inverses_); ++n) inverses_[n] = 1.0 / n;
}

CallLattice::State CallLattice::StateAt(int index) const {
  State state{.index = index};
  for (int column = 0; column < columns_; ++column, index /= column_balls_ + 1) {
    state.called[column] = index % (column_balls_ + 1);
    state.calls += state.called[column];
  }
  return state;
}

absl::Status CallLattice::ForEachState(
    const std::stop_token& stop, const std::function<void(const State&, double)>& visit) const {
  const std::vector<double> column_ways = BinomialRow(column_balls_);
  const std::vector<double> all_ways = BinomialRow(columns_ * column_balls_);
  State state{};
  do {
    if (state.called[0] == 0) RETURN_IF_ERROR(CheckNotStopped(stop));
    double ways = Likenesses(state);
    for (int column = 0; column < columns_; ++column) ways *= column_ways[state.called[column]];
    visit(state, ways / all_ways[state.calls]);
  } while (Advance(state));
  return absl::OkStatus();
}

// Counts like an odometer in which no column passes its twin.
bool CallLattice::Advance(State& state) const {
  for (int column = 0; column < columns_; ++column) {
    const int most = twins_[column] == kNoTwin ? column_balls_ : state.called[twins_[column]];
    const int change = state.called[column] < most ? 1 : -state.called[column];
    state.called[column] += change;
    state.calls += change;
    state.index += change * strides_[column];
    if (change == 1) return true;
  }
  return false;
}

// The number of distinct states that swapping interchangeable columns can make of this one.
int CallLattice::Likenesses(const State& state) const {
  int orders = 1;
  int alike = 1;
  for (int column = 0; column < columns_; ++column) {
    int twins = 1;
    int equal_twins = 1;
    for (int twin = twins_[column]; twin != kNoTwin; twin = twins_[twin]) {
      ++twins;
      equal_twins += state.called[twin] == state.called[column] ? 1 : 0;
    }
    orders *= twins;
    alike *= equal_twins;
  }
  return orders / alike;
}

}  // namespace oddswright::bingo
