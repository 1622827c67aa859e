#include "oddswright/io/playing_cards.h"

#include <optional>

#include "absl/strings/str_replace.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/core.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

// By rank, and by v1::Suit less one.
constexpr std::string_view kRankLetters = "0A23456789TJQK";
constexpr std::string_view kFoldedRankLetters = "0a23456789tjqk";
constexpr std::string_view kSuitLetters = "cdhs";

// In lower case, with suits as letters.
std::string Plain(std::string_view text) {
  return absl::StrReplaceAll(Folded(text), {{"♣", "c"},
                                            {"♧", "c"},
                                            {"♦", "d"},
                                            {"♢", "d"},
                                            {"♥", "h"},
                                            {"♡", "h"},
                                            {"♠", "s"},
                                            {"♤", "s"}});
}

bool IsSuit(char letter) { return kSuitLetters.find(letter) != std::string_view::npos; }

std::optional<int> RankOf(std::string_view word) {
  if (word.size() == 1 && kFoldedRankLetters.find(word[0]) != std::string_view::npos) {
    return static_cast<int>(kFoldedRankLetters.find(word[0]));
  }
  const std::optional<int64_t> number = WholeNumber(word);
  if (!number || *number < 0 || *number >= std::ssize(kRankLetters)) return std::nullopt;
  return static_cast<int>(*number);
}

std::optional<v1::PlayingCard> CardOf(std::string_view word) {
  v1::PlayingCard card;
  if (word.size() > 1 && (IsSuit(word.back()) || IsSuit(word.front()))) {
    const bool last = IsSuit(word.back());
    card.set_suit(static_cast<v1::Suit>(kSuitLetters.find(last ? word.back() : word.front()) + 1));
    word = word.substr(last ? 0 : 1, word.size() - 1);
  }
  const std::optional<int> rank = RankOf(word);
  if (!rank || (*rank == 0 && card.suit() != v1::SUIT_UNSPECIFIED)) return std::nullopt;
  card.set_rank(*rank);
  return card;
}

absl::Status NotACard(std::string_view text) {
  return absl::InvalidArgumentError(
      fmt::format("{} is not a card; write A, 2 to 10, J, Q or K, and for a suit add c, d, h or s",
                  Quoted(text)));
}

// A word is one card, or several that each end in a suit.
absl::Status AddCards(std::string_view word, std::vector<v1::PlayingCard>& cards) {
  if (const std::optional<v1::PlayingCard> card = CardOf(word)) {
    cards.push_back(*card);
    return absl::OkStatus();
  }
  for (std::string_view rest = word; !rest.empty();) {
    const size_t suit = rest.find_first_of(kSuitLetters);
    if (suit == std::string_view::npos) return NotACard(word);
    const std::optional<v1::PlayingCard> card = CardOf(rest.substr(0, suit + 1));
    if (!card) return NotACard(word);
    cards.push_back(*card);
    rest.remove_prefix(suit + 1);
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<v1::PlayingCard> ParseCard(std::string_view text) {
  if (const std::optional<v1::PlayingCard> card = CardOf(Plain(text))) return *card;
  return NotACard(text);
}

absl::StatusOr<std::vector<v1::PlayingCard>> ParseCards(std::string_view text) {
  std::vector<v1::PlayingCard> cards;
  for (const std::string& word : ListItems(Plain(text))) RETURN_IF_ERROR(AddCards(word, cards));
  return cards;
}

std::string CardText(const v1::PlayingCard& card) {
  if (card.rank() < 0 || card.rank() >= std::ssize(kRankLetters) ||
      !v1::Suit_IsValid(card.suit())) {
    return "?";
  }
  std::string text(1, kRankLetters[card.rank()]);
  if (card.suit() != v1::SUIT_UNSPECIFIED) text += kSuitLetters[card.suit() - 1];
  return text;
}

}  // namespace oddswright::io
