#include "services/convert/baccarat.h"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/convert/repeated.h"

namespace oddswright::services {
namespace {

using baccarat::Card;
using baccarat::Hand;
using baccarat::Shoe;

int MaxDecks(const Limits& limits) {
  return static_cast<int>(std::min<int64_t>(limits.decks, baccarat::kMaxDecks));
}

absl::StatusOr<std::vector<Card>> CardsFromProto(
    std::string_view field, const google::protobuf::RepeatedPtrField<v1::PlayingCard>& protos) {
  std::vector<Card> cards;
  for (const v1::PlayingCard& proto : protos) {
    const absl::StatusOr<Card> card = CardFromProto(proto);
    if (!card.ok()) return Within(Element(field, cards.size()), card.status());
    cards.push_back(*card);
  }
  return cards;
}

absl::StatusOr<Shoe> ShoeBeforeSeen(const v1::BaccaratShoe& proto, const Limits& limits) {
  if (proto.counts().empty()) {
    return ShoeFromDecks(proto.has_decks() ? std::optional(proto.decks()) : std::nullopt, limits);
  }
  if (proto.has_decks()) {
    return InvalidField(
        "decks", fmt::format("{} cannot go with counts; give one or the other", proto.decks()));
  }
  return Shoe::OfCounts(SpanOf(proto.counts()), MaxDecks(limits));
}

}  // namespace

absl::StatusOr<Card> CardFromProto(const v1::PlayingCard& proto) {
  if (!proto.has_rank()) return InvalidField("rank", "it is missing; give 1 (ace) to 13 (king)");
  RETURN_IF_ERROR(CheckRange("rank", proto.rank(), baccarat::kAnyTen, baccarat::kRanks));
  RETURN_IF_ERROR(CheckRange("suit", static_cast<int>(proto.suit()), 0, baccarat::kSuits));
  if (proto.rank() == baccarat::kAnyTen && proto.suit() != v1::SUIT_UNSPECIFIED) {
    return InvalidField("rank", "0 cannot have a suit; give 10 to 13, or leave the suit out");
  }
  return Card{proto.rank(), static_cast<baccarat::Suit>(proto.suit())};
}

v1::PlayingCard ToProto(Card card) {
  v1::PlayingCard proto;
  proto.set_rank(card.rank);
  proto.set_suit(static_cast<v1::Suit>(card.suit));
  return proto;
}

absl::StatusOr<baccarat::Winner> WinnerFromProto(v1::Winner proto) {
  if (proto == v1::WINNER_BANKER) return baccarat::Winner::kBanker;
  if (proto == v1::WINNER_PLAYER) return baccarat::Winner::kPlayer;
  if (proto == v1::WINNER_TIE) return baccarat::Winner::kTie;
  return InvalidField("", fmt::format("{} is not a winner; give WINNER_BANKER, WINNER_PLAYER or "
                                      "WINNER_TIE",
                                      static_cast<int>(proto)));
}

v1::Winner ToProto(baccarat::Winner winner) {
  if (winner == baccarat::Winner::kTie) return v1::WINNER_TIE;
  return winner == baccarat::Winner::kBanker ? v1::WINNER_BANKER : v1::WINNER_PLAYER;
}

absl::StatusOr<Hand> HandFromProto(const v1::BaccaratHand& proto) {
  ASSIGN_OR_RETURN(std::vector<Card> player, CardsFromProto("player", proto.player()));
  ASSIGN_OR_RETURN(std::vector<Card> banker, CardsFromProto("banker", proto.banker()));
  return Hand::Create(std::move(player), std::move(banker));
}

absl::StatusOr<Hand> FinishedHandFromProto(const v1::BaccaratHand& proto) {
  ASSIGN_OR_RETURN(std::vector<Card> player, CardsFromProto("player", proto.player()));
  ASSIGN_OR_RETURN(std::vector<Card> banker, CardsFromProto("banker", proto.banker()));
  return Hand::CreateFinished(std::move(player), std::move(banker));
}

v1::BaccaratHand ToProto(const Hand& hand) {
  v1::BaccaratHand proto;
  for (const Card card : hand.player()) *proto.add_player() = ToProto(card);
  for (const Card card : hand.banker()) *proto.add_banker() = ToProto(card);
  return proto;
}

absl::StatusOr<Shoe> ShoeFromDecks(std::optional<int> decks, const Limits& limits) {
  return Shoe::OfDecks(decks.value_or(baccarat::kDefaultDecks), MaxDecks(limits));
}

absl::StatusOr<Shoe> ShoeFromProto(const v1::BaccaratShoe& proto, const Limits& limits) {
  ASSIGN_OR_RETURN(Shoe shoe, ShoeBeforeSeen(proto, limits));
  for (int i = 0; i < proto.seen_size(); ++i) {
    const absl::StatusOr<Card> card = CardFromProto(proto.seen(i));
    const absl::Status status = card.ok() ? shoe.Remove(*card) : card.status();
    if (!status.ok()) return Within(Element("seen", i), status);
  }
  return shoe;
}

v1::BaccaratShoe ToProto(const Shoe& shoe) {
  const std::vector<int> counts = shoe.Counts();
  v1::BaccaratShoe proto;
  if (counts[0] > 0 && std::ranges::count(counts, counts[0]) == baccarat::kDeckCards) {
    proto.set_decks(counts[0]);
  } else {
    proto.mutable_counts()->Add(counts.begin(), counts.end());
  }
  return proto;
}

}  // namespace oddswright::services
