#pragma once

#include <array>
#include <optional>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/odds/sheet.h"
#include "core/baccarat/shoe.h"
#include "core/math/fraction.h"

namespace oddswright::baccarat {

struct RemovalEffects {
  Fraction expected_value;  // With nothing removed.

  // By card value: how the expected value changes when one such card leaves the shoe.
  std::array<Fraction, kValues> effects;

  // Only if cards of one value differ, and `effects` are then their means: 13 by rank, or 52 by
  // rank and suit, in the order of a shoe's counts.
  std::vector<Fraction> card_effects;

  // What the effects come from: the bet's sheet, and its sheet without each card of a deck.
  std::optional<BetSheet> before;
  std::vector<BetSheet> after;
};

// For each bet, on a shoe of full decks. All figures are per bet placed.
absl::StatusOr<std::vector<RemovalEffects>> FindRemovalEffects(const std::vector<Bet>& bets,
                                                               const Shoe& decks,
                                                               const std::stop_token& stop = {});

}  // namespace oddswright::baccarat
