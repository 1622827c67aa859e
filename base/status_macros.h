#pragma once

#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

// Returns from the enclosing function if the absl::Status is an error.
#define RETURN_IF_ERROR(...)                                   \
  do {                                                         \
    if (absl::Status failure = (__VA_ARGS__); !failure.ok()) { \
      return failure;                                          \
    }                                                          \
  } while (false)

// Declares or assigns `target` from an absl::StatusOr, or returns its error.
#define ASSIGN_OR_RETURN(target, ...) \
  ODDSWRIGHT_ASSIGN_OR_RETURN(ODDSWRIGHT_JOIN(status_or_, __LINE__), target, __VA_ARGS__)

// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define ODDSWRIGHT_ASSIGN_OR_RETURN(result, target, ...) \
  auto result = (__VA_ARGS__);                           \
  if (!result.ok()) return std::move(result).status();   \
  target = *std::move(result)
// NOLINTEND(bugprone-macro-parentheses)

#define ODDSWRIGHT_JOIN(a, b) ODDSWRIGHT_JOIN_TOKENS(a, b)
#define ODDSWRIGHT_JOIN_TOKENS(a, b) a##b
