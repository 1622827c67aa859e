#include "core/bingo/odds/winner_counts.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace oddswright::bingo {
namespace {

// Fifteen million calls may each drop this much, and the total stays within the rooms' error bound.
constexpr double kNegligibleTerm = 1e-20;
constexpr double kNegligibleTail = 1e-15;

// A binomial with no more winners than this to expect is summed from zero up.
constexpr int kFewWinners = 16;

constexpr int kBatchesInLanes = 64;

// The least count that is not listed.
constexpr int kUnlistedWinners = kMaxListedWinners + 1;

}  // namespace

// Each binomial's terms come from their ratios and are scaled by their sum: with millions of cards,
// the logarithms of factorials would lose half the digits.
void WinnerCounts::Add(double weight, double each, double extra) {
  if (weight < kNegligibleTerm) return;
  if (each >= 1) return AddRun(cards_, std::array{1 - extra, extra}, weight);
  const double odds = each / (1 - each);
  if (cards_ * odds > kFewWinners) {
    const int mode = std::min(cards_, static_cast<int>((cards_ + 1.0) * each));
    return AddAroundMode(weight, odds, mode, extra);
  }
  weights_[waiting_] = weight;
  odds_[waiting_] = odds;
  extras_[waiting_] = extra;
  if (++waiting_ == weights_.size()) AddBatch();
}

// Nearly all calls come this way, and side by side their short loops cost little more than one.
void WinnerCounts::AddBatch() {
  const Batch odds = odds_;  // Copies, which the compiler knows that no sum overwrites.
  const Batch extras = extras_;
  const double highest_odds = std::ranges::max(odds);
  Batch term;
  term.fill(1);
  Batch total = term;
  terms_.clear();
  double bound = std::ranges::max(weights_);  // On every call's weighted term.
  for (int j = 0; j < cards_ && bound >= kNegligibleTerm; ++j) {
    const double ratio = terms_.emplace_back((cards_ - j) / (j + 1.0));
    bound *= highest_odds * ratio;
    for (size_t i = 0; i < term.size(); ++i) {
      term[i] *= odds[i] * ratio;
      total[i] += term[i];
    }
  }
  terms_.push_back(0);  // Only the extra card reaches one count further.

  if (lanes_.size() < terms_.size()) lanes_.resize(terms_.size());
  for (size_t i = 0; i < term.size(); ++i) term[i] = weights_[i] / total[i];
  for (size_t j = 0; j < terms_.size(); ++j) {
    const double ratio = terms_[j];
    for (size_t i = 0; i < term.size(); ++i) {
      const double next = term[i] * (odds[i] * ratio);
      lanes_[j][i] += next + (term[i] - next) * extras[i];
      term[i] = next;
    }
  }
  weights_ = {};
  waiting_ = 0;
  if (++batches_ % kBatchesInLanes == 0) EmptyLanes();
}

void WinnerCounts::EmptyLanes() {
  terms_.clear();
  for (const Batch& lanes : lanes_) terms_.push_back(std::reduce(lanes.begin(), lanes.end()));
  AddRun(1, terms_, 1);
  lanes_.clear();
}

void WinnerCounts::AddAroundMode(double weight, double odds, int mode, double extra) {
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
  AddBatch();
  EmptyLanes();
  chances_.front() = {};  // Without a winner, the game goes on.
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
