#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/format.h"

namespace oddswright::bingo {

// Whether a ticket came with its rows, or as a bare list of 15 numbers that can play only a pattern
// that ignores rows. The rows of the other formats are always known.
enum class Rows : uint8_t { kKnown, kUnknown };

// The number in each cell of a card that can be played in its format.
class Card {
 public:
  // 0 in the free cell and past the format's last cell.
  using Numbers = std::array<uint8_t, kMaxCells>;

  // From a number for each cell, with 0 in the free one. A ticket's rows are put in ascending
  // order, or all its numbers if the rows are unknown. An error names the cell.
  static absl::StatusOr<Card> Create(const Format& format, std::span<const int> numbers,
                                     Rows rows = Rows::kKnown);

  // For generators, whose numbers are valid and in order by construction.
  static Card Dealt(const Numbers& numbers) { return {numbers, Rows::kKnown}; }

  int number(int cell) const { return numbers_[cell]; }
  const Numbers& numbers() const { return numbers_; }
  bool rows_known() const { return rows_ == Rows::kKnown; }

  bool operator==(const Card&) const = default;

 private:
  Card(const Numbers& numbers, Rows rows) : numbers_(numbers), rows_(rows) {}

  Numbers numbers_;
  Rows rows_;
};

// Why some numbers are not a card.
struct CardFault {
  int cell;
  std::string problem;  // Names the cell, the number and what is allowed.
};

// The first fault in format.cells() numbers; empty if Card::Create would take them.
std::optional<CardFault> FindCardFault(const Format& format, std::span<const int> numbers,
                                       Rows rows = Rows::kKnown);

// The ways in which a playable ticket departs from the printed standard: a column that is empty or
// does not ascend. Empty for the other formats.
std::vector<std::string> TicketIrregularities(const Format& format, const Card& card);

}  // namespace oddswright::bingo
