#pragma once

#include "core/bingo/card.h"
#include "core/bingo/format.h"
#include "core/random/stream.h"

namespace oddswright::bingo {

// Every card of the format is exactly as likely as every other. For 90 balls that is a ticket on
// its own, with one to three numbers in each column, ascending.
Card DealCard(const Format& format, RandomStream& stream);

}  // namespace oddswright::bingo
