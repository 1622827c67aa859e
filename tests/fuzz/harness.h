// What the fuzzers share. Each defines Fuzz, which aborts if a parser breaks its contract.

#pragma once

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace oddswright::fuzz {

void Fuzz(const std::string& bytes);

void Require(bool holds, std::string_view rule);

// Whether the input was accepted. A refusal must be INVALID_ARGUMENT, and safe to print.
bool Accepted(const absl::Status& status);

template <typename T>
bool Accepted(const absl::StatusOr<T>& result) {
  return Accepted(result.status());
}

void RequirePrintable(const std::string& text);

}  // namespace oddswright::fuzz
