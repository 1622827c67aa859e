// Whether roads predict. A signal names a side before a hand, from the earlier hands of its shoe
// alone; the tally notes what then won. In a fair game no signal beats the base rate.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/baccarat/rules.h"
#include "core/roadmap/derived.h"
#include "core/roadmap/outcomes.h"
#include "core/roadmap/pattern.h"

namespace oddswright::roadmap {

// Signals are numbered in this order:
//   each pattern, naming the side that continues it while it runs;
//   each derived road, naming the side whose ask road is red;
//   each derived road, naming the side whose ask road repeats the road's last mark.
inline constexpr size_t kFirstRedSignal = kPatterns.size();
inline constexpr size_t kFirstRepeatSignal = kFirstRedSignal + kDerivedRoads;
inline constexpr size_t kSignals = kFirstRepeatSignal + kDerivedRoads;

// The hands that followed a signal, by the side that it named.
struct Sequels {
  OutcomeCounts named_banker;
  OutcomeCounts named_player;

  int64_t hands() const { return named_banker.hands() + named_player.hands(); }
  int64_t decisions() const { return named_banker.decisions() + named_player.decisions(); }
  int64_t hits() const { return named_banker.banker + named_player.player; }
};

// Takes a log hand by hand, in constant memory.
class SignalTally {
 public:
  explicit SignalTally(const PatternMinimums& minimums)
      : minimums_(minimums), shoe_{PatternTracker(minimums)} {}

  void StartShoe() { shoe_ = {PatternTracker(minimums_)}; }
  void Add(baccarat::Winner winner);

  const OutcomeCounts& outcomes() const { return outcomes_; }
  const std::array<Sequels, kSignals>& sequels() const { return sequels_; }

 private:
  struct Shoe {
    PatternTracker patterns;
    RecentStreaks streaks;
    std::optional<Side> last_side;
    std::array<std::optional<Colour>, kDerivedRoads> last_marks;
  };

  std::optional<Side> SideToDraw(int road, Colour colour) const;
  void Note(size_t signal, std::optional<Side> named, baccarat::Winner winner);

  PatternMinimums minimums_;
  Shoe shoe_;
  OutcomeCounts outcomes_;
  std::array<Sequels, kSignals> sequels_;
};

// With fewer decisions than this after a signal, its interval is not to be trusted.
inline constexpr int kLeastSignalDecisions = 100;

// How often the named side won the decisions that followed a signal.
struct HitRate {
  double value;
  double base;  // What naming the same sides at random moments of the same log would have hit.
  double low;   // Wilson's interval, wide enough to hold for all signals at once (Bonferroni).
  double high;

  bool Departs() const { return base < low || base > high; }
};

// The critical z that leaves a chance of `significance` that any signal of a fair log departs.
double SignalCriticalZ(double significance);

// Empty if no decision followed the signal.
std::optional<HitRate> MeasureHitRate(const Sequels& sequels, const OutcomeCounts& log,
                                      double critical_z);

}  // namespace oddswright::roadmap
