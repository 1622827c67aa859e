#pragma once

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/card.h"
#include "core/baccarat/rules.h"

namespace oddswright::baccarat {

// The cards face up on the table, at any point from before the deal to the end of the hand.
class Hand {
 public:
  // No cards yet.
  Hand() = default;

  // Each side's cards in the order dealt. Any of the first four may be missing, as when they are
  // still face down; a third card needs all four, and must be one that the rules call for. Errors
  // name "player" or "banker".
  static absl::StatusOr<Hand> Create(std::vector<Card> player, std::vector<Card> banker);

  // As Create, but a hand that still lacks a card is an error too.
  static absl::StatusOr<Hand> CreateFinished(std::vector<Card> player, std::vector<Card> banker);

  const std::vector<Card>& player() const { return player_; }
  const std::vector<Card>& banker() const { return banker_; }
  int size() const { return static_cast<int>(player_.size() + banker_.size()); }

  // Whether the first four cards are all there.
  bool opened() const { return player_.size() >= 2 && banker_.size() >= 2; }

  // Empty while a card is still to come.
  std::optional<Outcome> outcome() const;

  // The greatest detail of bet on pairs that these cards do not leave in doubt. Suits matter only
  // to cards that pair or may yet pair, and likewise the ranks of tens.
  Detail detail() const;

  // The detail in which every one of the cards is known.
  Detail CardDetail() const;

 private:
  Hand(std::vector<Card> player, std::vector<Card> banker);

  // The outcome if no more cards were drawn. The hand has opened.
  Outcome SoFar() const;

  std::vector<Card> player_;
  std::vector<Card> banker_;
};

}  // namespace oddswright::baccarat
