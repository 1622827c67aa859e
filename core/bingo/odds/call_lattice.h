// The cards of a room are not independent, since they share the calls. But random cards are
// independent once it is known how many calls each column has had. So a game is a walk through a
// lattice of such counts, and a room's odds are sums over the lattice of one card's odds.

#pragma once

#include <array>
#include <functional>
#include <stop_token>
#include <vector>

#include "absl/status/status.h"
#include "core/bingo/odds/win_counts.h"

namespace oddswright::bingo {

// A chance and its complement, each with its own relative accuracy however small it is.
struct WinChance {
  double won;
  double not_won;

  // The chance that at least one of so many independent cards has won.
  WinChance AnyOf(int cards) const;
};

// Of the states that differ only by swapping interchangeable columns, it keeps the one in which
// their counts never fall from left to right. For a line that leaves 28% of them.
class CallLattice {
 public:
  static constexpr int kMostColumns = 5;

  struct State {
    int index;                             // Below size().
    int calls;                             // In all.
    std::array<int, kMostColumns> called;  // In each column.
  };

  // A move to a neighbouring state.
  struct Step {
    int index;      // Of the neighbour.
    double chance;  // That the next call, or the last, is in this column.
    double gain;    // The chance that a random card wins on that very call.
  };

  // Not for tickets, whose columns are not independent.
  explicit CallLattice(const WinCounts& wins);

  int size() const { return static_cast<int>(chances_.size()); }

  // Of a random card.
  WinChance ChanceAt(const State& state) const { return chances_[state.index]; }

  // Visits each state after those that lead to it, with the chance that a game passes through it
  // or through one that it stands for.
  absl::Status ForEachState(const std::stop_token& stop,
                            const std::function<void(const State&, double chance)>& visit) const;

  template <typename Visit>
  void ForEachNextCall(const State& state, Visit visit) const {
    for (int column = 0; column < columns_; ++column) {
      const int called = state.called[column];
      if (called == column_balls_) continue;
      const int next = Moved(state, FarthestAlike(state, column, right_twins_), called + 1);
      visit(Step{next, (column_balls_ - called) * inverses_[columns_ * column_balls_ - state.calls],
                 Gain(state.index, next)});
    }
  }

  template <typename Visit>
  void ForEachLastCall(const State& state, Visit visit) const {
    for (int column = 0; column < columns_; ++column) {
      const int called = state.called[column];
      if (called == 0) continue;
      const int previous = Moved(state, FarthestAlike(state, column, left_twins_), called - 1);
      visit(Step{previous, called * inverses_[state.calls], Gain(previous, state.index)});
    }
  }

 private:
  static constexpr int kNoColumn = -1;

  // For each column, the nearest on one side that is interchangeable with it.
  using Twins = std::array<int, kMostColumns>;

  // Of the twins that have had as many calls, only the outermost can change and keep their order.
  static int FarthestAlike(const State& state, int column, const Twins& twins) {
    while (twins[column] != kNoColumn && state.called[twins[column]] == state.called[column]) {
      column = twins[column];
    }
    return column;
  }

  // The index that the state would have with `called` calls in one column.
  int Moved(const State& state, int column, int called) const {
    return state.index + offsets_[column][called] - offsets_[column][state.called[column]];
  }

  // Subtracts whichever pair is smaller, and so loses least.
  double Gain(int from, int to) const {
    const WinChance& before = chances_[from];
    const WinChance& after = chances_[to];
    const double gain = after.won < 0.5 ? after.won - before.won : before.not_won - after.not_won;
    return gain > 0 ? gain : 0;
  }

  void FindTwins(const WinCounts& wins);
  void NumberStates();
  void FillChances(const WinCounts& wins);
  int Advance(State& state) const;
  double Likenesses(const State& state) const;

  int columns_;
  int column_balls_;
  Twins left_twins_;
  Twins right_twins_;
  std::array<std::vector<int>, kMostColumns> offsets_;  // What a column's calls add to the index.
  std::vector<double> inverses_;                        // 1 / n.
  std::vector<WinChance> chances_;
};

}  // namespace oddswright::bingo
