#include "core/roadmap/hand_record.h"

#include <string_view>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::roadmap {
namespace {

using baccarat::Card;

absl::StatusOr<bool> HasPair(std::string_view field, const std::vector<Card>& cards, bool claimed) {
  const Card first = cards[0];
  const Card second = cards[1];
  const bool pair = ArePair(first, second).value_or(claimed);
  if (claimed && !pair) {
    return InvalidField(field, fmt::format("a pair is marked, but the cards are {} and {}",
                                           ToString(first), ToString(second)));
  }
  return pair;
}

}  // namespace

std::optional<bool> ArePair(Card first, Card second) {
  const bool ranks_known = first.rank != baccarat::kAnyTen && second.rank != baccarat::kAnyTen;
  if (!ranks_known && first.value() == second.value()) return std::nullopt;
  return first.rank == second.rank;
}

absl::StatusOr<HandRecord> RecordOfCards(const baccarat::Hand& hand,
                                         std::optional<baccarat::Winner> claimed_winner,
                                         const Marks& claimed_marks) {
  const baccarat::Outcome outcome = hand.outcome().value();
  HandRecord record{.winner = outcome.winner(), .cards = hand.player()};
  record.cards.insert(record.cards.end(), hand.banker().begin(), hand.banker().end());
  if (claimed_winner && claimed_winner != record.winner) {
    return InvalidField(
        "winner",
        fmt::format("{} is recorded, but the cards give player {} and banker {}",
                    NameOf(*claimed_winner), outcome.player.total(), outcome.banker.total()));
  }
  record.marks.natural = outcome.player.natural() || outcome.banker.natural();
  if (claimed_marks.natural && !record.marks.natural) {
    return InvalidField("natural", "a natural is marked, but neither side has 8 or 9 on two cards");
  }
  ASSIGN_OR_RETURN(record.marks.player_pair,
                   HasPair("player_pair", hand.player(), claimed_marks.player_pair));
  ASSIGN_OR_RETURN(record.marks.banker_pair,
                   HasPair("banker_pair", hand.banker(), claimed_marks.banker_pair));
  return record;
}

const char* NameOf(baccarat::Winner winner) {
  if (winner == baccarat::Winner::kTie) return "tie";
  return winner == baccarat::Winner::kBanker ? "banker" : "player";
}

}  // namespace oddswright::roadmap
