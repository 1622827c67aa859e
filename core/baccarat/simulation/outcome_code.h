// Outcomes as small numbers, so that a kernel can compute them and a table can price them.

#pragma once

#include <cstdint>

#include "core/baccarat/card.h"
#include "core/baccarat/odds/outcome_list.h"
#include "core/baccarat/rules.h"

namespace oddswright::baccarat {

// In mixed radix, from the top: the pairing as OutcomeList numbers it, player's and banker's
// two-card total, and player's and banker's third card.
using OutcomeCode = uint32_t;

inline constexpr int kStoodDigit = kValues;
inline constexpr int kThirdCardDigits = 16;  // More than are used, since a shift is cheap.

// No outcome has this code.
inline constexpr OutcomeCode kNoHand = kStoodDigit + 1;

// The codes without pairs.
inline constexpr OutcomeCode kValueCodes = kValues * kValues * kThirdCardDigits * kThirdCardDigits;

// Every code of cards that are read in this detail is less.
constexpr OutcomeCode OutcomeCodes(Detail detail) {
  return detail == Detail::kValue ? kValueCodes : kValueCodes * OutcomeList::kPairings;
}

constexpr bool PlayerDrew(OutcomeCode code) {
  return code / kThirdCardDigits % kThirdCardDigits != kStoodDigit;
}

constexpr bool BankerDrew(OutcomeCode code) { return code % kThirdCardDigits != kStoodDigit; }

constexpr OutcomeCode CodeOf(const Outcome& outcome) {
  OutcomeCode code = OutcomeList::PairingOf(outcome);
  for (const Side& side : {outcome.player, outcome.banker}) {
    code = code * kValues + side.two_card_total;
  }
  for (const Side& side : {outcome.player, outcome.banker}) {
    code = code * kThirdCardDigits + (side.drew() ? side.third_card : kStoodDigit);
  }
  return code;
}

}  // namespace oddswright::baccarat
