// What the cells and headings of card files mean.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oddswright::io {

inline constexpr std::string_view kColumnLetters = "bingo";

inline constexpr int kBlank = 0;
inline constexpr int kNotANumber = -1;
inline constexpr int kLargestCell = 32'767;

// A number, also as "B5" or "B-5" if the letter is right; kBlank for nothing, 0, "FREE" and the
// other marks of an empty cell; otherwise kNotANumber.
int CellValue(std::string_view text);

// The error for a cell whose value is kNotANumber.
std::string NotACell(std::string_view text);

// The ASCII letters and digits of the folded text, so that "Card No." is "cardno".
std::string Squeezed(std::string_view text);

// The pieces between any of the `separators`, trimmed.
std::vector<std::string> Pieces(std::string_view text, std::string_view separators,
                                bool keep_empty);

// What a heading or a JSON key says of the values under it.
enum class Label {
  kOther,
  kId,
  kIdPart,  // Such as a sheet and a card on it, which make an id together.
  kOwner,
  kName,  // An id if there is no other; otherwise an owner.
  kRow,
};

Label LabelOf(std::string_view heading);

}  // namespace oddswright::io
