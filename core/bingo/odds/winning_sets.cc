#include "core/bingo/odds/winning_sets.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/math/int128.h"

namespace oddswright::bingo {
namespace {

// The places in a row whose sets contain the set of each place.
constexpr std::array<uint32_t, kRowSize> kSupersets = [] {
  std::array<uint32_t, kRowSize> supersets{};
  for (int set = 0; set < kRowSize; ++set) {
    for (int other = 0; other < kRowSize; ++other) {
      if ((other & set) == set) supersets[set] |= uint32_t{1} << other;
    }
  }
  return supersets;
}();

// Counts the sets of rows by their marks in the first column, in six lanes of one integer. No lane
// is asked to hold more than C(5, 2) C(20, 10), which is below 2^21.
class RowTally {
 public:
  void Add(uint32_t row) {
    for (int byte = 0; byte < 4; ++byte) lanes_ += kByteLanes[byte][(row >> (8 * byte)) & 0xff];
  }

  int64_t WithMarks(int marks) const {
    return static_cast<int64_t>((lanes_ >> (kLaneBits * marks)) % (1 << kLaneBits));
  }

 private:
  static constexpr int kLaneBits = 21;
  static constexpr auto kByteLanes = [] {
    std::array<std::array<Uint128, 256>, 4> lanes{};
    for (unsigned place = 0; place < kRowSize; ++place) {
      for (unsigned byte = 0; byte < 256; ++byte) {
        const Uint128 is_set = (byte >> (place % 8)) & 1;
        lanes[place / 8][byte] += is_set << (kLaneBits * std::popcount(place));
      }
    }
    return lanes;
  }();

  Uint128 lanes_ = 0;
};

// For each set of marks on some columns, its place in a table with an axis for the marks in each.
std::vector<int> PlacesOfSets(std::span<const int> column_cells) {
  std::vector<int> places = {0};
  for (const int cells : column_cells) {
    const int stride = places.back() + 1;
    for (int cell = 0; cell < cells; ++cell) {
      const size_t half = places.size();
      for (size_t set = 0; set < half; ++set) places.push_back(places[set] + stride);
    }
  }
  return places;
}

void MarkUnions(std::span<const MarkSet> shapes, int wanted, MarkSet marks,
                std::vector<uint32_t>& rows) {
  if (wanted == 0) {
    rows[RowOf(marks)] |= kSupersets[PlaceInRow(marks)];
    return;
  }
  for (size_t i = 0; i < shapes.size(); ++i) {
    MarkUnions(shapes.subspan(i + 1), wanted - 1, marks | shapes[i], rows);
  }
}

// Marks each union of `at_least` shapes, and then every superset. Best while the unions are few.
void FillFromUnions(std::span<const MarkSet> shapes, int at_least, std::vector<uint32_t>& rows) {
  MarkUnions(shapes, at_least, 0, rows);
  SweepMarks(rows, [](uint32_t without, uint32_t& with) { with |= without; });
}

// Counts the complete shapes of every set by a subset sum, in blocks that fit the cache.
absl::Status FillByCounting(std::span<const MarkSet> shapes, int at_least,
                            std::vector<uint32_t>& rows, const std::stop_token& stop) {
  using Counts = std::array<uint16_t, kRowSize>;
  const size_t block_rows = std::min<size_t>(rows.size(), 2048);
  std::vector<Counts> block;
  for (size_t first = 0; first < rows.size(); first += block_rows) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    block.assign(block_rows, {});
    const size_t fullest_row = first + block_rows - 1;
    for (const MarkSet shape : shapes) {
      if ((RowOf(shape) & ~fullest_row) != 0) continue;
      Counts& counts = block[RowOf(shape) & (block_rows - 1)];
      for (uint32_t left = kSupersets[PlaceInRow(shape)]; left != 0; left &= left - 1) {
        ++counts[std::countr_zero(left)];
      }
    }
    SweepMarks(block, [](Counts without, Counts& with) {
      for (int place = 0; place < kRowSize; ++place) with[place] += without[place];
    });
    for (size_t row = 0; row < block_rows; ++row) {
      for (int place = 0; place < kRowSize; ++place) {
        rows[first + row] |= static_cast<uint32_t>(block[row][place] >= at_least) << place;
      }
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<WinningSets> WinningSets::Of(const Pattern& pattern, CellMask cells,
                                            const std::stop_token& stop) {
  constexpr double kFewUnions = 1e6;
  MarkLayout layout(pattern.format(), cells);
  std::vector<MarkSet> shapes;
  for (const Shape& shape : pattern.shapes()) shapes.push_back(layout.Pack(shape.needed));

  std::vector<uint32_t> rows(layout.rows());
  if (std::pow(shapes.size(), pattern.at_least()) <= kFewUnions) {
    FillFromUnions(shapes, pattern.at_least(), rows);
  } else {
    RETURN_IF_ERROR(FillByCounting(shapes, pattern.at_least(), rows, stop));
  }
  // A first column of fewer than five cells uses only the start of each row.
  const uint32_t used_places = ~uint32_t{0} >> (kRowSize - (1 << layout.column_cells().front()));
  for (uint32_t& row : rows) row &= used_places;
  return WinningSets(std::move(layout), std::move(rows));
}

WinningSets WinningSets::WithinOneMark() const {
  std::vector<uint32_t> rows = rows_;
  for (size_t row = 0; row < rows.size(); ++row) {
    for (int mark = 1; mark < kRowSize; mark *= 2) {
      rows[row] |= (rows_[row] & kSupersets[mark]) >> mark;
    }
  }
  ForEachMarkApart(rows.size(), [&](size_t without, size_t with) { rows[without] |= rows_[with]; });
  return {layout_, std::move(rows)};
}

std::vector<int64_t> WinningSets::CountByColumn() const {
  const std::vector<int>& column_cells = layout_.column_cells();
  // A row's place along the axes of all columns but the first is a sum of two small tables'
  // entries.
  const std::span<const int> others = std::span(column_cells).subspan(1);
  const std::vector<int> inner = PlacesOfSets(others.first(others.size() / 2));
  const std::vector<int> outer = PlacesOfSets(others.subspan(others.size() / 2));
  const size_t stride = inner.back() + 1;
  std::vector<RowTally> tallies(stride * (outer.back() + 1));
  auto row = rows_.begin();
  for (const int block : outer) {
    for (const int place : inner) tallies[block * stride + place].Add(*row++);
  }
  std::vector<int64_t> counts;
  for (const RowTally& tally : tallies) {
    for (int marks = 0; marks <= column_cells.front(); ++marks) {
      counts.push_back(tally.WithMarks(marks));
    }
  }
  return counts;
}

std::vector<int64_t> WinningSets::CountCompletions(MarkSet marks) const {
  std::array<RowTally, kMaxCells + 1> by_marks_elsewhere;
  for (size_t row = RowOf(marks); row < rows_.size(); row = (row + 1) | RowOf(marks)) {
    by_marks_elsewhere[std::popcount(row)].Add(rows_[row] & kSupersets[PlaceInRow(marks)]);
  }
  const int marked = std::popcount(marks);
  std::vector<int64_t> counts(layout_.cells() - marked + 1);
  for (int total = marked; total <= layout_.cells(); ++total) {
    for (int first = 0; first <= std::min(kRowBits, total); ++first) {
      counts[total - marked] += by_marks_elsewhere[total - first].WithMarks(first);
    }
  }
  return counts;
}

}  // namespace oddswright::bingo
