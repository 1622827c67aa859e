#include "oddswright/io/pairs.h"

#include <optional>
#include <string>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/json.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

// Beyond any deck. A longer run of digits is several cards with nothing between them.
constexpr int64_t kLargestCard = 999;

std::optional<int32_t> CardOf(std::string_view word) {
  if (word == "l" || word == "luck") return kLuckCard;
  const std::optional<int64_t> number = WholeNumber(word);
  if (!number || *number < 0 || *number > kLargestCard) return std::nullopt;
  return static_cast<int32_t>(*number);
}

}  // namespace

absl::StatusOr<v1::PairsRules> ReadPairsRules(TextInput& input) {
  v1::PairsRules rules;
  RETURN_IF_ERROR(ReadJson(input, rules));
  return rules;
}

absl::StatusOr<std::vector<int32_t>> ParsePairsCards(std::string_view text) {
  constexpr std::string_view kAdvice = "write numbers, and L for luck, as in 3,7,L,3";
  std::vector<int32_t> cards;
  for (const std::string& word : ListItems(text)) {
    const std::optional<int32_t> card = CardOf(word);
    if (!card) {
      return InvalidField("", fmt::format("card {}, {}, is not a card; {}", cards.size() + 1,
                                          Quoted(word), kAdvice));
    }
    cards.push_back(*card);
  }
  if (cards.empty()) return InvalidField("", fmt::format("there are no cards; {}", kAdvice));
  return cards;
}

}  // namespace oddswright::io
