// The columns of a table of hands, or the keys of a JSON object that is one hand.

#pragma once

#include <span>
#include <string>
#include <vector>

namespace oddswright::io {

struct Column {
  enum class Role {
    kUnknown,
    kResult,
    kShoe,  // Or the table: a change in either starts a shoe.
    kHandNumber,
    kCard,
    kCards,  // All of one side's.
    kTotal,
    kCardsOrTotal,  // A heading that is just the side's name.
    kPair,
    kWhosePair,
    kNatural,
  };

  std::string name;
  Role role = Role::kUnknown;
  int side = 0;  // Player is 0 and banker 1.
  int card = 0;  // From 0.
};

std::vector<Column> ColumnsNamed(std::span<const std::string> headings);

// Whether rows with these columns can say who won.
bool CanTellWinner(std::span<const Column> columns);

}  // namespace oddswright::io
