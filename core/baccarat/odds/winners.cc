#include "core/baccarat/odds/winners.h"

#include <vector>

#include "core/baccarat/odds/polynomial.h"

namespace oddswright::baccarat {
namespace {

// Ties are what the other two leave.
constexpr int kCounted = static_cast<int>(Winner::kTie);

const WaysPolynomial& Polynomial() {
  static const auto* const polynomial = new WaysPolynomial(
      kCounted, [](const Outcome& outcome) { return static_cast<int>(outcome.winner()); });
  return *polynomial;
}

WinnerWays WithTies(const ValueCounts& shoe, Ways banker, Ways player) {
  const Ways deals = Deals(SizeOf(shoe));
  return {{banker, player, deals - banker - player}, deals};
}

}  // namespace

WinnerWays CountWinners(const ValueCounts& shoe) {
  std::array<Ways, kCounted> ways{};
  Polynomial().Count(shoe, ways);
  return WithTies(shoe, ways[0], ways[1]);
}

void CountWinners(std::span<const ValueCounts> shoes, std::span<WinnerWays> winners) {
  std::vector<Ways> ways(shoes.size() * kCounted);
  Polynomial().Count(shoes, ways);
  for (size_t i = 0; i < shoes.size(); ++i) {
    winners[i] = WithTies(shoes[i], ways[i * kCounted], ways[i * kCounted + 1]);
  }
}

}  // namespace oddswright::baccarat
