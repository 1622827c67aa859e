#include "core/baccarat/odds/winners.h"

#include <algorithm>
#include <vector>

#include "core/baccarat/odds/polynomial.h"

namespace oddswright::baccarat {
namespace {

// Banker's wins, and ties, which have the fewest terms. Player's wins are what those leave.
constexpr int kCounted = 2;

const WaysPolynomial& Polynomial() {
  static const auto* const polynomial = new WaysPolynomial(kCounted, [](const Outcome& outcome) {
    if (outcome.winner() == Winner::kPlayer) return kCounted;
    return outcome.winner() == Winner::kBanker ? 0 : 1;
  });
  return *polynomial;
}

}  // namespace

WinnerWays CountWinners(const ValueCounts& shoe) {
  WinnerWays winners;
  CountWinners({&shoe, 1}, {&winners, 1});
  return winners;
}

void CountWinners(std::span<const ValueCounts> shoes, std::span<WinnerWays> winners) {
  ShoeList list(Detail::kValue);
  for (ValueCounts tens_last : shoes) {
    std::ranges::rotate(tens_last, tens_last.begin() + 1);
    list.Add(tens_last);
  }
  std::vector<Ways> ways(shoes.size() * kCounted);
  Polynomial().Count(list, ways);
  for (size_t i = 0; i < shoes.size(); ++i) {
    const Ways deals = Deals(list.cards(i));
    const Ways banker = ways[i * kCounted];
    const Ways ties = ways[i * kCounted + 1];
    winners[i] = {{banker, deals - banker - ties, ties}, deals};
  }
}

}  // namespace oddswright::baccarat
