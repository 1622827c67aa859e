#include <algorithm>
#include <string>
#include <vector>

#include "services/convert/bingo_roster.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {

void Fuzz(const std::string& bytes) {
  const std::vector<std::string> ids = {"1", "2", "02", "10", "A1", "A7", "3-1", "3-14", "Ada"};
  services::BingoRoster roster;
  Require(roster.Add(ids, ids).ok(), "the ids differ");
  const absl::StatusOr<std::vector<bool>> sold = roster.Select(bytes);
  if (!Accepted(sold)) return;
  Require(sold->size() == ids.size(), "each card is sold or not");
  Require(std::count(sold->begin(), sold->end(), true) > 0, "a list names some card");
}

}  // namespace oddswright::fuzz
