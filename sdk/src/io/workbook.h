// Excel's .xlsx workbooks.

#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace oddswright::io {

// How every zip archive, and so every workbook, begins.
inline constexpr std::string_view kZipMagic = "PK\x03\x04";

struct Worksheet {
  // As a spreadsheet would save it, but always with row N on line N. A formula is its last value.
  std::string csv;
  std::string note;  // Names the sheet, if the workbook has others.
};

// The sheet with this name, in any letter case; or with no name, the only one that is neither
// hidden nor empty. Refused if the parts that are read, or the CSV, would pass `max_bytes`.
absl::StatusOr<Worksheet> ReadWorksheet(std::string_view workbook, const std::string& name,
                                        size_t max_bytes);

}  // namespace oddswright::io
