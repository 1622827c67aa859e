// Tests of whether a log's winners look like those of a fair game. No test looks across the end of
// a shoe. Within one, the cards dealt do tie the hands together, but far too weakly for ten million
// hands to show.

#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/baccarat/rules.h"
#include "core/roadmap/outcomes.h"

namespace oddswright::roadmap {

enum class RandomnessTest : uint8_t {
  kBankerShare,      // Banker's wins among the decisions: exact binomial.
  kTieRate,          // Ties among the hands: exact binomial.
  kRuns,             // Streaks, given each shoe's wins: Wald and Wolfowitz, summed over shoes.
  kTransitions,      // Each hand's winner against the one before: Pearson.
  kAutocorrelation,  // Each decision against each of the ten before: Pearson, summed over lags.
};
inline constexpr int kRandomnessTests = 5;

// A fault is called detectable if a test finds it this often.
inline constexpr double kPower = 0.8;

struct TestResult {
  double observed;  // A count, or a chi-square statistic.
  double expected;  // Its mean in a fair game.
  double p_value;   // Two-sided for a count.
};

// The exact binomial test of a count. Its p-value is twice the lesser tail, and at most 1.
TestResult TestCount(int64_t hits, int64_t trials, double chance);

// Takes a log hand by hand, in constant memory.
class RandomnessTally {
 public:
  void StartShoe();
  void Add(baccarat::Winner winner);

  const OutcomeCounts& outcomes() const { return outcomes_; }

  // Empty if the log is too short for the test's p-value to be right.
  std::optional<TestResult> Run(RandomnessTest test, const OutcomeChances& fair) const;

 private:
  static constexpr int kLags = 10;

  template <size_t N>
  using Table = std::array<std::array<int64_t, N>, N>;

  struct Runs {
    double observed = 0;
    double mean = 0;
    double variance = 0;
  };

  struct Shoe {
    OutcomeCounts outcomes;
    int64_t streaks = 0;
    uint32_t recent_sides = 0;  // A bit for each decision, the latest lowest.
    std::optional<baccarat::Winner> last_winner;
  };

  Runs RunsWithPresentShoe() const;
  std::optional<TestResult> TestRuns() const;
  std::optional<TestResult> TestAutocorrelation() const;

  Shoe shoe_;
  OutcomeCounts outcomes_;
  Runs earlier_runs_;
  Table<3> transitions_{};
  std::array<Table<2>, kLags> lagged_{};
};

// The least shift in a chance that a two-sided test of this many trials, at this significance,
// would detect four times in five (by the normal approximation); at most 1.
double DetectableShift(double chance, int64_t trials, double significance);

}  // namespace oddswright::roadmap
