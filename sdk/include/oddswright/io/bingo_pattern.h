// Reading bingo patterns. Whether a picture fits the card is for the service to say.

#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"
#include "oddswright/v1/bingo.pb.h"

namespace oddswright::io {

// A BingoPattern as JSON, or paragraphs of pictures:
//
//   # Any two of these win.
//   name: Double stamp
//   at least: 2
//
//   rotate
//   XX...
//   XX...
//   .....
//   .....
//   .....
//
// A picture has a row to a line, or is one line with '/' between its rows. The words "rotate" and
// "anywhere" apply to the pictures of their paragraph. A spreadsheet's rows, with a cell to a
// column and the unmarked ones empty, are read too, as is a JSON list of such rows. FREE is a mark.
absl::StatusOr<v1::BingoPattern> ReadBingoPattern(TextInput& input);

// Whether a word is meant as a picture, such as "X.X/.X./X.X", rather than as a preset's name.
bool IsBingoPicture(std::string_view text);

}  // namespace oddswright::io
