// Which columns hold what, in a table with a card to a row.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "sdk/src/io/bingo/reading.h"
#include "sdk/src/io/rows.h"

namespace oddswright::io {

struct TableLayout {
  std::vector<int> cells;   // The column of each cell.
  int end = 0;              // One past the last of those.
  bool named = false;       // The header names the cells, and `cells` is in reading order.
  bool has_blanks = false;  // The cells are a ticket's 27, so a row may end early.
  std::vector<int> id;      // Joined by hyphens.
  std::optional<int> owner;
  std::vector<std::string> unused_headings;
};

// Whether a row is a header with names such as "B1" or "R1C1".
bool NamesCells(const Row& row);

// From the header, which may have no cells, and the first rows of cards. An error says what is
// wrong with a header that names cells, or else with the first of those rows.
absl::StatusOr<TableLayout> FindTableLayout(const Row& header, std::span<const Row> sample,
                                            const Hints& hints);

}  // namespace oddswright::io
