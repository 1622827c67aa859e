#pragma once

#include <string>

#include "sdk/report/page/series.h"

namespace oddswright::report {

// A place in a chart's frame, in percent of its width and its height.
struct Place {
  double left;
  double top;
};

std::string LineMarkup(Place from, Place to, const std::string& attributes = "");

// How one series looks. Its marks take their colour from the group that holds them.
class Pen {
 public:
  static constexpr int kColours = 8;

  // `variant` counts the earlier series of this kind.
  Pen(Series::Kind kind, int colour, int variant)
      : kind_(kind), colour_(colour), variant_(variant) {}

  std::string Group(const std::string& marks) const;

  // A dot's shape, about the origin.
  std::string Dot() const;

  // A sample for the legend.
  std::string Key() const;

 private:
  Series::Kind kind_;
  int colour_;
  int variant_;
};

}  // namespace oddswright::report
