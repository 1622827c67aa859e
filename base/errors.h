// Errors that name the field at fault. Each layer knows only its own part of the path: the core
// says "copies", its caller adds "rules", and the user reads "rules.copies: 0 is not in 1 to 100".

#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "fmt/core.h"

namespace oddswright {

// INVALID_ARGUMENT that reads "<field>: <problem>". The problem gives the value and what is
// allowed. An empty field means the whole of whatever the caller passed.
absl::Status InvalidField(std::string_view field, std::string_view problem);

// The path of the field at fault, or "" if the status names none.
std::string FieldOf(const absl::Status& status);

// The status's message without the path in front.
std::string ProblemOf(const absl::Status& status);

// Puts `parent` in front of an INVALID_ARGUMENT's path. Any other status passes unchanged.
absl::Status Within(std::string_view parent, const absl::Status& status);

template <typename T>
absl::StatusOr<T> Within(std::string_view parent, absl::StatusOr<T> result) {
  if (result.ok()) return result;
  return Within(parent, result.status());
}

// The path of one element of a repeated field: "bets[2]".
std::string Element(std::string_view field, size_t index);

// Puts another name on an element at fault, such as the line of a file that it came from. If the
// status's path leads through "<list>[i]", all of it up to there becomes name(i). Any other status
// passes unchanged, as does one whose element has the name "".
//
//   "shoe.hands[2].winner: ..."  becomes  "log.csv, line 3: winner: ..."
absl::Status Relocate(const absl::Status& status, std::string_view list,
                      const std::function<std::string(size_t index)>& name);

// "<file>, line <line>", or just the file for line 0.
std::string PlaceInFile(std::string_view file, int64_t line);

// OK if min <= value <= max.
absl::Status CheckRange(std::string_view field, std::integral auto value, std::integral auto min,
                        std::integral auto max) {
  if (std::cmp_greater_equal(value, min) && std::cmp_less_equal(value, max)) return {};
  return InvalidField(field,
                      fmt::format("{} is out of range; it must be {} to {}", value, min, max));
}

// OK if a list of `size` things, named in the plural, is within `limit`.
absl::Status CheckLimit(std::string_view field, size_t size, size_t limit, std::string_view things);

// CANCELLED once a stop was requested. Long computations call it every few milliseconds.
absl::Status CheckNotStopped(const std::stop_token& stop);

}  // namespace oddswright
