// Checks of the files that a command will write, made before its work starts. Errors name `flag`.

#pragma once

#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace oddswright::cli {

// OK if io::WriteFile could write there. What is at the path is left as it is.
absl::Status CheckWritable(std::string_view flag, const std::string& path);

// Whether both name one ordinary file, which need not exist yet.
bool IsSameFile(const std::string& path, const std::string& other);

// Also refuses a name that is not meant for a page, such as an input's after a bare --html.
absl::Status CheckPagePath(std::string_view flag, const std::string& path);

}  // namespace oddswright::cli
