#include "sdk/src/io/bingo/card_lists.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <utility>

#include "fmt/core.h"
#include "sdk/src/io/bingo/table_layout.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

struct ListColumn {
  size_t column;
  std::string heading;
  CellList list;
};

// "640" and "B" for "640 > B".
std::pair<std::string, std::string> SplitPath(const std::string& heading) {
  const size_t joint = heading.rfind(kKeyJoint);
  if (joint == std::string::npos) return {"", heading};
  return {heading.substr(0, joint), heading.substr(joint + kKeyJoint.size())};
}

struct RowLists {
  std::vector<ListColumn> cards;
  std::vector<ListColumn> rows;  // In the card's order.
  bool holds_more = false;       // Some list is of several cards.

  bool rows_make_card() const {
    const auto is_apart = [&](const ListColumn& row) {
      return SplitPath(row.heading).first != SplitPath(rows[0].heading).first;
    };
    CellList whole{.depth = 2};
    for (const ListColumn& row : rows) whole.rows.push_back(row.list.rows[0]);
    return cards.empty() && rows.size() >= kTicketRows && whole.is_card() &&
           std::ranges::none_of(rows, is_apart);
  }
};

RowLists ListsOf(const Row& row, std::span<const std::string> headings, const Records& records) {
  const ColumnChoice* choice = records.ChoiceOf("cells");
  const std::optional<size_t> chosen = choice == nullptr ? std::nullopt : choice->FindIn(headings);
  RowLists lists;
  for (size_t i = 0; i < row.cells.size(); ++i) {
    const std::string& cell = row.cells[i];
    if (cell.size() <= 2 || chosen.value_or(i) != i) continue;
    std::optional<CellList> list = ListIn(cell);
    if (!list && !cell.starts_with('[')) continue;
    const std::string heading = i < headings.size() ? headings[i] : "";
    // A column of a ticket may be all blanks.
    if (CountSmallNumbers(cell) == 0 && (!heading.empty() || row.cells.size() != kTicketColumns))
      continue;
    if (!chosen && IsOtherListKey(SplitPath(heading).second)) continue;
    if (list && (list->is_row() || list->is_card())) {
      (list->is_row() ? lists.rows : lists.cards).push_back({i, heading, *std::move(list)});
    } else if (CountSmallNumbers(cell) >= kLeastCardCells) {
      lists.holds_more = true;
    }
  }
  // Keys may come in any order, but "B" to "O" and "0" to "4" have their own.
  std::ranges::stable_sort(lists.rows, {}, [](const ListColumn& list) {
    const std::string key = Squeezed(SplitPath(list.heading).second);
    if (key.size() == 1 && !IsDigit(key[0]))
      return static_cast<int64_t>(kColumnLetters.find(key[0]));
    return WholeNumber(key.substr(std::min(key.find_first_of(kDigits), key.size()))).value_or(-1);
  });
  return lists;
}

// Of rows or columns that must be alike, but for a centre that is left out.
void AddRows(std::span<CardCells> rows, int64_t line, CardEntry& entry) {
  const size_t length = rows[0].values.size();
  for (size_t index = 0; index < rows.size(); ++index) {
    Cells& row = rows[index].values;
    if (2 * index + 1 == rows.size() && length == rows.size() && row.size() + 1 == length &&
        rows[index].words.empty()) {
      row.insert(row.begin() + static_cast<ptrdiff_t>(index), kBlank);
    }
    // A ticket's nine columns differ in length when their blanks are left out.
    if (row.size() != length && rows.size() != kTicketColumns) {
      entry.Spoil(line, fmt::format("list {} of this card has {} cells, but its first has {}",
                                    index + 1, row.size(), length));
    }
    entry.cells.Append(rows[index]);
  }
}

}  // namespace

bool IsCardRecord(const Row& row, const Records& records) {
  if (IsOtherListKey(row.name)) return false;
  if (row.keys.empty() && std::ranges::none_of(row.cells, IsNested)) {
    return std::ranges::any_of(row.cells,
                               [](const std::string& cell) { return CellValue(cell) > 0; });
  }
  const RowLists lists = ListsOf(row, row.keys, records);
  if (lists.holds_more) return false;
  if (row.keys.empty()) {
    // Rows, or a card beside its labels.
    return lists.cards.empty()
               ? lists.rows_make_card()
               : lists.cards.size() == 1 && std::ranges::count_if(row.cells, IsNested) == 1 &&
                     !IsNested(row.cells[0]) && !row.cells[0].empty();
  }
  const auto is_unnamed = [](const ListColumn& card) { return IsContainerKey(card.heading); };
  if (!lists.cards.empty())
    return lists.cards.size() == 1 || std::ranges::all_of(lists.cards, is_unnamed);
  const auto is_small = [](const std::string& cell) { return CellValue(cell) > 0; };
  return lists.rows_make_card() ||
         (std::ranges::count_if(row.cells, is_small) < 2 * kTicketRows * kTicketRowNumbers &&
          NamesCells(row.keys));
}

bool ReadCardOfLists(const Row& row, const Row& header, Records& records, CardBuilder& builder,
                     CardEntry& entry) {
  const std::vector<std::string>& headings = row.keys.empty() ? header.cells : row.keys;
  RowLists lists = ListsOf(row, headings, records);
  if (lists.cards.empty() && (lists.rows.empty() || (lists.rows.size() < kTicketRows &&
                                                     row.FilledCells() > kLeastCardCells)))
    return false;
  const std::span<ListColumn> used = lists.cards.empty() ? lists.rows : lists.cards;
  std::vector<CardCells> rows;
  std::vector<std::string> names;
  for (ListColumn& list : used) {
    std::ranges::move(list.list.rows, std::back_inserter(rows));
    names.push_back(list.heading.empty() ? ColumnName({}, list.column) : list.heading);
  }
  if (lists.cards.size() > 1) {
    entry.Spoil(row.line, QuotedList(names) +
                              " could each be the card; say which with --column cells=HEADING");
  }
  AddRows(rows, row.line, entry);
  builder.hints().has_rows = rows.size() == kTicketRows;
  for (size_t i = 0; i < row.cells.size(); ++i) {
    if (row.cells[i].empty() || std::ranges::count(used, i, &ListColumn::column) > 0) continue;
    const std::string heading = row.keys.empty() ? ColumnName(header, i) : row.keys[i];
    entry.names.labels.push_back(
        builder.namer().LabelAt(heading, i, row.cells[i], row.keys.empty() && i < used[0].column));
  }
  const std::string path = used.size() > 1 ? SplitPath(used[0].heading).first : used[0].heading;
  NameFromKeys(row, row.keys.empty() ? "" : path, records, entry.names);
  return true;
}

}  // namespace oddswright::io
