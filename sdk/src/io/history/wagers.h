// The money in a table of hands.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "sdk/src/io/history/columns.h"

namespace oddswright::io {

// On one bet in one hand. Each is empty if no column gives it.
struct FileWager {
  std::optional<double> stake;
  std::optional<double> payout;
};

// Gives a column the role of its squeezed heading, if that is one such as "stake" or "tiepayout".
void NameWagerColumn(std::string_view name, std::span<const std::string> bets, Column& column);

// From the first rows: what a column headed "bet" holds, and the file's decimal mark. Refused if
// two columns have one role.
absl::Status SettleWagerColumns(std::span<const Row> rows, const Records& records,
                                const Vocabulary& vocabulary, std::span<Column> columns);

// One for each bet. An empty cell is 0. A column that names no bet is about the one in the row's
// "bet" column, or else about the only one. Money on any other bet is noted.
absl::StatusOr<std::vector<FileWager>> ReadWagers(const Row& row, std::span<const Column> columns,
                                                  std::span<const std::string> bets,
                                                  const Vocabulary& vocabulary, Records& records);

}  // namespace oddswright::io
