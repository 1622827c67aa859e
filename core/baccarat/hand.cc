#include "core/baccarat/hand.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::baccarat {
namespace {

constexpr size_t kMaxSideCards = 3;

bool PlayerIsDue(const Outcome& outcome) {
  return PlayerDraws(outcome.player.two_card_total, outcome.banker.two_card_total);
}

bool BankerIsDue(const Outcome& outcome) {
  return BankerDraws(outcome.player.two_card_total, outcome.banker.two_card_total,
                     outcome.player.third_card);
}

// The state of play in which a side draws or stands, for an error.
std::string Position(const Outcome& outcome, bool with_third_card) {
  std::string text = fmt::format("when player has {} and banker {} on two cards",
                                 outcome.player.two_card_total, outcome.banker.two_card_total);
  if (with_third_card && outcome.player.drew()) {
    text += fmt::format(", and player's third card is worth {}", outcome.player.third_card);
  }
  return text;
}

absl::Status CannotDraw(std::string_view side, Card card, std::string_view reason) {
  return InvalidField(Element(side, 2),
                      fmt::format("{} cannot be a third card: {}", ToString(card), reason));
}

Detail DetailOf(const std::vector<Card>& cards) {
  if (cards.empty()) return Detail::kSuit;
  if (cards.size() == 1) return cards[0].detail();
  const Detail least = std::min(cards[0].detail(), cards[1].detail());
  const bool differ = least == Detail::kValue ? cards[0].value() != cards[1].value()
                                              : cards[0].rank != cards[1].rank;
  return differ ? Detail::kSuit : least;
}

}  // namespace

Hand::Hand(std::vector<Card> player, std::vector<Card> banker)
    : player_(std::move(player)), banker_(std::move(banker)) {}

absl::StatusOr<Hand> Hand::Create(std::vector<Card> player, std::vector<Card> banker) {
  RETURN_IF_ERROR(CheckLimit("player", player.size(), kMaxSideCards, "cards"));
  RETURN_IF_ERROR(CheckLimit("banker", banker.size(), kMaxSideCards, "cards"));
  Hand hand(std::move(player), std::move(banker));
  if (!hand.opened()) {
    constexpr std::string_view kTooEarly = "both sides need their first two cards before it";
    if (hand.player_.size() > 2) return CannotDraw("player", hand.player_[2], kTooEarly);
    if (hand.banker_.size() > 2) return CannotDraw("banker", hand.banker_[2], kTooEarly);
    return hand;
  }
  const Outcome outcome = hand.SoFar();
  if (outcome.player.drew() && !PlayerIsDue(outcome)) {
    return CannotDraw("player", hand.player_[2], "player stands " + Position(outcome, false));
  }
  if (!outcome.banker.drew()) return hand;
  if (PlayerIsDue(outcome) && !outcome.player.drew()) {
    return CannotDraw("banker", hand.banker_[2], "player draws first " + Position(outcome, false));
  }
  if (!BankerIsDue(outcome)) {
    return CannotDraw("banker", hand.banker_[2], "banker stands " + Position(outcome, true));
  }
  return hand;
}

absl::StatusOr<Hand> Hand::CreateFinished(std::vector<Card> player, std::vector<Card> banker) {
  ASSIGN_OR_RETURN(Hand hand, Create(std::move(player), std::move(banker)));
  if (!hand.opened()) {
    const bool player_short = hand.player_.size() < 2;
    return InvalidField(player_short ? "player" : "banker",
                        fmt::format("a side has 2 or 3 cards, not {}",
                                    (player_short ? hand.player_ : hand.banker_).size()));
  }
  if (hand.outcome()) return hand;
  const Outcome outcome = hand.SoFar();
  const std::string_view side =
      PlayerIsDue(outcome) && !outcome.player.drew() ? "player" : "banker";
  return InvalidField(
      side, fmt::format("the third card is missing: {} draws {}", side, Position(outcome, true)));
}

std::optional<Outcome> Hand::outcome() const {
  if (!opened()) return std::nullopt;
  const Outcome outcome = SoFar();
  if (PlayerIsDue(outcome) != outcome.player.drew()) return std::nullopt;
  if (BankerIsDue(outcome) != outcome.banker.drew()) return std::nullopt;
  return outcome;
}

Detail Hand::detail() const { return std::min(DetailOf(player_), DetailOf(banker_)); }

Detail Hand::CardDetail() const {
  Detail least = Detail::kSuit;
  for (const Card card : player_) least = std::min(least, card.detail());
  for (const Card card : banker_) least = std::min(least, card.detail());
  return least;
}

Outcome Hand::SoFar() const {
  Outcome outcome = Open(player_[0], banker_[0], player_[1], banker_[1]);
  if (player_.size() > 2) outcome.player.third_card = player_[2].value();
  if (banker_.size() > 2) outcome.banker.third_card = banker_[2].value();
  return outcome;
}

}  // namespace oddswright::baccarat
