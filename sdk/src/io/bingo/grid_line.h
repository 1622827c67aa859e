// One line of a file in which cards are drawn as grids.

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace oddswright::io {

struct GridLine {
  enum class Kind {
    kEmpty,
    kRule,    // Part of a box.
    kHeader,  // "B I N G O", or the headings of a table.
    kText,
    kNumbers,
  };

  int64_t number = 0;
  Kind kind = Kind::kEmpty;
  std::string text;                 // Without separators at its ends.
  std::vector<std::string> pieces;  // With the empty ones, unless only spaces part them.
  bool boxed = false;               // The pieces lie between bars.
};

GridLine ParseGridLine(std::string_view text, int64_t number);

// How many times a line spells "BINGO" in pieces of one letter.
int CountBingoHeaders(const GridLine& line);

// The id in a line such as "Card 12", "Ticket #A7" or "1001". Empty for any other.
std::string IdIn(const GridLine& line);

}  // namespace oddswright::io
