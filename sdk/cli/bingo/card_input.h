#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/bingo_cards.h"

namespace oddswright::cli {

// Each says on standard error what it read.
absl::StatusOr<io::CardFile> ReadCards(io::TextInput& input, const v1::BingoFormat& format,
                                       decltype(&io::ReadCardFile) read = io::ReadCardFile);
absl::StatusOr<std::vector<int>> ReadCalls(io::TextInput& input);

}  // namespace oddswright::cli
