#include "core/bingo/odds/winner_counts.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace oddswright::bingo {
namespace {

// Five million calls may each drop this much, and the total stays within the rooms' error bound.
constexpr double kNegligibleTerm = 1e-20;
constexpr double kNegligibleTail = 1e-15;

// A binomial with no more winners than this to expect is summed from zero up.
constexpr int kFewWinners = 16;

template <size_t Size>
double Dot(const std::array<double, Size>& a, const std::array<double, Size>& b) {
  return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

// Each binomial's terms come from their ratios and are scaled by their sum: with millions of cards,
// the logarithms of factorials would lose half the digits.
void WinnerCounts::Add(double weight, double each) {
  if (weight < kNegligibleTerm || each <= 0) return;
  if (each >= 1) return AddChance(cards_, weight);
  const double odds = each / (1 - each);
  if (cards_ * odds > kFewWinners) {
    return AddAroundMode(weight, odds, std::min(cards_, static_cast<int>((cards_ + 1.0) * each)));
  }
  weights_[waiting_] = weight;
  odds_[waiting_] = odds;
  if (++waiting_ == weights_.size()) AddBatch();
}

// Nearly all calls come this way, and side by side their short loops cost little more than one.
void WinnerCounts::AddBatch() {
  Batch term;
  term.fill(1);
  Batch total = term;
  terms_.clear();
  for (int j = 0; j < cards_ && Dot(weights_, term) >= kNegligibleTerm; ++j) {
    const double ratio = (cards_ - j) / (j + 1.0);
    for (size_t i = 0; i < term.size(); ++i) {
      term[i] *= odds_[i] * ratio;
      total[i] += term[i];
    }
    terms_.push_back(term);
  }
  for (size_t i = 0; i < term.size(); ++i) weights_[i] /= total[i];
  for (int j = 0; j < std::ssize(terms_); ++j) AddChance(j + 1, Dot(weights_, terms_[j]));
  weights_ = {};
  waiting_ = 0;
}

void WinnerCounts::AddAroundMode(double weight, double odds, int mode) {
  const double cutoff = kNegligibleTerm / weight;
  double total = 1;

  above_.clear();
  double term = 1;
  for (int j = mode; j < cards_ && term > cutoff; ++j) {
    term *= odds * (cards_ - j) / (j + 1);
    total += above_.emplace_back(term);
  }
  below_.clear();
  term = 1;
  for (int j = mode; j > 0 && term > cutoff; --j) {
    term *= j / (odds * (cards_ - j + 1));
    total += below_.emplace_back(term);
  }

  const double scale = weight / total;
  AddChance(mode, scale);
  for (int i = 0; i < std::ssize(above_); ++i) AddChance(mode + 1 + i, scale * above_[i]);
  for (int i = 0; i < std::ssize(below_); ++i) AddChance(mode - 1 - i, scale * below_[i]);
}

WinnerCounts::Chances WinnerCounts::Finish() {
  AddBatch();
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

void WinnerCounts::AddChance(int winners, double chance) {
  if (winners == 0) return;  // The game goes on.
  const size_t index = std::min(winners, kMaxListedWinners + 1);
  if (index >= chances_.size()) chances_.resize(index + 1);
  chances_[index].Add(chance);
}

}  // namespace oddswright::bingo
