#pragma once

#include "oddswright/v1/bingo_odds.pb.h"
#include "sdk/cli/show/terminal.h"

namespace oddswright::cli {

// With `fractions`, one card's chances are also written out exactly.
void PrintBingoOdds(const v1::CalculateBingoOddsResponse& odds, bool fractions, Terminal& out);

}  // namespace oddswright::cli
