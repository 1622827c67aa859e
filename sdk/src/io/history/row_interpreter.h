#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "absl/status/status.h"
#include "sdk/src/io/history/columns.h"
#include "sdk/src/io/history/hand_source.h"

namespace oddswright::io {

// Reads one row after another. Errors name the column but not the line.
class RowInterpreter {
 public:
  explicit RowInterpreter(const SourceContext& context) : context_(context) {}

  // Appends the row's hand; or its hands, if results are written a shoe to a cell.
  absl::Status Read(std::span<const Column> columns, std::span<const std::string> cells,
                    int64_t line, std::vector<FileHand>& hands);

  // Notes the columns that have no known meaning.
  void NoteUnread(std::span<const Column> columns) const;

 private:
  absl::Status ReadCell(const Column& column, const std::string& cell, FileHand& hand);
  absl::Status ReadResults(const std::string& cell);
  absl::Status ReadCard(const std::string& cell, int16_t& place);

  SourceContext context_;
  std::vector<v1::Winner> results_;  // Of the present row.
  size_t rows_ = 0;
  bool shoe_to_a_cell_ = false;
  std::map<std::string, std::string> shoe_labels_;  // The latest under each heading.
  std::unordered_map<std::string, int16_t> codes_;  // Of the cards as the file spells them.
};

}  // namespace oddswright::io
