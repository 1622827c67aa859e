#pragma once

#include <string_view>
#include <vector>

#include "core/baccarat/rules.h"

namespace oddswright::test {

// The hands of a string such as "BBPT".
inline std::vector<baccarat::Winner> Winners(std::string_view results) {
  using enum baccarat::Winner;
  std::vector<baccarat::Winner> winners;
  for (const char c : results) winners.push_back(c == 'B' ? kBanker : c == 'P' ? kPlayer : kTie);
  return winners;
}

}  // namespace oddswright::test
