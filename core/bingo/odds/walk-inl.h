// A walk through a CallLattice, eight states of a row at a time. Include it after
// hwy/foreach_target.h: it is compiled once for each vector target.

#if defined(ODDSWRIGHT_CORE_BINGO_ODDS_WALK_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef ODDSWRIGHT_CORE_BINGO_ODDS_WALK_INL_H_
#undef ODDSWRIGHT_CORE_BINGO_ODDS_WALK_INL_H_
#else
#define ODDSWRIGHT_CORE_BINGO_ODDS_WALK_INL_H_
#endif

#include <array>
#include <bit>
#include <span>
#include <stop_token>
#include <vector>

#include "absl/status/status.h"
#include "core/bingo/odds/call_lattice.h"
#include "core/bingo/odds/compensated_sum.h"
#include "core/bingo/odds/doubles-inl.h"
#include "core/bingo/odds/win_chance.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::bingo::HWY_NAMESPACE {

// A WinChance in each lane.
struct WinChances {
  Doubles won;
  Doubles not_won;

  HWY_INLINE static WinChances Load(const WinChance* from) {
    WinChances chances{0, 0};
    Doubles::Each([&](size_t p) HWY_ATTR {
      hn::LoadInterleaved2(kF64, &from[p * Doubles::kPartLanes].won, chances.won.parts[p],
                           chances.not_won.parts[p]);
    });
    return chances;
  }

  HWY_INLINE void Store(WinChance* to) const {
    Doubles::Each([&](size_t p) HWY_ATTR {
      hn::StoreInterleaved2(won.parts[p], not_won.parts[p], kF64, &to[p * Doubles::kPartLanes].won);
    });
  }

  // A product near 1 would gather the rounding of all its factors, so it comes from its complement.
  HWY_INLINE WinChances Or(const WinChances& other) const {
    const Doubles either = won + not_won * other.won;
    return {either, Where(either < 0.5, 1 - either, not_won * other.not_won)};
  }

  // By doubling the cards, which with that care is as accurate as a logarithm.
  HWY_INLINE WinChances AnyOf(unsigned cards) const {
    constexpr double kLeast = 1e-304;  // Below it lie the slow subnormal numbers.
    constexpr double kSureWins = 700;  // With so many to expect, none is less likely than that.
    if (cards == 0) return {0, 1};
    if (!Any(won * cards < kSureWins)) return {1, 0};
    WinChances any = *this;
    for (unsigned bit = std::bit_floor(cards) / 2; bit > 0; bit /= 2) {
      any = any.Or(any);
      if ((cards & bit) != 0) any = any.Or(*this);
    }
    return {Where(any.won < 0.5, any.won, 1 - any.not_won),
            Where(any.not_won < kLeast, 0, any.not_won)};
  }

  HWY_INLINE Doubles GainOver(const WinChances& before) const {
    return Max(0, Where(won < 0.5, won - before.won, before.not_won - not_won));
  }
};

// Neighbours in a row. Lanes past its end have no chance, and nor have steps out of the lattice:
// what a table holds there is of some other state, and counts for nothing.
class States {
 public:
  using Steps = std::span<const CallLattice::Step>;

  HWY_INLINE States(const CallLattice& lattice, const CallLattice::Row& row, int first, Steps next,
                    Steps last)
      : lattice_(lattice), row_(row), first_(first), next_(next), last_(last) {}

  // Of the first of them.
  int index() const { return row_.index + first_; }
  int calls() const { return row_.calls + first_; }

  HWY_INLINE Doubles Chance() const {
    return row_.ways * Doubles::Load(&lattice_.first_ways()[first_]) *
           Doubles::Load(&lattice_.set_chances()[calls()]);
  }

  // Calls visit(index, chance) for the states that the next call may lead to.
  HWY_INLINE void ForEachNextCall(const auto& visit) const {
    const Doubles per_ball = 1 / Max(1, lattice_.balls() - Doubles::Count(calls()));
    visit(index() + 1, per_ball * Max(0, lattice_.width() - 1 - Doubles::Count(first_)));
    for (const CallLattice::Step& step : next_) visit(step.index + first_, per_ball * step.balls);
  }

  // The same for those that the last call may have come from.
  HWY_INLINE void ForEachLastCall(const auto& visit) const {
    const Doubles per_ball = 1 / Max(1, Doubles::Count(calls()));
    visit(index() - 1, per_ball * Doubles::Count(first_));
    for (const CallLattice::Step& step : last_) visit(step.index + first_, per_ball * step.balls);
  }

 private:
  const CallLattice& lattice_;
  const CallLattice::Row& row_;
  int first_;  // The calls in the first column.
  Steps next_;
  Steps last_;
};

// Visits them after those that lead to them.
absl::Status ForEachStates(const CallLattice& lattice, const std::stop_token& stop,
                           const auto& visit) {
  std::array<CallLattice::Step, kMaxColumns> next;
  std::array<CallLattice::Step, kMaxColumns> last;
  return lattice.ForEachRow(stop, [&](const CallLattice::Row& row) HWY_ATTR {
    auto next_end = next.begin();
    auto last_end = last.begin();
    lattice.ForEachNextRow(row, [&](CallLattice::Step step) { *next_end++ = step; });
    lattice.ForEachLastRow(row, [&](CallLattice::Step step) { *last_end++ = step; });
    for (int first = 0; first < lattice.width(); first += kLanes) {
      visit(States(lattice, row, first, {next.begin(), next_end}, {last.begin(), last_end}));
    }
  });
}

// A sum for each number of calls.
class CallSums {
 public:
  explicit CallSums(const CallLattice& lattice) : from_call_(lattice.balls() + 1) {}

  HWY_INLINE void Add(const States& states, const Doubles& terms) {
    from_call_[states.calls()].Add(terms);
  }

  std::vector<double> ByCall() const {
    std::vector<double> by_call;
    for (int call = 0; call < std::ssize(from_call_); ++call) {
      CompensatedSum sum;
      for (int lane = 0; lane < kLanes && lane <= call; ++lane) {
        sum.Add(from_call_[call - lane].Lanes()[lane]);
      }
      by_call.push_back(sum.value());
    }
    return by_call;
  }

 private:
  std::vector<LaneSums> from_call_;  // By the call of their first lane.
};

}  // namespace oddswright::bingo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
