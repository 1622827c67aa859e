#include "core/betting/money_histogram.h"

#include <algorithm>
#include <numeric>

namespace oddswright::betting {
namespace {

constexpr int64_t kFirstRounded = 1000;
constexpr int64_t kRungsPerDecade = 900;

int64_t FloorDivide(int64_t amount, int64_t by) { return amount / by - (amount % by < 0 ? 1 : 0); }

// Rungs number the bins without gaps: rung 0 begins at zero, and the negative ones mirror the rest.
int64_t RungOf(int64_t hundredths) {
  if (hundredths < 0) return -1 - RungOf(-1 - hundredths);
  int64_t decades = 0;
  for (; hundredths >= kFirstRounded; hundredths /= 10) ++decades;
  return decades * kRungsPerDecade + hundredths;
}

int64_t FootOf(int64_t rung) {
  if (rung < 0) return -FootOf(-rung);
  int64_t width = 1;
  for (; rung >= kFirstRounded; rung -= kRungsPerDecade) width *= 10;
  return rung * width;
}

int64_t RungOf(Money amount, Money unit) { return RungOf(FloorDivide(amount * kHundredths, unit)); }

// 1, 2, 5, 10, 20 ...
int64_t NextRoundWidth(int64_t width) {
  int64_t digit = width;
  while (digit % 10 == 0) digit /= 10;
  return digit == 2 ? width / 2 * 5 : width * 2;
}

}  // namespace

MoneyBins::MoneyBins(Money least, Money most, Money unit)
    : unit_(unit), first_rung_(RungOf(least, unit)), size_(RungOf(most, unit) - first_rung_ + 1) {}

size_t MoneyBins::BinOf(Money amount) const { return RungOf(amount, unit_) - first_rung_; }

int64_t MoneyBins::LowEdge(size_t bin) const {
  return FootOf(first_rung_ + static_cast<int64_t>(bin));
}

int64_t MoneyBins::Quantile(std::span<const Int128> counts, int percent) const {
  const Int128 total = std::accumulate(counts.begin(), counts.end(), Int128{0});
  Int128 so_far = 0;
  for (size_t bin = 0; bin < counts.size(); ++bin) {
    so_far += counts[bin];
    if (so_far > 0 && 100 * so_far >= percent * total) return LowEdge(bin);
  }
  return 0;
}

std::vector<Bar> MoneyBins::Bars(std::span<const Int128> counts, int most_bars) const {
  size_t first = 0;
  size_t end = counts.size();
  while (first < end && counts[first] == 0) ++first;
  while (first < end && counts[end - 1] == 0) --end;
  if (first == end) return {};

  // A round width that is no less than the widest bin never splits one.
  int64_t width = std::max(LowEdge(first + 1) - LowEdge(first), LowEdge(end) - LowEdge(end - 1));
  const auto bar_of = [&](size_t bin) { return FloorDivide(LowEdge(bin), width); };
  while (bar_of(end - 1) - bar_of(first) >= most_bars) width = NextRoundWidth(width);

  std::vector<Bar> bars;
  for (int64_t bar = bar_of(first); bar <= bar_of(end - 1); ++bar) {
    bars.push_back({bar * width, (bar + 1) * width});
  }
  for (size_t bin = first; bin < end; ++bin) bars[bar_of(bin) - bar_of(first)].count += counts[bin];
  return bars;
}

}  // namespace oddswright::betting
