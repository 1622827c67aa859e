// WinnerCounts, for eight calls at a time. Include it after hwy/foreach_target.h: it is compiled
// once for each vector target.

#if defined(ODDSWRIGHT_CORE_BINGO_ODDS_WINNER_COUNTS_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef ODDSWRIGHT_CORE_BINGO_ODDS_WINNER_COUNTS_INL_H_
#undef ODDSWRIGHT_CORE_BINGO_ODDS_WINNER_COUNTS_INL_H_
#else
#define ODDSWRIGHT_CORE_BINGO_ODDS_WINNER_COUNTS_INL_H_
#endif

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/bingo/odds/doubles-inl.h"
#include "core/bingo/odds/winner_counts.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::bingo::HWY_NAMESPACE {

class WinnerCountsInLanes {
 public:
  explicit WinnerCountsInLanes(int cards) : cards_(cards), counts_(cards) {
    for (int j = 0; j < std::min(cards, 2 * kFewWinners); ++j) {
      ratios_.push_back((cards - j) / (j + 1.0));
    }
    terms_.resize(ratios_.size() + 1, 0);
    sums_.resize(ratios_.size() + 1, 0);
  }

  HWY_INLINE void Add(const Doubles& weight, const Doubles& each, const Doubles& extra) {
    const Truths matters = weight > WinnerCounts::kNegligibleTerm;
    if (!Any(matters)) return;
    const Doubles kept = Where(matters, each, 0);
    const Truths many = cards_ * kept > kFewWinners * (1 - kept);
    if (Any(many)) AddMany(Where(many, weight, 0), each, extra);
    const Doubles few = Where(many, 0, kept);
    AddFew(Where(many, 0, Where(matters, weight, 0)), few / (1 - few), extra);
  }

  WinnerCounts::Chances Finish() {
    EmptySums();
    return counts_.Finish();
  }

 private:
  // With no more winners than this to expect, a binomial is summed from zero up, and nothing is
  // left of it at twice as many.
  static constexpr int kFewWinners = 256;

  // So few that plain sums lose nothing much.
  static constexpr int kAddsToASum = 64;

  HWY_NOINLINE void AddMany(const Doubles& weight, const Doubles& each, const Doubles& extra) {
    for (int lane = 0; lane < kLanes; ++lane) {
      counts_.Add(weight.Lanes()[lane], each.Lanes()[lane], extra.Lanes()[lane]);
    }
  }

  HWY_INLINE void AddFew(const Doubles& weight, const Doubles& odds, const Doubles& extra) {
    const Doubles reach = weight * (1 / WinnerCounts::kNegligibleTerm);
    Doubles* const terms = terms_.data();
    Doubles term = 1;
    Doubles total = 1;
    size_t most = 0;
    for (const double ratio : ratios_) {
      terms[most++] = term;
      term = term * (odds * ratio);
      total += term;
      if (!Any(term * reach > total)) break;
    }
    terms[most] = term;

    const Doubles scale = weight / total;
    const Doubles with_extra = scale * extra;
    const Doubles without = scale - with_extra;
    Doubles* const sums = sums_.data();
    for (size_t j = 0; j < most; ++j) sums[j] += without * terms[j + 1] + with_extra * terms[j];
    sums[most] += with_extra * term;
    used_ = std::max(used_, most + 1);
    if (++adds_ == kAddsToASum) EmptySums();
  }

  HWY_NOINLINE void EmptySums() {
    for (size_t j = 0; j < used_; ++j) {
      const std::array<double, kLanes> lanes = sums_[j].Lanes();
      counts_.AddChance(static_cast<int>(j) + 1, std::accumulate(lanes.begin(), lanes.end(), 0.0));
      sums_[j] = 0;
    }
    used_ = adds_ = 0;
  }

  int cards_;
  WinnerCounts counts_;
  std::vector<double> ratios_;  // Of each binomial coefficient to the one before.
  std::vector<Doubles> terms_;  // Scratch.
  std::vector<Doubles> sums_;   // What the latest calls add to each count from 1.
  size_t used_ = 0;
  int adds_ = 0;
};

}  // namespace oddswright::bingo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
