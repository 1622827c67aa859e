#pragma once

#include <string>
#include <vector>

#include "sdk/report/numbers.h"

namespace oddswright::report {

struct Axis {
  std::string label;
  Unit unit = Unit::kNumber;
  bool whole = false;              // Ticks fall on whole numbers.
  bool with_zero = false;          // As it is anyway where bars rise from it.
  std::vector<std::string> names;  // If there are any, they stand at 0, 1, 2...
};

// "12.35%", "1,200", or the name that stands at this value.
std::string ValueText(const Axis& axis, double value);

// Where values lie along an axis, and its ticks.
class Scale {
 public:
  struct Tick {
    double value;
    std::string text;
  };

  // Spans `low` to `high` at least; if `rounded`, it starts and ends at a tick. The ticks are few
  // enough to be read side by side on a phone.
  Scale(const Axis& axis, double low, double high, bool rounded);

  // From 0 at the low end to 100 at the high one.
  double Percent(double value) const { return 100 * (value - low_) / (high_ - low_); }

  const std::vector<Tick>& ticks() const { return ticks_; }

 private:
  double low_;
  double high_;
  std::vector<Tick> ticks_;
};

}  // namespace oddswright::report
