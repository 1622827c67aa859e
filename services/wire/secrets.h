// Keys, certificates and tokens come from files, so that they stay out of command lines and logs.

#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace oddswright::wire {

// Whether the path is a pipe or a terminal, where a second reading would find nothing, or wait.
bool IsReadOnce(const std::string& path);

// The text of a PEM file, or "" for an empty path.
absl::StatusOr<std::string> ReadPem(const std::string& path);

struct Token {
  std::string name;  // Unless it is given, "token-1" for the file's first, and so on.
  std::string secret;

  bool operator==(const Token&) const = default;
};

// One or more bearer tokens, a line each: "SECRET" or "NAME: SECRET". No error shows a secret.
absl::StatusOr<std::vector<Token>> ParseTokens(const std::string& text);
absl::StatusOr<std::vector<Token>> ReadTokens(const std::string& path);

}  // namespace oddswright::wire
