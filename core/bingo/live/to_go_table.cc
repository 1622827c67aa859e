#include "core/bingo/live/to_go_table.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "base/status_macros.h"

namespace oddswright::bingo {
namespace {

using Row = std::array<uint8_t, kRowSize>;

uint8_t Nearer(uint8_t to_go, uint8_t after_one_mark) {
  return std::min(to_go, static_cast<uint8_t>(after_one_mark + 1));
}

// The to-go of a row's sets if only the first column could be marked.
Row ToGoWithinRow(uint32_t winning) {
  constexpr uint8_t kOutOfReach = kMaxCells + 1;
  Row row{};
  for (int place = kRowSize - 1; place >= 0; --place) {
    row[place] = ((winning >> place) & 1) != 0 ? 0 : kOutOfReach;
    for (int mark = 1; mark < kRowSize; mark *= 2) {
      row[place] = Nearer(row[place], row[place | mark]);
    }
  }
  return row;
}

}  // namespace

absl::StatusOr<ToGoTable> ToGoTable::Of(const Pattern& pattern, const std::stop_token& stop) {
  ASSIGN_OR_RETURN(WinningSets sets,
                   WinningSets::Of(pattern, pattern.format().NumberedCells(), stop));
  return ToGoTable(std::move(sets));
}

ToGoTable::ToGoTable(WinningSets winning_sets) : winning_sets_(std::move(winning_sets)) {
  std::unordered_map<uint32_t, Row> known;  // Few rows differ.
  to_go_.reserve(winning_sets_.rows().size());
  for (const uint32_t winning : winning_sets_.rows()) {
    const auto [entry, is_new] = known.try_emplace(winning);
    if (is_new) entry->second = ToGoWithinRow(winning);
    to_go_.push_back(entry->second);
  }
  SweepMarks(to_go_, [](Row& without, Row with) {
    for (int place = 0; place < kRowSize; ++place) {
      without[place] = Nearer(without[place], with[place]);
    }
  });
}

}  // namespace oddswright::bingo
