// The cards of a room are not independent, since they share the calls. But random cards are
// independent once it is known how many calls each column has had. So a game is a walk through a
// lattice of such counts, and a room's odds are sums over the lattice of one card's odds.

#pragma once

#include <array>
#include <stop_token>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "core/bingo/format.h"

namespace oddswright::bingo {

// Of the states that differ only by swapping interchangeable columns, it keeps the one in which
// their counts never fall from left to right. For a line that leaves 28% of them.
class CallLattice {
 public:
  struct State {
    int index;                            // Below size().
    int calls;                            // In all.
    std::array<int, kMaxColumns> called;  // In each column.
    int changed;    // Later columns have the calls that they had in the state visited before.
    double chance;  // That a game passes through it, or through one that it stands for.
  };

  // A move to a neighbouring state.
  struct Step {
    int index;      // Of the neighbour.
    double chance;  // That the next call, or the last, makes this move.
  };

  // From the balls of each column. Interchangeable columns have equally many.
  CallLattice(std::vector<int> column_balls,
              absl::FunctionRef<bool(int column, int other)> are_interchangeable);

  int size() const { return size_; }
  int balls() const { return balls_; }
  int columns() const { return static_cast<int>(column_balls_.size()); }
  const std::vector<int>& column_balls() const { return column_balls_; }

  // Visits each state after those that lead to it. The first column runs fastest.
  absl::Status ForEachState(const std::stop_token& stop,
                            absl::FunctionRef<void(const State&)> visit) const;

  // Of the twins that have had as many calls, only the outermost can change and keep their order,
  // so it moves for them all.
  template <typename Visit>
  void ForEachNextCall(const State& state, Visit visit) const {
    std::array<int, kMaxColumns> alike{};
    for (int column = 0; column < columns(); ++column) {
      const int called = state.called[column];
      const int left = ++alike[column] * (column_balls_[column] - called);
      if (const int twin = right_twins_[column];
          twin != kNoColumn && state.called[twin] == called) {
        alike[twin] = alike[column];
      } else if (left > 0) {
        visit(Step{Moved(state, column, called + 1), left * inverses_[balls_ - state.calls]});
      }
    }
  }

  template <typename Visit>
  void ForEachLastCall(const State& state, Visit visit) const {
    std::array<int, kMaxColumns> alike{};
    for (int column = columns() - 1; column >= 0; --column) {
      const int called = state.called[column];
      const int gone = ++alike[column] * called;
      if (const int twin = left_twins_[column]; twin != kNoColumn && state.called[twin] == called) {
        alike[twin] = alike[column];
      } else if (gone > 0) {
        visit(Step{Moved(state, column, called - 1), gone * inverses_[state.calls]});
      }
    }
  }

 private:
  static constexpr int kNoColumn = -1;

  // For each column, the nearest on one side that is interchangeable with it.
  using Twins = std::array<int, kMaxColumns>;

  // The index that the state would have with `called` calls in one column.
  int Moved(const State& state, int column, int called) const {
    return state.index + offsets_[column][called] - offsets_[column][state.called[column]];
  }

  void NumberStates();
  bool Advance(State& state) const;

  std::vector<int> column_balls_;
  int balls_;
  int size_ = 1;
  Twins left_twins_;
  Twins right_twins_;
  std::array<std::vector<int>, kMaxColumns> offsets_;  // What a column's calls add to the index.
  std::vector<double> inverses_;                       // 1 / n.
};

}  // namespace oddswright::bingo
