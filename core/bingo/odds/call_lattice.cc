#include "core/bingo/odds/call_lattice.h"

#include <cmath>
#include <numbers>
#include <span>

#include "base/errors.h"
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
      inverses_(wins.format().balls() + 1) {
  for (int n = 1; n < std::ssize(inverses_); ++n) inverses_[n] = 1.0 / n;
  FindTwins(wins);
  NumberStates();
  FillChances(wins);
}

void CallLattice::FindTwins(const WinCounts& wins) {
  left_twins_.fill(kNoColumn);
  right_twins_.fill(kNoColumn);
  for (int column = 0; column < columns_; ++column) {
    for (int other = column + 1; other < columns_; ++other) {
      if (!wins.AreInterchangeable(column, other)) continue;
      right_twins_[column] = other;
      left_twins_[other] = column;
      break;
    }
  }
}

// Each family of twins is one digit of the index. Its counts a <= b <= c ... are ranked by the
// combinatorial number system: C(a, 1) + C(b + 1, 2) + C(c + 2, 3) ...
void CallLattice::NumberStates() {
  const auto choose = [](int n, int k) { return static_cast<int>(Binomial(n, k).get_si()); };
  int stride = 1;
  for (int first = 0; first < columns_; ++first) {
    if (left_twins_[first] != kNoColumn) continue;
    int family = 0;
    for (int column = first; column != kNoColumn; column = right_twins_[column], ++family) {
      for (int called = 0; called <= column_balls_; ++called) {
        offsets_[column].push_back(stride * choose(called + family, family + 1));
      }
    }
    stride *= choose(column_balls_ + family, family);
  }
  chances_.resize(stride);
}

// tables[c] has an axis for the marks in each column before c, and is summed over those in the
// others at the state's calls. So a move of the odometer leaves most of the work standing.
void CallLattice::FillChances(const WinCounts& wins) {
  std::vector<std::vector<std::vector<double>>> mark_chances;
  std::vector<std::vector<WinChance>> tables = {std::vector<WinChance>(1)};
  for (const int cells : wins.column_cells()) {
    mark_chances.push_back(MarkChances(cells, column_balls_));
    tables.emplace_back(tables.back().size() * (cells + 1));
  }
  const std::vector<int64_t> losing = wins.Losing();
  for (size_t i = 0; i < losing.size(); ++i) {
    tables.back()[i] = {static_cast<double>(wins.Winning()[i]), static_cast<double>(losing[i])};
  }
  State state{};
  for (int changed = columns_ - 1; changed != kNoColumn; changed = Advance(state)) {
    for (int column = changed; column >= 0; --column) {
      SumLastAxis(tables[column + 1], mark_chances[column][state.called[column]], tables[column]);
    }
    chances_[state.index] = tables.front().front();
  }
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
  } while (Advance(state) != kNoColumn);
  return absl::OkStatus();
}

// Counts like an odometer in which no column passes its twin, and returns the last that changed.
int CallLattice::Advance(State& state) const {
  for (int column = 0; column < columns_; ++column) {
    const int twin = right_twins_[column];
    const int most = twin == kNoColumn ? column_balls_ : state.called[twin];
    const int called = state.called[column] < most ? state.called[column] + 1 : 0;
    state.index = Moved(state, column, called);
    state.calls += called - state.called[column];
    state.called[column] = called;
    if (called > 0) return column;
  }
  return kNoColumn;
}

// The number of distinct states that swapping interchangeable columns can make of this one.
double CallLattice::Likenesses(const State& state) const {
  int orders = 1;
  int alike = 1;
  for (int column = 0; column < columns_; ++column) {
    int twins = 1;
    int equal_twins = 1;
    for (int twin = right_twins_[column]; twin != kNoColumn; twin = right_twins_[twin]) {
      ++twins;
      equal_twins += state.called[twin] == state.called[column] ? 1 : 0;
    }
    orders *= twins;
    alike *= equal_twins;
  }
  return static_cast<double>(orders) / alike;
}

}  // namespace oddswright::bingo
