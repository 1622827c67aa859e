#pragma once

#include <string>
#include <string_view>

#include "sdk/report/report.h"

namespace oddswright::report {

// No line ends within a figure, and one that is too wide for a phone is marked to be stacked there.
// Of a huge table there are the first rows, and a note that says so.
std::string TableMarkup(const Grid& grid);

// Text, in which "2.5 ± 0.1" and "1 in 40" stay on one line.
std::string TextMarkup(std::string_view text);

}  // namespace oddswright::report
