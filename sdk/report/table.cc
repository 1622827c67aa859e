#include "sdk/report/table.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "sdk/report/terminal.h"

namespace oddswright::report {

void Table::Add(std::vector<Cell> cells, Style style) {
  cells.resize(headers_.size());
  rows_.push_back({std::move(cells), style});
}

void Table::Print(Report& out, const std::function<void()>& lead) const {
  if (empty()) return;
  Grid grid;
  for (const Row& row : rows_) grid.rows.push_back({.style = row.style});
  for (size_t index = 0; index < headers_.size(); ++index) AddColumn(index, grid);
  out.Heading(Printable(heading_));
  if (lead) lead();
  out.Tabulate(grid);
}

void Table::AddColumn(size_t index, Grid& grid) const {
  if (std::ranges::all_of(rows_, [&](const Row& row) { return row.cells[index].empty(); })) return;
  const std::string& header = headers_[index];
  const char mark = header.find_first_of("<>|") == 0 ? header[0] : '\0';
  Grid::Column column{.header = Printable(header.substr(mark == '\0' ? 0 : 1)),
                      .left = mark == '<' || mark == '|',
                      .plot = mark == '|'};
  Cell::Decimals decimals{};
  for (const Row& row : rows_) row.cells[index].Widen(decimals);
  for (size_t row = 0; row < rows_.size(); ++row) {
    std::string text = Printable(rows_[row].cells[index].Text(decimals));
    column.width = std::max(column.width, DisplayWidth(text));
    grid.rows[row].cells.push_back(std::move(text));
  }
  grid.has_headers |= !column.header.empty();
  grid.columns.push_back(std::move(column));
}

}  // namespace oddswright::report
