#include "core/bingo/odds/winner_counts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace oddswright::bingo {
namespace {

constexpr double kNegligibleTail = 1e-15;

// The least count that is not listed.
constexpr int kUnlistedWinners = kMaxListedWinners + 1;

}  // namespace

// Each binomial's terms come from their ratios and are scaled by their sum: with millions of cards,
// the logarithms of factorials would lose half the digits.
void WinnerCounts::Add(double weight, double each, double extra) {
  if (weight < kNegligibleTerm) return;
  if (each >= 1) return AddRun(cards_, std::array{1 - extra, extra}, weight);
  const double odds = each / (1 - each);
  const int mode = std::min(cards_, static_cast<int>((cards_ + 1.0) * each));
  // Ten standard deviations below the mode, nothing is left.
  if (mode - 10 * std::sqrt(mode) > kUnlistedWinners) return AddRun(mode, std::array{1.0}, weight);

  const double cutoff = kNegligibleTerm / weight;
  double total = 1;
  terms_.assign(1, 1);
  int first = mode;
  for (double term = 1; first > 0 && term > cutoff; --first) {
    term *= first / (odds * (cards_ - first + 1));
    total += term;
    terms_.push_back(term);
  }
  std::ranges::reverse(terms_);
  double term = 1;
  for (int j = mode; j < cards_ && term > cutoff; ++j) {
    term *= odds * (cards_ - j) / (j + 1);
    total += term;
    terms_.push_back(term);
  }
  AddRun(first, terms_, weight * (1 - extra) / total);
  if (extra > 0) AddRun(first + 1, terms_, weight * extra / total);
}

// To the chances of consecutive counts.
void WinnerCounts::AddRun(int first, std::span<const double> ways, double scale) {
  const size_t end = std::min<size_t>(first + ways.size(), kUnlistedWinners + 1);
  if (chances_.size() < end) chances_.resize(end);
  const size_t listed = std::min<size_t>(ways.size(), std::max(0, kUnlistedWinners - first));
  for (size_t i = 0; i < listed; ++i) chances_[first + i].Add(scale * ways[i]);
  for (const double more : ways.subspan(listed)) chances_.back().Add(scale * more);
}

WinnerCounts::Chances WinnerCounts::Finish() {
  if (!chances_.empty()) chances_.front() = {};  // Without a winner, the game goes on.
  size_t size = chances_.size();
  for (double tail = 0; size > 0; --size) {
    tail += chances_[size - 1].value();
    if (tail > kNegligibleTail && size <= kMaxListedWinners + 1) break;
  }
  std::vector<double> listed(size);
  for (size_t j = 0; j < size; ++j) listed[j] = std::min(1.0, chances_[j].value());
  CompensatedSum more;
  for (size_t j = size; j < chances_.size(); ++j) more.Add(chances_[j].value());
  return {std::move(listed), std::min(1.0, more.value())};
}

}  // namespace oddswright::bingo
