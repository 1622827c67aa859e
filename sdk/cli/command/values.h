// The values of flags, from their text. An error says what was given and what is allowed.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"

namespace oddswright::cli {

// Whole numbers may be written 1000000, 1,000,000, 1_000_000 or 1e6.
absl::Status ParseValue(const std::string& text, int32_t& value);
absl::Status ParseValue(const std::string& text, int64_t& value);
absl::Status ParseValue(const std::string& text, uint64_t& value);

// Finite; "2.5%" is 0.025.
absl::Status ParseValue(const std::string& text, double& value);

absl::Status ParseValue(const std::string& text, std::string& value);

// Separated by commas.
absl::Status ParseValue(const std::string& text, std::vector<int32_t>& values);
absl::Status ParseValue(const std::string& text, std::vector<double>& values);
absl::Status ParseValue(const std::string& text, std::vector<std::string>& values);

}  // namespace oddswright::cli
