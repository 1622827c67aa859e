#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"

struct csv_parser;  // NOLINT(readability-identifier-naming): libcsv's name

namespace oddswright::io {

struct Row {
  int64_t line = 0;                // Where the row starts, from 1.
  std::vector<std::string> cells;  // Trimmed.

  // Empty beyond the row's end.
  std::string_view Cell(size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : "";
  }

  // The columns up to the last cell that is not empty.
  int Width() const;

  size_t FilledCells() const;

  // Those cells, with spaces between them.
  std::string Joined() const;

  // Whether this is `header` again, as files that were joined have it, in any letter case.
  bool Repeats(const Row& header) const;
};

// The separator that a line names, if it is Excel's "sep=;".
std::optional<char> SeparatorHint(std::string_view line);

// The rows of a delimited file, streamed. The separator is whichever of comma, semicolon, tab and
// bar, plain or full-width, cuts the first lines most evenly, or the one on Excel's "sep=" line;
// with none, it is runs of spaces. Quotes follow RFC 4180. Rows that hold nothing are skipped, and
// so are rules such as "---|---" and Markdown's fences.
class RowReader {
 public:
  // `input` must outlive the reader.
  static absl::StatusOr<RowReader> Create(TextInput& input);

  // False at the end of the file.
  absl::StatusOr<bool> Next(Row& row);

  // A space if cells are split at runs of spaces.
  char separator() const { return separator_; }

 private:
  struct Freer {
    void operator()(csv_parser* parser) const;
  };

  RowReader(TextInput& input, char separator, bool has_wide_separators);
  absl::StatusOr<bool> NextOrBlank(Row& row);

  TextInput* input_;
  char separator_;
  bool has_wide_separators_;
  std::unique_ptr<csv_parser, Freer> parser_;
  std::string line_;
};

}  // namespace oddswright::io
