// A bet's lines, and the cards' values, in words.

#pragma once

#include <string>

#include "oddswright/v1/baccarat.pb.h"

namespace oddswright::report {

// The line's name, or "line 3" if it has none.
std::string LineLabel(const v1::BaccaratBet& bet, int line);

// Such as "19:20", "push" or "lose 1/2".
std::string PaysText(const v1::BaccaratBet::Line& line);

// "A", "2" ... "T", from 0.
std::string ValueName(int value);

}  // namespace oddswright::report
