#include "sdk/src/io/bingo/card_cells.h"

#include <algorithm>
#include <iterator>

#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr std::string_view kListSeparators = ",;|\t\n[]";

// An item is one cell, or several between spaces or slashes.
void AddItem(std::string_view item, CardCells& cells) {
  item = Trimmed(item);
  if (item.size() > 1 && item.front() == item.back() && (item[0] == '"' || item[0] == '\'')) {
    item = item.substr(1, item.size() - 2);
  }
  if (item.size() <= 2 || CellValue(item) != kNotANumber || CountSmallNumbers(item) < 2)
    return cells.Add(item);
  for (const std::string& piece : Pieces(item, " /", /*keep_empty=*/false)) cells.Add(piece);
}

}  // namespace

void CardCells::Append(const CardCells& more) {
  for (const auto& [place, word] : more.words) words.emplace_back(values.size() + place, word);
  values.insert(values.end(), more.values.begin(), more.values.end());
}

int CardCells::numbers() const {
  return static_cast<int>(std::ranges::count_if(values, [](int value) { return value > 0; }));
}

bool CellList::is_row() const {
  const Cells& cells = rows[0].values;
  return depth <= 1 && (std::ssize(cells) < kLeastCardCells ||
                        (cells.size() == kTicketColumns && std::ranges::count(cells, kBlank) > 1));
}

bool CellList::is_card() const {
  if (depth <= 1) return !is_row();
  const auto is_short = [&](const CardCells& row) {
    return rows.size() == kTicketColumns ? row.values.size() <= kTicketRows
                                         : CellList{{row}}.is_row();
  };
  return depth == 2 && (rows.size() <= 5 || rows.size() == kTicketColumns) &&
         std::ranges::all_of(rows, is_short);
}

std::optional<CellList> ListIn(std::string_view cell) {
  const bool is_bracketed = cell.starts_with('[');
  if (!is_bracketed && CountSmallNumbers(cell) < kLeastNumbers) return std::nullopt;
  if (cell.find('{') != std::string_view::npos) return std::nullopt;
  CellList list{.rows = {{}}};
  char before = '[';
  for (int depth = 0; before != '\0';) {
    const size_t end = std::min(cell.find_first_of(kListSeparators), cell.size());
    const char after = end == cell.size() ? '\0' : cell[end];
    // Nothing between two commas, or between a comma and the list's end, is a blank.
    const bool is_place = before != ']' && after != '[' && (before != '[' || after != ']');
    if (is_place || !Trimmed(cell.substr(0, end)).empty())
      AddItem(cell.substr(0, end), list.rows.back());
    if (after == '[' && depth > 0 && before != '[') list.rows.emplace_back();
    depth += after == '[' ? 1 : after == ']' ? -1 : 0;
    list.depth = std::max(list.depth, depth);
    before = after;
    cell.remove_prefix(std::min(end + 1, cell.size()));
  }
  const CardCells& first = list.rows[0];
  if (!is_bracketed &&
      first.numbers() < std::max<int>(kLeastNumbers, static_cast<int>(first.words.size()) + 1))
    return std::nullopt;
  return list;
}

int CountSmallNumbers(std::string_view text) {
  int count = 0;
  for (size_t start = 0, end = 0; start < text.size(); start = ++end) {
    while (end < text.size() && IsDigit(text[end])) ++end;
    const std::string_view digits = text.substr(start, end - start);
    if (!digits.empty() && digits.size() <= 2 && digits != "0" && digits != "00") ++count;
  }
  return count;
}

void SplitLabel(Row& row) {
  const size_t colon = row.Cell(0).find(": ");
  if (colon == std::string_view::npos || CellValue(row.Cell(0).substr(colon + 2)) < 0) return;
  row.cells.insert(row.cells.begin(), row.cells[0].substr(0, colon));
  row.cells[1].erase(0, colon + 2);
}

void SpreadLists(Row& row) {
  std::vector<std::string> cells;
  for (std::string& cell : row.cells) {
    std::optional<CellList> list = ListIn(cell);
    if (list && CountSmallNumbers(cell) == 0) list.reset();
    if (!list) cells.push_back(std::move(cell));
    for (size_t i = 0; list && i < list->rows.size(); ++i) {
      const size_t start = cells.size();
      std::ranges::transform(list->rows[i].values, std::back_inserter(cells), [](int value) {
        return value == kBlank ? "" : std::to_string(value);
      });
      for (const auto& [place, word] : list->rows[i].words) cells[start + place] = word;
    }
  }
  row.cells = std::move(cells);
}

}  // namespace oddswright::io
