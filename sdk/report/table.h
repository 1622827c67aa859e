#pragma once

#include <string>
#include <vector>

#include "sdk/report/report.h"

namespace oddswright::report {

// Aligned columns. Every cell is made printable, so users' text may go straight in.
class Table {
 public:
  struct Column {
    std::string header;
    bool left = false;
    bool plot = false;
    int width = 0;  // Of the widest cell.
  };
  struct Row {
    std::vector<std::string> cells;
    Style style;
  };

  // A header may start with '<' to align its column left, with '>' to align it right as the others
  // are, or with '|' for a plot in characters, which a page leaves out. If every header is empty,
  // no header row is shown. A column whose cells are all empty is left out.
  explicit Table(const std::vector<std::string>& headers);

  // Missing cells are empty.
  void Add(const std::vector<std::string>& cells, Style style = Style::kPlain);

  void Print(Report& out) const { out.Tabulate(*this); }

  bool empty() const { return rows_.empty(); }
  bool has_headers() const;
  const std::vector<Column>& columns() const { return columns_; }
  const std::vector<Row>& rows() const { return rows_; }

 private:
  std::vector<Column> columns_;
  std::vector<Row> rows_;
};

}  // namespace oddswright::report
