// Which columns hold the cells, in a table with a card to a row.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "sdk/src/io/bingo/reading.h"
#include "sdk/src/io/records/row.h"

namespace oddswright::io {

// Whether these headings have names of cells, such as "B1" or "R1C1".
bool NamesCells(std::span<const std::string> headings);

// The column of each cell, in reading order, from a header that names them.
absl::StatusOr<std::vector<int>> NamedCells(const Row& header);

// The column of each cell, from the numbers in the first rows of cards. Columns that are known to
// be labels are left out. An error says what is wrong with the first row.
absl::StatusOr<std::vector<int>> UnnamedCells(std::span<const Row> sample,
                                              const std::vector<bool>& is_label,
                                              const Hints& hints);

}  // namespace oddswright::io
