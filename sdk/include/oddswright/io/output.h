// Writing files, and users' text into them.

#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace oddswright::io {

// Writes a file whole or not at all: if `write` fails or the process dies, what was at `path`
// stays. A path of "-" is standard output. A pipe or a device is written directly.
absl::Status WriteFile(const std::string& path,
                       const std::function<absl::Status(std::ostream&)>& write);

// One CSV cell that a spreadsheet shows as this text. Text that would be taken for a formula gets
// the usual apostrophe in front, which UnguardedCsvText takes off again.
std::string CsvText(std::string_view text);
std::string_view UnguardedCsvText(std::string_view cell);

// Safe between tags, and in quoted attributes, of HTML and SVG.
std::string HtmlText(std::string_view text);

}  // namespace oddswright::io
