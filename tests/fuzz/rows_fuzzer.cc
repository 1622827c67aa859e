// Decoding, and the rows of a delimited file or of JSON.

#include "oddswright/io/text_input.h"
#include "sdk/src/io/records/records.h"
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
  io::Records records(input);
  const auto is_record = [](const io::Row& row) { return row.cells.size() % 2 == 1; };
  if (!Accepted(records.Open(is_record))) return;
  io::Row header;
  for (io::Row row, last;; last = row) {
    const absl::StatusOr<bool> read = records.Next(row);
    if (!Accepted(read) || !*read) return;
    Require(row.line >= last.line && row.line <= input.line_number(), "rows know their lines");
    Require(records.is_json() || row.Width() > 0, "blank rows are skipped");
    records.Align(row, header);
    Require(row.keys.empty() || row.keys.size() == row.cells.size(), "a key to a cell");
  }
}

}  // namespace oddswright::fuzz
