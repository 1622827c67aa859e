// Every reader of tables works in three steps. Records *decodes* text, JSON or a worksheet to rows.
// From a sample of those the reader finds the file's *shape*. It then gives each column a *role*:
// by the user's choice, else by a known heading, else by its cells. Whatever it passes over it
// reports here, and where two readings fit it refuses both.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"
#include "sdk/src/io/records/json_rows.h"
#include "sdk/src/io/records/row.h"

namespace oddswright::io {

// How many rows or cards are looked at to tell a file's shape.
inline constexpr int kSampleSize = 200;

// One --column ROLE=HEADING. An empty heading says that no column has the role.
struct ColumnChoice {
  std::string role;  // Squeezed.
  std::string heading;

  // By its heading, or else by its number from 1, alone or as ColumnName gives it.
  std::optional<size_t> FindIn(std::span<const std::string> headings) const;
};

// Whether a choice is of the key over a JSON row, or over its list, which JsonRows has obeyed.
bool NamesEnvelope(const ColumnChoice& choice, const Row& row);

// A column's heading, or "column 3" if it has none.
std::string ColumnName(const Row& header, size_t column);

// "a", "b" and "c", each quoted, and cut short if they are many.
std::string QuotedList(std::span<const std::string> names);

std::string QuotedList(const auto& items, auto name_of) {
  std::vector<std::string> names(items.size());
  std::ranges::transform(items, names.begin(),
                         [&](auto& item) { return std::invoke(name_of, item); });
  return QuotedList(names);
}

class Records {
 public:
  // `input` must outlive this.
  explicit Records(TextInput& input) : input_(input) {}

  // Without `is_record`, no file is taken for JSON.
  absl::Status Open(IsRecord is_record);

  const TextInput& input() const { return input_; }
  bool is_json() const { return json_ != nullptr; }
  char separator() const { return separator_; }  // A comma in JSON and in workbooks.
  bool is_spaced() const { return separator_ == ' '; }
  std::string_view json_document() const;  // Until the first row is read.

  // The first rows, which Next will still give, as they were changed here.
  std::vector<Row>& Sample();

  // False at the end of the file.
  absl::StatusOr<bool> Next(Row& row);

  // Gives each remaining row to `take`, until it fails.
  absl::Status ForEach(const std::function<absl::Status(Row&)>& take);

  // Moves the cells of a JSON object to the columns of `header`, which gains any keys that are new.
  void Align(Row& row, Row& header);

  const std::vector<ColumnChoice>& choices() const { return choices_; }
  const ColumnChoice* ChoiceOf(std::string_view role) const;  // Null if the user made none.
  absl::Status NoSuchColumn(const ColumnChoice& choice, const std::string& quoted_headings) const;

  void Note(std::string note);
  void NoteUnused(const std::string& heading);
  void NoteSkipped(const Row& row);

  // All of those so far, in sentences that are safe to print.
  std::vector<std::string> Notes() const;

 private:
  TextInput& input_;
  std::vector<ColumnChoice> choices_;
  std::unique_ptr<RowSource> source_;
  const JsonRows* json_ = nullptr;
  char separator_ = ',';

  std::optional<std::vector<Row>> sample_;
  size_t given_ = 0;
  absl::Status after_sample_;  // Held back, so that a fault in an earlier line is told first.

  std::vector<std::string> notes_;
  std::vector<std::string> unused_;
  std::vector<std::string> skipped_;  // The first few.
  int64_t skipped_count_ = 0;
};

}  // namespace oddswright::io
