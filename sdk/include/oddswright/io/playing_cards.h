// Playing cards as people write them. Errors are INVALID_ARGUMENT, and quote the text at fault.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/v1/baccarat.pb.h"

namespace oddswright::io {

// A rank (A, 2-10, T, J, Q, K, or 1-13), in either case, with or without a suit (c, d, h, s or its
// symbol) before or after it. "0" is a ten or a face of unknown rank.
absl::StatusOr<v1::PlayingCard> ParseCard(std::string_view text);

// Cards between spaces, commas or semicolons. Those with suits may also run together: "KhQs".
absl::StatusOr<std::vector<v1::PlayingCard>> ParseCards(std::string_view text);

// "Kh", "T", "7" or "0", which ParseCard reads back. "?" if the card is not valid.
std::string CardText(const v1::PlayingCard& card);

}  // namespace oddswright::io
