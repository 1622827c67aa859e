// Keys, certificates and tokens come from files, so that they stay out of command lines and logs.

#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace oddswright::wire {

// The text of a PEM file, or "" for an empty path.
absl::StatusOr<std::string> ReadPem(const std::string& path);

// One or more bearer tokens, a line each. No error shows a token.
absl::StatusOr<std::vector<std::string>> ReadTokens(const std::string& path);

}  // namespace oddswright::wire
