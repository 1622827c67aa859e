#include "core/pairs/rules.h"

#include <string>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::pairs {
namespace {

absl::Status CheckDeck(const RuleSheet& sheet) {
  RETURN_IF_ERROR(CheckRange("numbers", sheet.numbers, 1, kMaxNumbers));
  RETURN_IF_ERROR(CheckRange("copies", sheet.copies, 1, kMaxCopies));
  RETURN_IF_ERROR(CheckRange("luck_cards", sheet.luck_cards, 0, kMaxCopies));
  const int size = sheet.numbers * sheet.copies + sheet.luck_cards;
  if (size > kMaxDeckSize) {
    return InvalidField(
        "copies", fmt::format("{} copies of {} numbers make a deck of {} cards; the limit is {}",
                              sheet.copies, sheet.numbers, size, kMaxDeckSize));
  }
  if (sheet.opening < 1 || sheet.opening > size) {
    return InvalidField("opening",
                        fmt::format("{} is out of range; it must be 1 to {}, the size of the deck",
                                    sheet.opening, size));
  }
  return absl::OkStatus();
}

std::string NameOf(Card card) { return card == kLuck ? "luck card" : std::to_string(card); }

}  // namespace

absl::StatusOr<Rules> Rules::Create(const RuleSheet& sheet) {
  RETURN_IF_ERROR(CheckDeck(sheet));
  RETURN_IF_ERROR(CheckRange("pair_draws", sheet.pair_draws, 0, kMaxDeckSize));
  RETURN_IF_ERROR(CheckRange("wish_draws", sheet.wish_draws, 0, kMaxDeckSize));
  RETURN_IF_ERROR(CheckRange("luck_draws", sheet.luck_draws, 0, kMaxDeckSize));
  RETURN_IF_ERROR(CheckRange("bonus_from", sheet.bonus_from, 0, kMaxDeckSize));
  RETURN_IF_ERROR(CheckRange("bonus_draws", sheet.bonus_draws, 0, kMaxDeckSize));
  RETURN_IF_ERROR(CheckRange("wish", sheet.wish, 1, sheet.numbers));
  return Rules(sheet);
}

absl::Status Rules::CheckInDeck(std::string_view field, std::span<const Card> cards) const {
  std::vector<int> seen(numbers() + 1);
  for (size_t i = 0; i < cards.size(); ++i) {
    const Card card = cards[i];
    if (card < kLuck || card > numbers()) {
      return InvalidField(
          Element(field, i),
          fmt::format("{} is not in the deck, whose numbers are 1 to {}", card, numbers()));
    }
    if (++seen[card] > CopiesOf(card)) {
      return InvalidField(Element(field, i), fmt::format("one {} too many; the deck holds {}",
                                                         NameOf(card), CopiesOf(card)));
    }
  }
  return absl::OkStatus();
}

}  // namespace oddswright::pairs
