// Bingo's rules as a person reads them, from a response's resolved messages.

#pragma once

#include <functional>
#include <string>

#include "oddswright/v1/bingo.pb.h"
#include "sdk/report/page/board.h"
#include "sdk/report/report.h"

namespace oddswright::v1 {
class BingoPrize;
}

namespace oddswright::report {

// "75 balls", or "75 balls, no free cell".
std::string FormatText(const v1::BingoFormat& format);

// A pattern's name as its players say it, made printable: a 90-ball "coverall" is a "full house".
std::string PatternName(const v1::BingoPattern& pattern, const v1::BingoFormat& format);

// "line", "hard-way (any 2 of 8 shapes)" or "any of 4 shapes", made printable.
std::string PatternText(const v1::BingoPattern& pattern, const v1::BingoFormat& format);

// "Bingo, 75 balls: line".
std::string BingoTitle(const v1::BingoPattern& pattern, const v1::BingoFormat& format);

// "A game with 500 random cards lasts 12.07 calls on average, and has 1.40 winners; the chance that
// they share the prize is 26.82%." The last two figures are empty for one card.
std::string RoomAnswer(const std::string& cards, const std::string& calls,
                       const std::string& winners, const std::string& shared_chance);

// "2.50 within 40 calls", "100 on calls 41 to 50" or "20 in every game".
std::string PrizeText(const v1::BingoPrize& prize, const v1::BingoFormat& format);

// The shapes side by side after a blank line, the first two dozen if there are more.
void DrawPattern(const v1::BingoFormat& format, const v1::BingoPattern& pattern, Report& out);

// A card laid out as a shape's picture is, with the marks for each place in that picture's text.
Board CardBoard(const std::string& picture, double cell_pixels,
                const std::function<std::string(size_t)>& marks_at);

// An amount that a response echoes, such as "5/2", as "2.50".
std::string AmountText(const std::string& amount);

}  // namespace oddswright::report
