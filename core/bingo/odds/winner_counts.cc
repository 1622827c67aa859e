#include "core/bingo/odds/winner_counts.h"

#include <algorithm>

namespace oddswright::bingo {
namespace {

// Five million calls may each drop this much, and the total stays within the rooms' error bound.
constexpr double kNegligibleTerm = 1e-20;
constexpr double kNegligibleTail = 1e-15;

}  // namespace

// Walks outwards from the mode and scales the terms by their sum: with millions of cards, the
// logarithms of factorials would lose half the digits.
void WinnerCounts::Add(double weight, double each) {
  if (weight < kNegligibleTerm || each <= 0) return;
  if (each >= 1) return AddChance(cards_, weight);
  const double odds = each / (1 - each);
  const double cutoff = kNegligibleTerm / weight;
  const int mode = std::min(cards_, static_cast<int>((cards_ + 1.0) * each));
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

std::vector<double> WinnerCounts::Listed() const {
  size_t size = chances_.size();
  for (double tail = 0; size > 0; --size) {
    tail += chances_[size - 1].value();
    if (tail > kNegligibleTail && size <= kMaxListedWinners + 1) break;
  }
  std::vector<double> listed(size);
  for (size_t j = 0; j < size; ++j) listed[j] = std::min(1.0, chances_[j].value());
  return listed;
}

double WinnerCounts::Beyond(int listed) const {
  CompensatedSum tail;
  for (size_t j = listed + 1; j < chances_.size(); ++j) tail.Add(chances_[j].value());
  return std::min(1.0, tail.value());
}

void WinnerCounts::AddChance(int winners, double chance) {
  if (winners == 0) return;  // The game goes on.
  const size_t index = std::min(winners, kMaxListedWinners + 1);
  if (index >= chances_.size()) chances_.resize(index + 1);
  chances_[index].Add(chance);
}

}  // namespace oddswright::bingo
