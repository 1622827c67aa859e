// The cards of a room are not independent, since they share the calls. But random cards are
// independent once it is known how many calls each column has had. So a game is a walk through a
// lattice of such counts, and a room's odds are sums over the lattice of one card's odds.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/format.h"

namespace oddswright::bingo {

// The states come in rows, along which only the first column's calls change, so that a row is
// worked on in lanes. Of the rows that differ only by a symmetry of the other columns it keeps one,
// which for a line leaves 14% of them.
class CallLattice {
 public:
  // A table of size() can be read so many states at a time, from any state or from beside one.
  static constexpr int kLanes = 8;

  struct Row {
    double ways;  // The sets of balls that give its calls, or those of a row that it stands for.
    int index;    // Of its first state. The state with n calls in the first column is n further on.
    int code;     // Its number among the rows whose twins are in order.
    uint8_t calls;                            // In all, at its first state.
    std::array<uint8_t, kMaxColumns> called;  // In each column, at its first state.
    uint8_t changed;  // Later columns have the calls that they had in the row before.
  };

  // A move to a neighbouring row.
  struct Step {
    int index;  // Of its first state.
    int balls;  // Those that make this move, if they are the next call or were the last.
  };

  // Whether a room's odds stay the same when each column c takes the calls of column `order[c]`.
  using IsSymmetry = absl::FunctionRef<bool(std::span<const int> order)>;

  // From the balls of each column. A symmetry moves calls only between columns of equally many.
  CallLattice(std::vector<int> column_balls, IsSymmetry is_symmetry);

  int size() const { return rows_.back().index + width() + kLanes; }
  int width() const { return column_balls_.front() + 1; }  // The states of a row.
  int balls() const { return balls_; }
  int columns() const { return static_cast<int>(column_balls_.size()); }
  const std::vector<int>& column_balls() const { return column_balls_; }

  // Each after those that lead to it, and by index. The second column runs fastest.
  std::span<const Row> rows() const { return rows_; }

  template <typename Visit>
  absl::Status ForEachRow(const std::stop_token& stop, Visit visit) const {
    for (const Row& row : rows_) {
      if (row.changed > 1) RETURN_IF_ERROR(CheckNotStopped(stop));
      visit(row);
    }
    return absl::OkStatus();
  }

  // That a game passes through the state of a row with `first` calls in the first column, or
  // through one that it stands for.
  double Chance(const Row& row, int first) const {
    return row.ways * first_ways_[first] * set_chances_[row.calls + first];
  }

  // Its factors, each followed by kLanes zeros: the sets of so many balls of the first column, and
  // the chance of one set of so many calls.
  const std::vector<double>& first_ways() const { return first_ways_; }
  const std::vector<double>& set_chances() const { return set_chances_; }

  // Of the twins that have had as many calls, only the outermost can change and keep their order,
  // so it moves for them all.
  template <typename Visit>
  void ForEachNextRow(const Row& row, Visit visit) const {
    std::array<int, kMaxColumns> alike{};
    for (int column = 1; column < columns(); ++column) {
      const int called = row.called[column];
      const int left = ++alike[column] * (column_balls_[column] - called);
      if (const int twin = right_twins_[column]; twin != kNoColumn && row.called[twin] == called) {
        alike[twin] = alike[column];
      } else if (left > 0) {
        visit(Step{indices_[Moved(row, column, called + 1)], left});
      }
    }
  }

  template <typename Visit>
  void ForEachLastRow(const Row& row, Visit visit) const {
    std::array<int, kMaxColumns> alike{};
    for (int column = columns() - 1; column > 0; --column) {
      const int called = row.called[column];
      const int gone = ++alike[column] * called;
      if (const int twin = left_twins_[column]; twin != kNoColumn && row.called[twin] == called) {
        alike[twin] = alike[column];
      } else if (gone > 0) {
        visit(Step{indices_[Moved(row, column, called - 1)], gone});
      }
    }
  }

 private:
  static constexpr int kNoColumn = -1;

  // Twins are columns that a symmetry swaps with nothing else moving. They are kept in order: their
  // counts never fall from left to right. For each column, its nearest twin on one side.
  using Twins = std::array<int, kMaxColumns>;
  using Family = std::vector<int>;  // A column and all its twins, from the left.
  using Order = std::vector<int>;

  // The code that the row would have with `called` calls in one column.
  int Moved(const Row& row, int column, int called) const {
    return row.code + offsets_[column][called] - offsets_[column][row.called[column]];
  }

  std::vector<Family> FindTwins(IsSymmetry is_symmetry);
  std::vector<Order> FindMirrors(const std::vector<Family>& families, IsSymmetry is_symmetry) const;
  void AssignCodes(const std::vector<Family>& families);
  void ListRows(const std::vector<Order>& mirrors);
  bool Advance(Row& row) const;

  std::vector<int> column_balls_;
  int balls_;
  std::vector<double> first_ways_;
  std::vector<double> set_chances_;
  Twins left_twins_;
  Twins right_twins_;
  std::array<std::vector<int>, kMaxColumns> offsets_;  // What a column's calls add to the code.
  std::vector<int> indices_;  // By code: the index of that row, or of the one that stands for it.
  std::vector<Row> rows_;
};

}  // namespace oddswright::bingo
