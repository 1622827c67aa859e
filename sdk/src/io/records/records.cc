#include "sdk/src/io/records/records.h"

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/format.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/records/text_rows.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr size_t kLinesToTellJson = 50;
constexpr size_t kMaxKeys = 256;
constexpr size_t kMostNamed = 12;
constexpr size_t kMostLinesNamed = 3;

}  // namespace

std::optional<size_t> ColumnChoice::FindIn(std::span<const std::string> headings) const {
  if (heading.empty()) return std::nullopt;
  const std::string word = Squeezed(heading);
  auto found = std::ranges::find(headings, heading);
  if (found == headings.end() && !word.empty()) found = std::ranges::find(headings, word, Squeezed);
  if (found != headings.end()) return found - headings.begin();
  const int64_t number = WholeNumber(word.substr(word.starts_with("column") ? 6 : 0)).value_or(0);
  if (number < 1 || number > std::ssize(headings)) return std::nullopt;
  return number - 1;
}

bool NamesEnvelope(const ColumnChoice& choice, const Row& row) {
  const std::string word = Squeezed(choice.heading);
  return !word.empty() &&
         row.IsUnder([&](const std::string& key) { return Squeezed(key) == word; });
}

std::string ColumnName(const Row& header, size_t column) {
  return header.Cell(column).empty() ? fmt::format("column {}", column + 1) : header.cells[column];
}

std::string QuotedList(std::span<const std::string> names) {
  std::string list;
  for (size_t i = 0; i < names.size(); ++i) {
    if (i == kMostNamed) return list + " and more";
    list += (i == 0 ? "" : i + 1 == names.size() ? " and " : ", ") + Quoted(names[i]);
  }
  return list;
}

absl::Status Records::Open(IsRecord is_record) {
  std::vector<std::string> chosen_keys;
  for (const std::string& text : input_.choices().columns) {
    const size_t equals = text.find('=');
    if (equals == std::string::npos) {
      return InvalidField("--column", Quoted(text) + " is not ROLE=HEADING, such as result=Actual");
    }
    choices_.push_back(
        {Squeezed(text.substr(0, equals)), std::string(Trimmed(text.substr(equals + 1)))});
    if (IsOneOf(choices_.back().role, {"result", "cells", "ball"})) {
      chosen_keys.push_back(Squeezed(choices_.back().heading));
    }
  }
  ASSIGN_OR_RETURN(std::vector<std::string> lines, input_.PeekLines(kLinesToTellJson));
  const bool is_json = is_record && OpensJson(lines);
  lines.clear();  // One of them may be the whole file.
  if (is_json) {
    ASSIGN_OR_RETURN(auto rows, JsonRows::Open(input_, std::move(is_record), chosen_keys));
    json_ = rows.get();
    source_ = std::move(rows);
  } else {
    ASSIGN_OR_RETURN(auto rows, TextRows::Open(input_));
    separator_ = rows->separator();
    source_ = std::move(rows);
  }
  if (!input_.note().empty()) Note(input_.note());
  return absl::OkStatus();
}

std::string_view Records::json_document() const {
  return json_ == nullptr ? std::string_view() : json_->document();
}

std::vector<Row>& Records::Sample() {
  if (sample_) return *sample_;
  sample_.emplace();
  for (Row row; sample_->size() < kSampleSize; sample_->push_back(std::exchange(row, {}))) {
    const absl::StatusOr<bool> read = source_->Next(row);
    after_sample_ = read.status();
    if (!read.value_or(false)) break;
  }
  return *sample_;
}

absl::StatusOr<bool> Records::Next(Row& row) {
  if (given_ < Sample().size()) {
    row = std::move(Sample()[given_++]);
    return true;
  }
  RETURN_IF_ERROR(after_sample_);
  return source_->Next(row);
}

absl::Status Records::ForEach(const std::function<absl::Status(Row&)>& take) {
  for (Row row;;) {
    ASSIGN_OR_RETURN(const bool read, Next(row));
    if (!read) return absl::OkStatus();
    RETURN_IF_ERROR(take(row));
  }
}

void Records::Align(Row& row, Row& header) {
  if (row.keys.empty() || row.keys == header.cells) return;
  std::vector<std::string> cells(header.cells.size());
  for (size_t i = 0; i < row.keys.size(); ++i) {
    auto found = std::ranges::find(header.cells, row.keys[i]);
    if (found == header.cells.end())
      found = std::ranges::find(header.cells, Folded(row.keys[i]), Folded);
    const size_t column = found - header.cells.begin();
    if (column == kMaxKeys) {
      NoteUnused(row.keys[i]);
    } else if (column == cells.size()) {
      header.cells.push_back(row.keys[i]);
      cells.push_back(row.cells[i]);
    } else if (cells[column].empty()) {
      cells[column] = row.cells[i];
    } else {
      row.fault = fmt::format("the key {} appears twice in one object", Quoted(row.keys[i]));
    }
  }
  row.cells = std::move(cells);
  row.keys = header.cells;
}

const ColumnChoice* Records::ChoiceOf(std::string_view role) const {
  const auto found = std::ranges::find(choices_, role, &ColumnChoice::role);
  return found == choices_.end() ? nullptr : &*found;
}

absl::Status Records::NoSuchColumn(const ColumnChoice& choice,
                                   const std::string& quoted_headings) const {
  return input_.Error(fmt::format("--column names {}, but there is no such column{}{}",
                                  Quoted(choice.heading), quoted_headings.empty() ? "" : " beside ",
                                  quoted_headings));
}

void Records::Note(std::string note) {
  if (std::ranges::count(notes_, note) == 0 && notes_.size() < kMostNamed)
    notes_.push_back(std::move(note));
}

void Records::NoteUnused(const std::string& heading) {
  if (unused_.size() <= kMostNamed && std::ranges::count(unused_, heading) == 0)
    unused_.push_back(heading);
}

void Records::NoteSkipped(const Row& row) {
  ++skipped_count_;
  if (skipped_.size() == kMostLinesNamed) return;
  skipped_.push_back(fmt::format("line {} ({})", row.line, row.Shown()));
}

std::vector<std::string> Records::Notes() const {
  std::vector<std::string> notes = notes_;
  if (!unused_.empty()) notes.push_back("not used: " + QuotedList(unused_));
  if (skipped_.empty()) return notes;
  const int64_t more = skipped_count_ - std::ssize(skipped_);
  notes.push_back(fmt::format("skipped: {}{}", fmt::join(skipped_, ", "),
                              more > 0 ? fmt::format(" and {} more", more) : ""));
  return notes;
}

}  // namespace oddswright::io
