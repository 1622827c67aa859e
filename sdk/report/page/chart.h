// Charts, as data. They take any width while their text keeps its size, and each series differs
// from the others in shape as well as in colour.

#pragma once

#include <string>
#include <vector>

#include "sdk/report/page/scale.h"
#include "sdk/report/page/series.h"
#include "sdk/report/report.h"

namespace oddswright::report {

struct Chart {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Series> series;  // The first eight are drawn. Two may be bars.
  std::string note;
  double bar_width = 1;  // Along x.

  // The names of x run down the page, each with the value of the first series that has one there.
  bool sideways = false;
};

Figure Plot(Chart chart);

}  // namespace oddswright::report
