// Reading the rules and the cards of pairs. Whether they make a game is for the service to say.

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"
#include "oddswright/v1/pairs.pb.h"

namespace oddswright::io {

// How the API writes a luck card.
inline constexpr int32_t kLuckCard = 0;

// One JSON object of the rules that differ from the usual game: {"numbers": 12, "luckCards": 2}.
absl::StatusOr<v1::PairsRules> ReadPairsRules(TextInput& input);

// Reads "3, 7, L, 3": at least one card, with commas, semicolons or spaces between them. A luck
// card is L, luck or 0.
absl::StatusOr<std::vector<int32_t>> ParsePairsCards(std::string_view text);

}  // namespace oddswright::io
