// Other odds for a bet's winning lines, which give it a house edge. The odds are round; lines that
// paid alike still do, and one that paid more than another still does.

#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/design/exposure.h"
#include "core/baccarat/odds/sheet.h"
#include "core/baccarat/shoe.h"
#include "core/math/fraction.h"

namespace oddswright::baccarat {

inline constexpr int kMaxPayTables = 50;

struct DesignBrief {
  Fraction edge;
  Fraction tolerance = Ratio(1, 1000);
  std::vector<std::string> fixed_lines;  // As FindLine takes them.
  std::optional<Odds> max_award;
  int tables = 5;
};

struct DesignedTable {
  Bet bet;
  BetSheet sheet;  // Per bet placed.
  CountingExposure exposure;
  double distance = 0;  // Over the different payouts, the squared logarithms of new over old.
};

struct BetDesign {
  DesignedTable original;

  // At least one. Those on target that are nearest the original and roundest; or if there is an
  // obstacle, those nearest the edge.
  std::vector<DesignedTable> tables;
  std::string obstacle;
  bool cut_short = false;
};

// On a shoe of full decks. Errors name "bet", or the brief's field.
absl::StatusOr<BetDesign> DesignBet(const Bet& bet, const Shoe& decks, const DesignBrief& brief,
                                    const std::stop_token& stop = {});

}  // namespace oddswright::baccarat
