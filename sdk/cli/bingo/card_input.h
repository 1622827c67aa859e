#pragma once

#include "absl/status/statusor.h"
#include "oddswright/io/bingo_cards.h"

namespace oddswright::cli {

// io::ReadCardFile, with the file's notes written to standard error.
absl::StatusOr<io::CardFile> ReadCards(io::TextInput& input, const v1::BingoFormat& format);

}  // namespace oddswright::cli
