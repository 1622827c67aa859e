#include "sdk/cli/show/table.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace oddswright::cli {

Table::Table(const std::vector<std::string>& headers) {
  for (const std::string& header : headers) {
    const bool left = header.starts_with('<');
    columns_.push_back({.header = Printable(header.substr(left ? 1 : 0)), .left = left});
  }
}

void Table::Add(const std::vector<std::string>& cells, Style style) {
  Row row{.cells = std::vector<std::string>(columns_.size()), .style = style};
  for (size_t i = 0; i < cells.size(); ++i) {
    row.cells.at(i) = Printable(cells[i]);
    columns_[i].width = std::max(columns_[i].width, DisplayWidth(row.cells[i]));
  }
  rows_.push_back(std::move(row));
}

void Table::Print(Terminal& out) const {
  Row headers{.style = Style::kFaint};
  for (const Column& column : columns_) headers.cells.push_back(column.header);
  const auto named = [](const Column& column) {
    return column.width > 0 && !column.header.empty();
  };
  if (std::any_of(columns_.begin(), columns_.end(), named)) PrintRow(headers, out);
  for (const Row& row : rows_) PrintRow(row, out);
}

void Table::PrintRow(const Row& row, Terminal& out) const {
  std::string line;
  for (size_t i = 0; i < columns_.size(); ++i) {
    const Column& column = columns_[i];
    if (column.width == 0) continue;
    const int width = std::max(column.width, DisplayWidth(column.header));
    const std::string padding(width - DisplayWidth(row.cells[i]), ' ');
    line += column.left ? row.cells[i] + padding : padding + row.cells[i];
    line += "  ";
  }
  line.erase(line.find_last_not_of(' ') + 1);
  out.Line("{}", out.Styled(line, row.style));
}

}  // namespace oddswright::cli
