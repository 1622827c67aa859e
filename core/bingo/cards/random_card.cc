#include "core/bingo/cards/random_card.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/bingo/cards/sampling.h"
#include "core/bingo/cards/ticket_layout.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {
namespace {

using Balls = std::array<uint8_t, kMaxBalls>;

// `count` different balls of the range in random order, at the front of the result.
Balls DrawBalls(BallRange range, int count, RandomStream& stream) {
  Balls balls;
  const std::span<uint8_t> column = std::span(balls).first(range.size());
  std::iota(column.begin(), column.end(), static_cast<uint8_t>(range.first));
  ShuffleFront(column, count, stream);
  return balls;
}

Card DealGrid(const Format& format, RandomStream& stream) {
  Card::Numbers numbers{};
  for (int column = 0; column < format.columns(); ++column) {
    const Balls balls = DrawBalls(format.ColumnRange(column), format.rows(), stream);
    for (int row = 0; row < format.rows(); ++row) numbers[format.Cell(row, column)] = balls[row];
  }
  if (format.has_free_cell()) numbers[format.cells() / 2] = 0;
  return Card::Dealt(numbers);
}

// All tickets, ranked by the lengths of their columns.
class TicketCensus {
 public:
  explicit TicketCensus(const Format& format) { List(format, 0, kTicketNumbers, 1, {}); }

  const ColumnLengths& DrawLengths(RandomStream& stream) const {
    const auto rank = static_cast<uint64_t>(WideBelow(running_.back(), stream));
    return lengths_[std::upper_bound(running_.begin(), running_.end(), rank) - running_.begin()];
  }

 private:
  void List(const Format& format, int column, int left, uint64_t ways, ColumnLengths lengths) {
    if (column == kMaxColumns) {
      if (left != 0) return;
      const uint64_t tickets = ways * CountLayouts(CountFullColumns(lengths));
      running_.push_back(tickets + (running_.empty() ? 0 : running_.back()));
      lengths_.push_back(lengths);
      return;
    }
    for (int length = 1; length <= std::min(kTicketRows, left); ++length) {
      lengths[column] = static_cast<uint8_t>(length);
      const uint64_t choices = Binomial(format.ColumnRange(column).size(), length).get_ui();
      List(format, column + 1, left - length, ways * choices, lengths);
    }
  }

  std::vector<ColumnLengths> lengths_;
  std::vector<uint64_t> running_;  // The tickets that have these lengths or earlier ones.
};

const TicketCensus& CensusFor(const Format& format) {
  if (format.ticket_columns() == TicketColumns::kTensFirst) {
    static const TicketCensus tens_first(format);
    return tens_first;
  }
  static const TicketCensus tens_last(format);
  return tens_last;
}

Card DealTicket(const Format& format, RandomStream& stream) {
  const ColumnLengths& lengths = CensusFor(format).DrawLengths(stream);
  const uint32_t layout = stream.Below(CountLayouts(CountFullColumns(lengths)));
  TicketBuilder ticket(LayoutAt(lengths, static_cast<int>(layout)));
  for (int column = 0; column < kMaxColumns; ++column) {
    Balls balls = DrawBalls(format.ColumnRange(column), lengths[column], stream);
    std::sort(balls.begin(), balls.begin() + lengths[column]);
    for (int i = 0; i < lengths[column]; ++i) ticket.Add(column, balls[i]);
  }
  return ticket.Finish();
}

}  // namespace

Card DealCard(const Format& format, RandomStream& stream) {
  return format.is_ticket() ? DealTicket(format, stream) : DealGrid(format, stream);
}

}  // namespace oddswright::bingo
