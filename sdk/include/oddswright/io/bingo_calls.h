// Lists of called balls: "5, 17, 33" or "B5 I17 N33". A letter must be its number's own. Whether a
// ball is in the game, or was called twice, is for the services to say.

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"

namespace oddswright::io {

// A list as typed, or one line of a file. It may be empty.
absl::StatusOr<std::vector<int>> ParseCalls(std::string_view text);

struct CallFile {
  std::vector<int> balls;
  std::vector<int64_t> lines;  // Of each ball.

  // What was inferred or passed over, in sentences to show the user.
  std::vector<std::string> notes;
};

// Any number of calls to a line, after any title; or a table with a column headed "ball", or with
// the calls numbered from 1.
absl::StatusOr<CallFile> ReadCallFile(TextInput& input);

}  // namespace oddswright::io
