#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"

struct csv_parser;

namespace oddswright::io {

struct Row {
  int64_t line = 0;                // Where the row starts, from 1.
  bool follows_blank = false;      // A blank row came just before.
  std::vector<std::string> cells;  // Trimmed. At least one is not empty.
};

// The rows of a delimited file, streamed. The separator is whichever of comma, semicolon, tab and
// bar cuts the first lines most evenly, or the one on Excel's "sep=" line; with none, it is runs of
// spaces. Quotes follow RFC 4180. Blank rows, and rows of nothing but separators, are skipped.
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

  RowReader(TextInput& input, char separator);
  absl::StatusOr<bool> NextOrBlank(Row& row);

  TextInput* input_;
  char separator_;
  std::unique_ptr<csv_parser, Freer> parser_;
  std::string line_;
};

}  // namespace oddswright::io
