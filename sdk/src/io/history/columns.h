// The roles of the columns in a table of hands.

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "sdk/src/io/history/vocabulary.h"
#include "sdk/src/io/records/records.h"

namespace oddswright::io {

enum class Role {
  kUnknown,
  kResult,
  kShoe,  // Or the table: a change in either starts a shoe.
  kHandNumber,
  kCard,
  kCards,  // All of one side's.
  kTotal,
  kCardsOrTotal,  // A heading that is just the side's name.
  kTick,          // Marked in the hands that its side won.
  kPair,
  kWhosePair,
  kNatural,
  kBet,  // This and the rest are only for the bets that an audit follows.
  kStake,
  kPayout,
  kNet,
};

struct Column {
  static constexpr int kNeitherSide = 2;  // After player and banker.

  std::string name;
  Role role = Role::kUnknown;
  int side = kNeitherSide;
  int card = 0;  // From 0.
  std::optional<size_t> bet;
  char decimal_mark = '.';  // Of money.
};

// By their headings alone.
std::vector<Column> ColumnsNamed(std::span<const std::string> headings,
                                 std::span<const std::string> bets = {});

// Whether rows with these columns can say who won.
bool CanTellWinner(std::span<const Column> columns);

// The columns whose cells are mostly results.
std::vector<size_t> ColumnsOfResults(std::span<const Row> rows, const Vocabulary& vocabulary);

// By the user's choices, else by known headings, else by the first `rows`, of which there are some.
// The header may be empty. Refused unless the columns tell the winner, and in only one way.
absl::StatusOr<std::vector<Column>> AssignRoles(const Row& header, std::span<const Row> rows,
                                                Records& records, const Vocabulary& vocabulary,
                                                std::span<const std::string> bets);

}  // namespace oddswright::io
