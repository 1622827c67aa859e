#pragma once

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "base/errors.h"

namespace oddswright::test {

inline absl::Status StatusOf(const absl::Status& status) { return status; }

template <typename T>
const absl::Status& StatusOf(const absl::StatusOr<T>& result) {
  return result.status();
}

// The value of a call that must succeed; otherwise the test fails with the error.
template <typename T>
T Must(absl::StatusOr<T> result) {
  if (!result.ok()) throw std::runtime_error(result.status().ToString());
  return *std::move(result);
}

inline void Must(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(status.ToString());
}

// NOLINTBEGIN(performance-unnecessary-value-param): inside gMock's macros.

// INVALID_ARGUMENT for exactly this field, with these words in its message.
MATCHER_P2(IsInvalid, field, words, "") {
  const absl::Status& status = StatusOf(arg);
  *result_listener << status;
  return absl::IsInvalidArgument(status) && FieldOf(status) == field &&
         std::string(status.message()).find(words) != std::string::npos;
}

MATCHER_P(HasCode, code, "") {
  *result_listener << StatusOf(arg);
  return StatusOf(arg).code() == code;
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace oddswright::test
