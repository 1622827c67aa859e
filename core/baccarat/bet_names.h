#pragma once

#include <span>
#include <string>

#include "core/baccarat/bet.h"

namespace oddswright::baccarat {

// "19:20", "25 for 1", "push", "lose" or "lose 1/2".
std::string PayoutWords(Odds odds);

// Where bets share a name but pay differently, adds to it the odds in which they differ, as in
// "tie (9:1)". A preset at its usual odds keeps its name.
void TellApart(std::span<Bet> bets);

}  // namespace oddswright::baccarat
