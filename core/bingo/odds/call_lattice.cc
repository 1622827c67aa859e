#include "core/bingo/odds/call_lattice.h"

#include <numeric>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {
namespace {

std::vector<double> BinomialRow(int n) {
  std::vector<double> row;
  for (int k = 0; k <= n; ++k) row.push_back(NearestDouble(Fraction(Binomial(n, k))));
  return row;
}

}  // namespace

CallLattice::CallLattice(std::vector<int> column_balls,
                         absl::FunctionRef<bool(int, int)> are_interchangeable)
    : column_balls_(std::move(column_balls)),
      balls_(std::reduce(column_balls_.begin(), column_balls_.end())),
      inverses_(balls_ + 1) {
  for (int n = 1; n <= balls_; ++n) inverses_[n] = 1.0 / n;
  left_twins_.fill(kNoColumn);
  right_twins_.fill(kNoColumn);
  for (int column = 0; column < columns(); ++column) {
    for (int other = column + 1; other < columns(); ++other) {
      if (!are_interchangeable(column, other)) continue;
      right_twins_[column] = other;
      left_twins_[other] = column;
      break;
    }
  }
  NumberStates();
}

// Each family of twins is one digit of the index. Its counts a <= b <= c ... are ranked by the
// combinatorial number system: C(a, 1) + C(b + 1, 2) + C(c + 2, 3) ...
void CallLattice::NumberStates() {
  const auto choose = [](int n, int k) { return static_cast<int>(Binomial(n, k).get_si()); };
  for (int first = 0; first < columns(); ++first) {
    if (left_twins_[first] != kNoColumn) continue;
    int family = 0;
    for (int column = first; column != kNoColumn; column = right_twins_[column], ++family) {
      for (int called = 0; called <= column_balls_[first]; ++called) {
        offsets_[column].push_back(size_ * choose(called + family, family + 1));
      }
    }
    size_ *= choose(column_balls_[first] + family, family);
  }
}

absl::Status CallLattice::ForEachState(const std::stop_token& stop,
                                       absl::FunctionRef<void(const State&)> visit) const {
  std::vector<std::vector<double>> column_ways;
  column_ways.reserve(columns());
  for (const int balls : column_balls_) column_ways.push_back(BinomialRow(balls));
  std::vector<double> set_chances = BinomialRow(balls_);  // Of each set of so many balls.
  for (double& chance : set_chances) chance = 1 / chance;

  // Of each column and those after it: its twins, those of them with as many calls, and the sets of
  // balls that give their counts in any order of the twins.
  std::array<int, kMaxColumns> twins{};
  std::array<int, kMaxColumns> equal_twins{};
  std::vector<double> ways(columns() + 1, 1);
  State state{.changed = columns() - 1};
  do {
    if (state.changed > 1) RETURN_IF_ERROR(CheckNotStopped(stop));
    for (int column = state.changed; column >= 0; --column) {
      const int called = state.called[column];
      const int twin = right_twins_[column];
      twins[column] = twin == kNoColumn ? 1 : twins[twin] + 1;
      equal_twins[column] =
          twin == kNoColumn || state.called[twin] != called ? 1 : equal_twins[twin] + 1;
      ways[column] = ways[column + 1] *
                     (column_ways[column][called] * twins[column] * inverses_[equal_twins[column]]);
    }
    state.chance = ways.front() * set_chances[state.calls];
    visit(state);
  } while (Advance(state));
  return absl::OkStatus();
}

// Counts like an odometer in which no column passes its twin.
bool CallLattice::Advance(State& state) const {
  for (int column = 0; column < columns(); ++column) {
    const int twin = right_twins_[column];
    const int most = twin == kNoColumn ? column_balls_[column] : state.called[twin];
    const int called = state.called[column] < most ? state.called[column] + 1 : 0;
    state.index = Moved(state, column, called);
    state.calls += called - state.called[column];
    state.called[column] = called;
    state.changed = column;
    if (called > 0) return true;
  }
  return false;
}

}  // namespace oddswright::bingo
