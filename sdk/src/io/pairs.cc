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

std::optional<int32_t> ParseCard(std::string_view word) {
  if (word == "l" || word == "luck") return kLuckCard;
  const std::optional<int64_t> number = WholeNumber(word);
  if (!number || *number < 0 || *number > kLargestCard) return std::nullopt;
  return static_cast<int32_t>(*number);
}

// In lower case, and with the Chinese commas made plain.
std::string Plain(std::string_view text) {
  constexpr std::string_view kListComma = "、";
  std::string plain = Folded(text);
  for (size_t at = 0; (at = plain.find(kListComma, at)) != std::string::npos;) {
    plain.replace(at, kListComma.size(), ",");
  }
  return plain;
}

}  // namespace

absl::StatusOr<v1::PairsRules> ReadPairsRules(TextInput& input) {
  v1::PairsRules rules;
  RETURN_IF_ERROR(ReadJson(input, rules));
  return rules;
}

absl::StatusOr<std::vector<int32_t>> ParsePairsCards(std::string_view text) {
  constexpr std::string_view kSeparators = ",;[] \t\r\n";
  constexpr std::string_view kAdvice = "write numbers, and L for luck, as in 3,7,L,3";
  const std::string plain = Plain(text);
  std::vector<int32_t> cards;
  for (size_t at = 0; (at = plain.find_first_not_of(kSeparators, at)) != std::string::npos;) {
    const std::string word = plain.substr(at, plain.find_first_of(kSeparators, at) - at);
    const std::optional<int32_t> card = ParseCard(word);
    if (!card) {
      return InvalidField("", fmt::format("card {}, {}, is not a card; {}", cards.size() + 1,
                                          Quoted(word), kAdvice));
    }
    cards.push_back(*card);
    at += word.size();
  }
  if (cards.empty()) return InvalidField("", fmt::format("there are no cards; {}", kAdvice));
  return cards;
}

}  // namespace oddswright::io
