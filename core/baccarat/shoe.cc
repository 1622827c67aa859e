#include "core/baccarat/shoe.h"

#include <algorithm>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::baccarat {
namespace {

int IndexOf(Card card) { return (card.rank - 1) * kSuits + static_cast<int>(card.suit) - 1; }

Card CardAt(int index) { return {index / kSuits + 1, static_cast<Suit>(index % kSuits + 1)}; }

// The card that an element of a list of 10, 13 or 52 counts stands for.
Card CountedCard(int index, int counts) {
  if (counts == kDeckCards) return CardAt(index);
  return {counts == kRanks ? index + 1 : (index + 1) % kValues};
}

}  // namespace

absl::StatusOr<Shoe> Shoe::OfDecks(int decks, int max_decks) {
  RETURN_IF_ERROR(CheckRange("decks", decks, 1, std::min(max_decks, kMaxDecks)));
  Shoe shoe;
  for (int index = 0; index < kDeckCards; ++index) shoe.Add(CardAt(index), decks);
  return shoe;
}

absl::StatusOr<Shoe> Shoe::OfCounts(std::span<const int> counts, int max_decks) {
  const int size = static_cast<int>(counts.size());
  if (size != kValues && size != kRanks && size != kDeckCards) {
    return InvalidField("counts", fmt::format("there are {} counts; give 13 (ace to king), 52 (by "
                                              "rank and suit) or 10 (ace to ten)",
                                              counts.size()));
  }
  const int max_cards = std::min(max_decks, kMaxDecks) * kDeckCards;
  Shoe shoe;
  for (int index = 0; index < size; ++index) {
    if (counts[index] < 0 || counts[index] > max_cards) {
      return CheckRange(Element("counts", index), counts[index], 0, max_cards);
    }
    shoe.Add(CountedCard(index, size), counts[index]);
  }
  RETURN_IF_ERROR(CheckLimit("counts", shoe.size_, max_cards, "cards"));
  shoe.detail_ = shoe.given_detail_ = CountedCard(size - 1, size).detail();
  return shoe;
}

absl::Status Shoe::Remove(Card card) {
  const Detail checked = std::min(card.detail(), given_detail_);
  const auto none_left = [&](std::string_view what) {
    return InvalidField(
        "", fmt::format("{} is one too many: the shoe has no more {}", ToString(card), what));
  };
  if (checked == Detail::kSuit && cards_[IndexOf(card)] == 0) {
    return none_left("of that rank and suit");
  }
  if (checked >= Detail::kRank && ranks_[card.rank - 1] == 0) return none_left("of that rank");
  if (values_[card.value()] == 0) return none_left("of that value");
  Add(card, -1);
  detail_ = std::min(detail_, card.detail());
  return absl::OkStatus();
}

int Shoe::Count(Card card) const {
  if (card.suit != Suit::kUnknown) return cards_[IndexOf(card)];
  return card.rank < kValues ? values_[card.rank] : ranks_[card.rank - 1];
}

std::vector<int> Shoe::Counts() const {
  if (detail_ == Detail::kSuit) return {cards_.begin(), cards_.end()};
  if (detail_ == Detail::kRank) return {ranks_.begin(), ranks_.end()};
  std::vector<int> counts(kValues);
  std::ranges::rotate_copy(values_, values_.begin() + 1, counts.begin());
  return counts;
}

void Shoe::Add(Card card, int count) {
  size_ += count;
  values_[card.value()] += count;
  if (card.detail() >= Detail::kRank) ranks_[card.rank - 1] += count;
  if (card.detail() == Detail::kSuit) cards_[IndexOf(card)] += count;
}

}  // namespace oddswright::baccarat
