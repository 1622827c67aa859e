// A card with its marks, in a terminal.

#pragma once

#include <string>
#include <vector>

#include "sdk/report/terminal.h"

namespace oddswright::report {

enum class Marked { kNo, kYes, kInShape };

struct MarkedCell {
  std::string text;  // Of one or two characters.
  Marked marked;
};

void DrawMarkedRow(const std::vector<MarkedCell>& cells, Terminal& out);

}  // namespace oddswright::report
