#include "core/bingo/odds/call_lattice.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/math/fraction.h"

namespace oddswright::bingo {
namespace {

std::vector<double> BinomialRow(int n) {
  std::vector<double> row;
  for (int k = 0; k <= n; ++k) row.push_back(NearestDouble(Fraction(Binomial(n, k))));
  return row;
}

std::vector<int> FirstOrder(size_t size) {
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

}  // namespace

CallLattice::CallLattice(std::vector<int> column_balls, IsSymmetry is_symmetry)
    : column_balls_(std::move(column_balls)),
      balls_(std::reduce(column_balls_.begin(), column_balls_.end())),
      first_ways_(BinomialRow(column_balls_.front())),
      set_chances_(BinomialRow(balls_)) {
  for (double& chance : set_chances_) chance = 1 / chance;
  first_ways_.resize(first_ways_.size() + kLanes);
  set_chances_.resize(set_chances_.size() + kLanes);
  const std::vector<Family> families = FindTwins(is_symmetry);
  AssignCodes(families);
  ListRows(FindMirrors(families, is_symmetry));
}

std::vector<CallLattice::Family> CallLattice::FindTwins(IsSymmetry is_symmetry) {
  left_twins_.fill(kNoColumn);
  right_twins_.fill(kNoColumn);
  std::vector<Family> families;
  for (int column = 1; column < columns(); ++column) {
    const auto family = std::ranges::find_if(families, [&](const Family& twins) {
      Order order = FirstOrder(columns());
      std::swap(order[column], order[twins.back()]);
      return is_symmetry(order);
    });
    if (family == families.end()) {
      families.push_back({column});
      continue;
    }
    left_twins_[column] = family->back();
    right_twins_[family->back()] = column;
    family->push_back(column);
  }
  return families;
}

// The symmetries that are left exchange whole families, as B and O with I and G for a line.
std::vector<CallLattice::Order> CallLattice::FindMirrors(const std::vector<Family>& families,
                                                         IsSymmetry is_symmetry) const {
  std::vector<Order> mirrors;
  std::vector<Family> moved = families;
  while (std::ranges::next_permutation(moved).found) {
    if (!std::ranges::equal(moved, families, {}, std::ranges::size, std::ranges::size)) continue;
    Order order(columns());
    for (size_t family = 0; family < families.size(); ++family) {
      for (size_t i = 0; i < moved[family].size(); ++i)
        order[families[family][i]] = moved[family][i];
    }
    if (is_symmetry(order)) mirrors.push_back(std::move(order));
  }
  return mirrors;
}

// Each family is one digit of the code. Its counts a <= b <= c ... are ranked by the combinatorial
// number system: C(a, 1) + C(b + 1, 2) + C(c + 2, 3) ...
void CallLattice::AssignCodes(const std::vector<Family>& families) {
  const auto choose = [](int n, int k) { return static_cast<int>(Binomial(n, k).get_si()); };
  int codes = 1;
  for (const Family& family : families) {
    const int balls = column_balls_[family.front()];
    int twins = 0;
    for (const int column : family) {
      for (int called = 0; called <= balls; ++called) {
        offsets_[column].push_back(codes * choose(called + twins, twins + 1));
      }
      ++twins;
    }
    codes *= choose(balls + twins, twins);
  }
  indices_.resize(codes);
}

// The first of a row's mirror images stands for them all, so it follows whatever leads to it.
void CallLattice::ListRows(const std::vector<Order>& mirrors) {
  std::vector<std::vector<double>> column_ways;
  column_ways.reserve(columns());
  for (const int balls : column_balls_) column_ways.push_back(BinomialRow(balls));

  // Of each column and those after it: its twins, those of them with as many calls, and the sets of
  // balls that give their counts in any order of the twins.
  std::array<int, kMaxColumns> twins{};
  std::array<int, kMaxColumns> equal_twins{};
  std::vector<double> ways(columns() + 1, 1);
  rows_.reserve(indices_.size());
  Row row{.index = 1, .changed = static_cast<uint8_t>(columns() - 1)};
  do {
    if (indices_[row.code] != 0) continue;
    for (int column = row.changed; column > 0; --column) {
      const int called = row.called[column];
      const int twin = right_twins_[column];
      twins[column] = twin == kNoColumn ? 1 : twins[twin] + 1;
      equal_twins[column] =
          twin == kNoColumn || row.called[twin] != called ? 1 : equal_twins[twin] + 1;
      ways[column] =
          ways[column + 1] * column_ways[column][called] * twins[column] / equal_twins[column];
    }
    indices_[row.code] = row.index;
    int images = 1;
    for (const Order& order : mirrors) {
      int code = 0;
      for (int column = 1; column < columns(); ++column) {
        code += offsets_[column][row.called[order[column]]];
      }
      if (std::exchange(indices_[code], row.index) == 0) ++images;
    }
    row.ways = ways[1] * images;
    rows_.push_back(row);
    row.index += width();
    row.changed = 0;
  } while (Advance(row));
}

// Counts like an odometer in which no column passes its twin.
bool CallLattice::Advance(Row& row) const {
  for (int column = 1; column < columns(); ++column) {
    const int twin = right_twins_[column];
    const int most = twin == kNoColumn ? column_balls_[column] : row.called[twin];
    const int called = row.called[column] < most ? row.called[column] + 1 : 0;
    row.code = Moved(row, column, called);
    row.calls = static_cast<uint8_t>(row.calls + called - row.called[column]);
    row.called[column] = static_cast<uint8_t>(called);
    row.changed = std::max(row.changed, static_cast<uint8_t>(column));
    if (called > 0) return true;
  }
  return false;
}

}  // namespace oddswright::bingo
