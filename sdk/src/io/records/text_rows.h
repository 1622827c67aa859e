#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"
#include "sdk/src/io/records/row.h"

struct csv_parser;  // NOLINT(readability-identifier-naming): libcsv's name

namespace oddswright::io {

// The separator that a line names, if it is Excel's "sep=;".
std::optional<char> SeparatorHint(std::string_view line);

// The rows of a delimited file, streamed. The separator is whichever of comma, semicolon, tab and
// bar, plain, full-width or drawn, cuts the first lines most evenly, or the one on Excel's "sep="
// line; with none, it is runs of spaces. Quotes follow RFC 4180, and a list in square brackets is
// one cell. Rows that hold nothing are skipped, as are rules such as "---|---" and Markdown's
// fences.
class TextRows final : public RowSource {
 public:
  // `input` must outlive the result.
  static absl::StatusOr<std::unique_ptr<TextRows>> Open(TextInput& input);

  TextRows(TextInput& input, char separator, bool has_wide_separators);

  absl::StatusOr<bool> Next(Row& row) override;

  // A space if cells are split at runs of spaces.
  char separator() const { return separator_; }

 private:
  struct Freer {
    void operator()(csv_parser* parser) const;
  };

  bool Cut(const std::string& line, Row& row);
  absl::Status CutOverLines(Row& row);

  TextInput& input_;
  char separator_;
  bool has_wide_separators_;
  std::unique_ptr<csv_parser, Freer> parser_;
};

}  // namespace oddswright::io
