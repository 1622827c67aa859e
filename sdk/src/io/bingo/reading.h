// Files seldom say which game their cards are for, or in what order the cells come. The numbers do:
// under the right reading they fall in their columns' ranges.

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "oddswright/v1/bingo.pb.h"
#include "sdk/src/io/bingo/words.h"

namespace oddswright::io {

// Whether this is the middle of so many cells, of a card that has one.
constexpr bool IsCentre(size_t place, size_t cells) {
  return (cells == 25 || cells == 9) && place == cells / 2;
}

// One card's values, as CellValue gives them, in the file's order.
using Cells = std::vector<int>;

struct Reading {
  int balls;
  int rows;
  int width;  // A ticket's is 9 with its blanks, or 5 without.
  bool omits_centre = false;
  bool by_column = false;
  bool tens_last = false;
  bool rows_unknown = false;

  int size() const { return rows * width - (omits_centre ? 1 : 0); }
  bool is_ticket() const { return balls == 90; }
  int row_numbers() const { return is_ticket() ? kTicketRowNumbers : width; }
  bool has_centre() const { return !is_ticket() && width % 2 == 1; }

  // The value at a place on the card, among size() cells.
  int At(const Cells& cells, int row, int place) const {
    const int index = by_column ? place * rows + row : row * width + place;
    const int centre = rows * width / 2;
    if (!omits_centre || index < centre) return cells[index];
    return index == centre ? kBlank : cells[index - 1];
  }

  // The column in which a number belongs, or -1 if it is not in the game.
  int ColumnOf(int number) const;
};

// A card of a resolved format as it is printed, in reading order. Empty if there is no such game.
std::optional<Reading> PrintedGrid(const v1::BingoFormat& format);

// What is known before the numbers are looked at.
struct Hints {
  v1::BingoFormat format;
  bool by_row = false;    // The cells are in reading order.
  bool has_rows = false;  // A ticket's 15 numbers are its three rows.
};

struct Guess {
  Reading reading;
  int sound_cards = 0;
  int faults = 0;

  // False if half the cells of so many cards are out of place, or nearly every card has one that
  // is.
  bool IsLikely(size_t cards) const;
};

// The sizes that a card can have.
inline constexpr int kCardSizes[] = {25, 24, 16, 27, 15, 9, 8};

// Those sizes, for an error.
inline constexpr std::string_view kCardSizesText =
    "25 or 24 (75 balls), 16 (80 balls), 9 (30 balls), or 27 or 15 (90 balls)";

// The reading of `size` cells that suits the most of the sample's cards of that size. Empty if no
// card that the hints allow has so many.
std::optional<Guess> GuessReading(std::span<const Cells> sample, int size, const Hints& hints);

}  // namespace oddswright::io
