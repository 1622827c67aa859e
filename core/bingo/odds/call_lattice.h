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

class CallLattice {
 public:
  struct State {
    int index;                  // Each step raises it.
    int calls;                  // In all.
    std::array<int, 5> called;  // In each column.
  };

  // A move to a neighbouring state.
  struct Step {
    int index;      // Of the neighbour.
    double chance;  // That the next call, or the last, is in this column.
    double gain;    // The chance that a random card wins on that very call.
  };

  // Not for tickets, whose columns are not independent.
  explicit CallLattice(const WinCounts& wins);

  int size() const { return static_cast<int>(won_.size()); }
  State StateAt(int index) const;

  // Of a random card.
  WinChance ChanceAt(const State& state) const {
    return {won_[state.index], not_won_[state.index]};
  }

  // Visits the states with the chance that a game passes through each. Of states that differ only
  // by swapping interchangeable columns, one stands for all, and has the chance of all.
  absl::Status ForEachState(const std::stop_token& stop,
                            const std::function<void(const State&, double chance)>& visit) const;

  template <typename Visit>
  void ForEachNextCall(const State& state, Visit visit) const {
    for (int column = 0; column < columns_; ++column) {
      const int left = column_balls_ - state.called[column];
      if (left == 0) continue;
      const int next = state.index + strides_[column];
      visit(Step{next, left * inverses_[columns_ * column_balls_ - state.calls],
                 Gain(state.index, next)});
    }
  }

  template <typename Visit>
  void ForEachLastCall(const State& state, Visit visit) const {
    for (int column = 0; column < columns_; ++column) {
      if (state.called[column] == 0) continue;
      const int previous = state.index - strides_[column];
      visit(Step{previous, state.called[column] * inverses_[state.calls],
                 Gain(previous, state.index)});
    }
  }

 private:
  static constexpr int kNoTwin = -1;

  // Subtracts whichever pair is smaller, and so loses least.
  double Gain(int from, int to) const {
    const double gain = won_[to] < 0.5 ? won_[to] - won_[from] : not_won_[from] - not_won_[to];
    return gain > 0 ? gain : 0;
  }

  bool Advance(State& state) const;
  int Likenesses(const State& state) const;

  int columns_;
  int column_balls_;
  std::vector<int> strides_;
  std::vector<int> twins_;        // The next column that is interchangeable with each.
  std::vector<double> inverses_;  // 1 / n.
  std::vector<double> won_;
  std::vector<double> not_won_;
};

}  // namespace oddswright::bingo
