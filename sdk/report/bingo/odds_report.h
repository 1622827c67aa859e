#pragma once

#include "oddswright/v1/bingo_odds.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

struct BingoOddsStyle {
  bool draw_shapes = false;
  bool fractions = false;  // One card's chances are also written out exactly.
  Listing listing = Listing::kEnds;
};

void PrintBingoOdds(const v1::CalculateBingoOddsResponse& odds, BingoOddsStyle style, Report& out);

}  // namespace oddswright::report
