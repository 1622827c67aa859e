// The cells of a card, as they are gathered from a row's own cells or from lists within them.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sdk/src/io/bingo/reading.h"
#include "sdk/src/io/records/row.h"

namespace oddswright::io {

// A row with this many numbers is a card or part of one, or is meant to be.
inline constexpr int kLeastNumbers = 3;

// A row or a list with this many cells is too long for a row of a grid, but for a ticket's.
inline constexpr int kLeastCardCells = 8;

struct CardCells {
  Cells values;
  std::vector<std::pair<size_t, std::string>> words;  // The cells that are kNotANumber, by place.

  void Add(std::string_view text) {
    values.push_back(CellValue(text));
    if (values.back() == kNotANumber) words.emplace_back(values.size() - 1, text);
  }
  void Append(const CardCells& more);
  int numbers() const;
};

// Such as "[5, 17, 33]", "5 17 33" or "[[5, 17], [33, 40]]".
struct CellList {
  std::vector<CardCells> rows;  // One, unless lists are within it.
  int depth = 0;                // Of its brackets.

  // Too short for a card, or nine cells with a ticket's blanks.
  bool is_row() const;

  // Flat, or as rows or columns; rightly or not.
  bool is_card() const;
};

// Empty unless the cell is in brackets, or is mostly numbers.
std::optional<CellList> ListIn(std::string_view cell);

// The runs of digits that could be balls, however they are parted.
int CountSmallNumbers(std::string_view text);

// Parts a first cell such as "12: 5" into the label and the number.
void SplitLabel(Row& row);

// Puts the items of the row's lists in their place, as cells.
void SpreadLists(Row& row);

}  // namespace oddswright::io
