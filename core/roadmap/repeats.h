// Finds the stretches of a text that it has had before.

#pragma once

#include <cstddef>
#include <stop_token>
#include <string_view>

#include "absl/functional/function_ref.h"

namespace oddswright::roadmap {

// No repeat holds this symbol.
inline constexpr char kBreak = 0;

// The two stretches do not overlap.
struct Repeat {
  size_t earlier;
  size_t later;
  size_t length;
};

// Gives `take` the repeats of `least_length` or more, each at its full extent. Their later
// stretches rise and do not overlap, so of three copies two are given. It takes linear time and two
// bytes a symbol, for a text of up to 2^34. If it is stopped, it gives only some.
void FindRepeats(std::string_view text, size_t least_length,
                 absl::FunctionRef<void(const Repeat&)> take, const std::stop_token& stop = {});

}  // namespace oddswright::roadmap
