// Decoding, and the rows of a delimited file.

#include "oddswright/io/text_input.h"
#include "sdk/src/io/rows.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {
namespace {

void FuzzDecoding(const std::string& bytes, const std::string& encoding) {
  const absl::StatusOr<std::string> text = io::TextInput::FromBytes(bytes, "f", encoding).ReadAll();
  if (!Accepted(text)) return;
  Require(io::TextInput::FromBytes(*text, "f", "UTF-8").ReadAll().ok(), "the text is UTF-8");
  Require(text->find('\r') == std::string::npos, "lines end in LF");
}

}  // namespace

void Fuzz(const std::string& bytes) {
  for (const char* encoding : {"", "UTF-16", "Big5"}) FuzzDecoding(bytes, encoding);
  io::TextInput input = io::TextInput::FromBytes(bytes);
  absl::StatusOr<io::RowReader> reader = io::RowReader::Create(input);
  if (!Accepted(reader)) return;
  for (io::Row row, last;; last = row) {
    const absl::StatusOr<bool> read = reader->Next(row);
    if (!Accepted(read) || !*read) return;
    Require(row.line > last.line && row.line <= input.line_number(), "rows know their lines");
    Require(row.Width() > 0, "blank rows are skipped");
  }
}

}  // namespace oddswright::fuzz
