#include "core/bingo/cards/ticket_layout.h"

#include <algorithm>
#include <vector>

namespace oddswright::bingo {
namespace {

// With the longest columns first: the length of column `place` when `full` of them hold three.
int SortedLength(int full, int place) {
  if (place < full) return 3;
  return place < kTicketExtras - full ? 2 : 1;
}

// Appends every way to finish `layout` from `place` on, where each row has `room` left.
void ListLayouts(int full, int place, TicketLayout layout, std::array<int, kTicketRows> room,
                 std::vector<TicketLayout>& layouts) {
  if (*std::min_element(room.begin(), room.end()) < 0) return;
  if (place == kMaxColumns) {
    layouts.push_back(layout);
    return;
  }
  for (uint8_t rows = 1; rows < 1 << kTicketRows; ++rows) {
    if (std::popcount(rows) != SortedLength(full, place)) continue;
    layout[place] = rows;
    std::array<int, kTicketRows> left = room;
    for (int row = 0; row < kTicketRows; ++row) left[row] -= rows >> row & 1;
    ListLayouts(full, place + 1, layout, left, layouts);
  }
}

// The layouts of a ticket whose columns are sorted, longest first.
const std::vector<TicketLayout>& SortedLayouts(int full_columns) {
  static const auto all = [] {
    std::array<std::vector<TicketLayout>, kMaxFullColumns + 1> layouts;
    for (int full = 0; full <= kMaxFullColumns; ++full) {
      ListLayouts(full, 0, {}, {kTicketRowNumbers, kTicketRowNumbers, kTicketRowNumbers},
                  layouts[full]);
    }
    return layouts;
  }();
  return all[full_columns];
}

}  // namespace

int CountFullColumns(const ColumnLengths& lengths) {
  return static_cast<int>(std::count(lengths.begin(), lengths.end(), kTicketRows));
}

int CountLayouts(int full_columns) { return static_cast<int>(SortedLayouts(full_columns).size()); }

TicketLayout LayoutAt(const ColumnLengths& lengths, int index) {
  const int full = CountFullColumns(lengths);
  const TicketLayout& sorted = SortedLayouts(full)[index];
  std::array<int, kTicketRows + 1> next_of_length = {0, kTicketExtras - full, full, 0};
  TicketLayout layout;
  for (int column = 0; column < kMaxColumns; ++column) {
    layout[column] = sorted[next_of_length[lengths[column]]++];
  }
  return layout;
}

}  // namespace oddswright::bingo
