// What the cells and headings of card files mean.

#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sdk/src/io/tokens.h"

namespace oddswright::io {

inline constexpr std::string_view kColumnLetters = "bingo";
inline constexpr int kBallsPerLetter = 15;

inline constexpr int kTicketRows = 3;
inline constexpr int kTicketColumns = 9;
inline constexpr int kTicketRowNumbers = 5;

inline constexpr int kBlank = 0;
inline constexpr int kNotANumber = -1;
inline constexpr int kLargestCell = 32'767;

inline constexpr std::string_view kSideBySide = "the cards are side by side; put one below another";

// A number, also as "B5" or "B-5" if the letter is right; kBlank for nothing, 0, "FREE" and the
// other marks of an empty cell; otherwise kNotANumber.
int SpelledValue(std::string_view text);

// The same, without a call for the one or two digits that most cells are.
inline int CellValue(std::string_view text) {
  if (text.empty() || text.size() > 2 || !IsDigit(text.front()) || !IsDigit(text.back())) {
    return SpelledValue(text);
  }
  const int tens = static_cast<int>(text.size() - 1) * (text.front() - '0');
  return 10 * tens + text.back() - '0';
}

// The error for a cell whose value is kNotANumber.
std::string NotACell(std::string_view text);

// What a heading or a JSON key says of the values under it.
enum class Label {
  kOther,
  kId,
  kIdPart,  // Such as a sheet and a card on it, which make an id together.
  kOwner,
  kName,  // An id if there is no other; otherwise an owner.
  kRow,
  kUnused,  // Its role was given to another.
};

constexpr bool IsId(Label label) { return label == Label::kId || label == Label::kIdPart; }

Label LabelOf(std::string_view heading);

// How many times a row spells "BINGO" in cells of one letter.
int CountBingoHeaders(std::span<const std::string> cells);

}  // namespace oddswright::io
