#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sdk/report/cell.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// Aligned columns under a heading. The numbers of a column that have one unit get the same
// decimals. All of it is made printable, so users' text may go straight in.
class Table {
 public:
  // A header may start with '<' to align its column left, with '>' to align it right as the others
  // are, or with '|' for a plot in characters, which a page leaves out. If every header is empty,
  // no header row is shown. A column whose cells are all empty is left out.
  Table(std::string heading, std::vector<std::string> headers)
      : heading_(std::move(heading)), headers_(std::move(headers)) {}

  // Missing cells are empty.
  void Add(std::vector<Cell> cells, Style style = Style::kPlain);

  // Nothing, if it has no rows. `lead` prints what goes between the heading and the rows.
  void Print(Report& out, const std::function<void()>& lead = {}) const;

  bool empty() const { return rows_.empty(); }

 private:
  struct Row {
    std::vector<Cell> cells;
    Style style;
  };

  void AddColumn(size_t index, Grid& grid) const;

  std::string heading_;
  std::vector<std::string> headers_;
  std::vector<Row> rows_;
};

}  // namespace oddswright::report
