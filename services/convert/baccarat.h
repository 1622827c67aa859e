// Baccarat's cards, hands and shoes, to and from the core's. Errors give paths within the message.

#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "core/baccarat/card.h"
#include "core/baccarat/hand.h"
#include "core/baccarat/rules.h"
#include "core/baccarat/shoe.h"
#include "oddswright/v1/baccarat.pb.h"
#include "services/handler/limits.h"

namespace oddswright::services {

absl::StatusOr<baccarat::Card> CardFromProto(const v1::PlayingCard& proto);
v1::PlayingCard ToProto(baccarat::Card card);

// WINNER_UNSPECIFIED is an error.
absl::StatusOr<baccarat::Winner> WinnerFromProto(v1::Winner proto);
v1::Winner ToProto(baccarat::Winner winner);

// A hand at any stage, and one that must have been played to its end.
absl::StatusOr<baccarat::Hand> HandFromProto(const v1::BaccaratHand& proto);
absl::StatusOr<baccarat::Hand> FinishedHandFromProto(const v1::BaccaratHand& proto);
v1::BaccaratHand ToProto(const baccarat::Hand& hand);

// For a request that has a field "decks" of its own; empty gives the default.
absl::StatusOr<baccarat::Shoe> ShoeFromDecks(std::optional<int> decks, const Limits& limits);

// The result may hold too few cards for a hand.
absl::StatusOr<baccarat::Shoe> ShoeFromProto(const v1::BaccaratShoe& proto, const Limits& limits);

// As decks if it is made of full ones, and otherwise as counts in all the detail that is known.
v1::BaccaratShoe ToProto(const baccarat::Shoe& shoe);

}  // namespace oddswright::services
