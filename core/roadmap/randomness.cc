#include "core/roadmap/randomness.h"

#include <algorithm>
#include <cmath>

#include "core/stats/tails.h"

namespace oddswright::roadmap {
namespace {

// The usual five is too few for the far tail, where these tests are read.
constexpr double kLeastExpected = 10;
constexpr double kLeastRunsVariance = 25;

// Pearson's statistic for the independence of rows and columns.
template <size_t N>
std::optional<double> Dependence(const std::array<std::array<int64_t, N>, N>& table) {
  std::array<double, N> rows{};
  std::array<double, N> columns{};
  double total = 0;
  for (size_t i = 0; i < N * N; ++i) {
    const auto count = static_cast<double>(table[i / N][i % N]);
    rows[i / N] += count;
    columns[i % N] += count;
    total += count;
  }
  double statistic = 0;
  for (size_t i = 0; i < N * N; ++i) {
    const double expected = rows[i / N] * columns[i % N] / std::max(total, 1.0);
    if (expected < kLeastExpected) return std::nullopt;
    const double excess = static_cast<double>(table[i / N][i % N]) - expected;
    statistic += excess * excess / expected;
  }
  return statistic;
}

std::optional<TestResult> TestChiSquare(std::optional<double> statistic, double freedom) {
  if (!statistic) return std::nullopt;
  return TestResult{*statistic, freedom, ChiSquareUpperTail(*statistic, freedom)};
}

}  // namespace

TestResult TestCount(int64_t hits, int64_t trials, double chance) {
  const double tail =
      std::min(BinomialLowerTail(hits, trials, chance), BinomialUpperTail(hits, trials, chance));
  return TestResult{static_cast<double>(hits), static_cast<double>(trials) * chance,
                    std::min(1.0, 2 * tail)};
}

void RandomnessTally::StartShoe() {
  earlier_runs_ = RunsWithPresentShoe();
  shoe_ = {};
}

void RandomnessTally::Add(baccarat::Winner winner) {
  if (shoe_.last_winner) {
    ++transitions_[static_cast<size_t>(*shoe_.last_winner)][static_cast<size_t>(winner)];
  }
  shoe_.last_winner = winner;
  if (winner != baccarat::Winner::kTie) {
    const auto side = static_cast<uint32_t>(SideOf(winner));
    const int64_t earlier = shoe_.outcomes.decisions();
    for (int lag = 0; lag < std::min<int64_t>(kLags, earlier); ++lag) {
      ++lagged_[lag][shoe_.recent_sides >> lag & 1][side];
    }
    if (earlier == 0 || (shoe_.recent_sides & 1) != side) ++shoe_.streaks;
    shoe_.recent_sides = shoe_.recent_sides << 1 | side;
  }
  shoe_.outcomes.Add(winner);
  outcomes_.Add(winner);
}

std::optional<TestResult> RandomnessTally::Run(RandomnessTest test,
                                               const OutcomeChances& fair) const {
  if (outcomes_.hands() == 0) return std::nullopt;
  switch (test) {
    case RandomnessTest::kBankerShare:
      return TestCount(outcomes_.banker, outcomes_.decisions(), fair.BankerShare());
    case RandomnessTest::kTieRate:
      return TestCount(outcomes_.ties, outcomes_.hands(), fair.tie);
    case RandomnessTest::kRuns:
      return TestRuns();
    case RandomnessTest::kTransitions:
      return TestChiSquare(Dependence(transitions_), 4);
    case RandomnessTest::kAutocorrelation:
      return TestAutocorrelation();
  }
  return std::nullopt;
}

RandomnessTally::Runs RandomnessTally::RunsWithPresentShoe() const {
  Runs runs = earlier_runs_;
  const auto n = static_cast<double>(shoe_.outcomes.decisions());
  if (n == 0) return runs;
  const double changes = 2 * static_cast<double>(shoe_.outcomes.banker) *
                         static_cast<double>(shoe_.outcomes.player) / n;
  runs.observed += static_cast<double>(shoe_.streaks);
  runs.mean += changes + 1;
  if (n > 1) runs.variance += changes * (changes - 1) / (n - 1);
  return runs;
}

std::optional<TestResult> RandomnessTally::TestRuns() const {
  const Runs runs = RunsWithPresentShoe();
  if (runs.variance < kLeastRunsVariance) return std::nullopt;
  const double excess = std::max(0.0, std::abs(runs.observed - runs.mean) - 0.5);  // Continuity.
  return TestResult{runs.observed, runs.mean,
                    TwoSidedNormalTail(excess / std::sqrt(runs.variance))};
}

std::optional<TestResult> RandomnessTally::TestAutocorrelation() const {
  double sum = 0;
  for (const Table<2>& table : lagged_) {
    const std::optional<double> statistic = Dependence(table);
    if (!statistic) return std::nullopt;
    sum += *statistic;
  }
  return TestChiSquare(sum, kLags);
}

double DetectableShift(double chance, int64_t trials, double significance) {
  if (trials == 0) return 1;
  const double z = NormalQuantile(kPower) - NormalQuantile(significance / 2);
  return std::min(1.0, z * std::sqrt(chance * (1 - chance) / static_cast<double>(trials)));
}

}  // namespace oddswright::roadmap
