#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace oddswright::io {

// What the user says of a table, where its reader could not tell or would tell wrongly.
struct TableChoices {
  // The sheet of a workbook. Needed only if several have cells.
  std::string worksheet;

  // Each is ROLE=HEADING, such as "result=Actual" or "id=title". A column's number from 1 may stand
  // for its heading, and no heading says that no column has the role.
  std::vector<std::string> columns;
};

// A text file as people save it, read a line at a time as UTF-8, in bounded memory. An .xlsx
// workbook is held whole, and gives one sheet's rows as lines of CSV.
//
// Byte-order marks and any of LF, CRLF and CR are understood. Unless an encoding is named (by any
// name that ICU knows), it is told from the bytes: UTF-8, UTF-16, GBK, Big5 or Windows-1252. Bytes
// that do not decode are an error, never replaced. Every error is INVALID_ARGUMENT and names the
// file.
class TextInput {
 public:
  static constexpr size_t kMaxLineBytes = 256 << 20;
  static constexpr size_t kMaxWorkbookBytes = 512 << 20;  // Unpacked.

  // A path of "-" is standard input, of which each line is delivered as soon as it arrives.
  static absl::StatusOr<TextInput> Open(const std::string& path, const std::string& encoding = "");

  // `name` stands for the file in errors.
  static TextInput FromBytes(std::string bytes, std::string name = "input",
                             const std::string& encoding = "");

  TextInput(TextInput&&) noexcept;
  TextInput& operator=(TextInput&&) noexcept;
  ~TextInput();

  const std::string& name() const;

  // Call this before anything is read.
  void Choose(TableChoices choices);
  const TableChoices& choices() const;

  // What the user should know of how the file was opened, once a line has been read. Often empty.
  const std::string& note() const;

  // Reads the next line, without its ending. False at the end of the file.
  absl::StatusOr<bool> NextLine(std::string& line);

  // The number, from 1, of the line that NextLine last gave.
  int64_t line_number() const;

  // Up to `count` of the next lines, which NextLine will still give. For telling a file's shape.
  absl::StatusOr<std::vector<std::string>> PeekLines(size_t count);

  // All that is left, with LF endings. Refused once it passes `max_bytes`.
  absl::StatusOr<std::string> ReadAll(size_t max_bytes = kMaxLineBytes);

  // INVALID_ARGUMENT that reads "<name>, line <line>: <problem>", or "<name>: <problem>".
  absl::Status ErrorAt(int64_t line, std::string_view problem) const;
  absl::Status Error(std::string_view problem) const;

 private:
  class State;
  explicit TextInput(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace oddswright::io
