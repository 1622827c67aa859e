// A strip is six 90-ball tickets that hold 1 to 90 once each.

#pragma once

#include <array>

#include "core/bingo/card.h"
#include "core/bingo/format.h"
#include "core/random/stream.h"

namespace oddswright::bingo {

inline constexpr int kStripTickets = 6;

using Strip = std::array<Card, kStripTickets>;

// Every strip of the 90-ball `format` is exactly as likely as every other, so no place in the strip
// and no row is favoured. It takes about 20 words of the stream; the number varies.
Strip DealStrip(const Format& format, RandomStream& stream);

}  // namespace oddswright::bingo
