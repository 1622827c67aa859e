// Every round that can happen. The pieces on a settled tray all differ, so few things about it bear
// on the rest of the game: with lines, the cells that are taken and the wish's cell; without them,
// only how many colours of each weight are there.

#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/tray/rules.h"

namespace oddswright::tray {

struct Move {
  double chance;
  uint16_t to;  // The tray that is left.
  uint16_t opened;
  uint16_t earned;
};

// What one round can do, from a given tray with a given hand.
struct Round {
  std::vector<Move> moves;
  PerEvent<double> events{};  // Their mean numbers.
};

// chain[tray][hand - 1]. Tray 0 is empty. A tray's last round is for a hand that is sure to fill
// it, and so for any larger hand too.
using Chain = std::vector<std::vector<Round>>;

// Empty if there are too many trays: with a box, with both weights and lines, or with weights that
// tell more than about ten colours apart. The bags bought play no part. A stop leaves it
// unfinished.
std::optional<Chain> ChainOf(const Rules& rules, const std::stop_token& stop);

}  // namespace oddswright::tray
