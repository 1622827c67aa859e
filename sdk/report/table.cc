#include "sdk/report/table.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "sdk/report/terminal.h"

namespace oddswright::report {

Table::Table(const std::vector<std::string>& headers) {
  for (const std::string& header : headers) {
    const char mark = header.find_first_of("<>|") == 0 ? header[0] : '\0';
    columns_.push_back({.header = Printable(header.substr(mark == '\0' ? 0 : 1)),
                        .left = mark == '<' || mark == '|',
                        .plot = mark == '|'});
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

bool Table::has_headers() const {
  return std::any_of(columns_.begin(), columns_.end(), [](const Column& column) {
    return column.width > 0 && !column.header.empty();
  });
}

}  // namespace oddswright::report
