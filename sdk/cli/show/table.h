#pragma once

#include <string>
#include <vector>

#include "sdk/cli/show/terminal.h"

namespace oddswright::cli {

// Aligned columns. Every cell is made printable, so users' text may go straight in.
class Table {
 public:
  // A header that starts with '<' aligns its column left; the others align right. If every header
  // is empty, no header row is shown. A column whose cells are all empty is left out.
  explicit Table(const std::vector<std::string>& headers);

  // Missing cells are empty.
  void Add(const std::vector<std::string>& cells, Style style = Style::kPlain);

  bool empty() const { return rows_.empty(); }

  void Print(Terminal& out) const;

 private:
  struct Column {
    std::string header;
    bool left = false;
    int width = 0;  // Of the widest cell.
  };
  struct Row {
    std::vector<std::string> cells;
    Style style;
  };

  void PrintRow(const Row& row, Terminal& out) const;

  std::vector<Column> columns_;
  std::vector<Row> rows_;
};

}  // namespace oddswright::cli
