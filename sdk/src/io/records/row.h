// The record that every kind of file is decoded to: text, JSON and worksheets alike.

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace oddswright::io {

// Joins the keys of nested objects into one heading: "player > cards".
inline constexpr std::string_view kKeyJoint = " > ";

// Whether a cell, or a JSON value, is a list or an object.
inline bool IsNested(std::string_view text) {
  return text.starts_with('[') || text.starts_with('{');
}

struct Field {
  std::string heading;
  std::string text;
};

// A JSON object or list that holds rows.
struct Envelope {
  std::string key;                        // Over it, if any.
  std::vector<Field> fields;              // Its members that hold no rows.
  std::shared_ptr<const Envelope> outer;  // Null for the whole document.
};

struct Row {
  int64_t line = 0;                // Where the row starts, from 1.
  std::vector<std::string> cells;  // Trimmed. A JSON list is one cell, written "[1,2]".
  std::string text;                // As it was written. Empty in JSON.
  bool after_gap = false;          // It follows a blank line, or is the first of a JSON list.
  std::string fault;               // Why it could not be cut into cells.

  // In JSON only.
  std::vector<std::string> keys;  // One for each cell, if the row is an object.
  std::string name;               // The key over the row.
  bool in_list = false;
  std::shared_ptr<const Envelope> envelope;

  // Empty beyond the row's end.
  std::string_view Cell(size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : "";
  }

  // The columns up to the last cell that is not empty.
  int Width() const;

  size_t FilledCells() const;

  // Those cells, with spaces between them.
  std::string Joined() const;

  // The row in quotation marks, for a message.
  std::string Shown() const;

  // From the innermost.
  std::vector<const Envelope*> Envelopes() const;

  // Whether the key over the row, or over anything that holds it, passes a test.
  bool IsUnder(const std::function<bool(const std::string&)>& test) const;

  // Whether this is `header` again, as files that were joined have it, in any letter case.
  bool Repeats(const Row& header) const;
};

class RowSource {
 public:
  virtual ~RowSource() = default;

  // False at the end of the file.
  virtual absl::StatusOr<bool> Next(Row& row) = 0;
};

}  // namespace oddswright::io
