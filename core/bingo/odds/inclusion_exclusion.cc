#include "core/bingo/odds/inclusion_exclusion.h"

#include <bit>
#include <map>
#include <utility>

#include "base/errors.h"

namespace oddswright::bingo {

// The last of c given balls comes, on average, on call c (balls + 1) / (c + 1).
Fraction SubsetClass::MeanTerm(int balls) const {
  return Ratio(BigInt(subsets) * weight * cells * (balls + 1), cells + 1);
}

absl::StatusOr<std::vector<SubsetClass>> SubsetClasses(const Pattern& pattern) {
  const std::vector<Shape>& shapes = pattern.shapes();
  if (shapes.size() > kMaxExplainedShapes) {
    return InvalidField("", fmt::format("the pattern has {} shapes; at most {} can be explained",
                                        shapes.size(), kMaxExplainedShapes));
  }
  const int at_least = pattern.at_least();
  std::vector<CellMask> covered(size_t{1} << shapes.size());
  std::map<std::pair<int, int>, int> subsets;
  for (size_t subset = 1; subset < covered.size(); ++subset) {
    covered[subset] = covered[subset & (subset - 1)] | shapes[std::countr_zero(subset)].needed;
    const int size = std::popcount(subset);
    if (size >= at_least) ++subsets[{size, std::popcount(covered[subset])}];
  }

  std::vector<SubsetClass> classes;
  for (const auto& [key, count] : subsets) {
    const auto [size, cells] = key;
    const int weight = static_cast<int>(Binomial(size - 1, at_least - 1).get_si());
    classes.push_back({size, cells, count, (size - at_least) % 2 == 0 ? weight : -weight});
  }
  return classes;
}

}  // namespace oddswright::bingo
