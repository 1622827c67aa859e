// A strip is dealt in three stages: how many numbers each ticket takes from each column, each
// ticket's layout, and who gets which numbers. The last two are uniform, so the first must weigh
// each table of lengths by the strips that have it.
//
// A ticket with k full columns contributes CountLayouts(k) / (6^k 2^(6 - 2k)) to that weight, which
// is within 0.4% of proportional to 4^-k. That form splits column by column, so the tables can be
// counted and drawn by rank; rejecting one strip in 250 then removes the difference exactly.

#include "core/bingo/cards/strip.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <vector>

#include "core/bingo/cards/sampling.h"
#include "core/bingo/cards/ticket_layout.h"

namespace oddswright::bingo {
namespace {

using PerTicket = std::array<uint8_t, kStripTickets>;
using StripLengths = std::array<ColumnLengths, kStripTickets>;

constexpr int kLongestColumn = 11;

// Every way to share `numbers` among six tickets, one to three each.
std::vector<PerTicket> Sharings(int numbers) {
  std::vector<PerTicket> sharings;
  for (int code = 0; code < 3 * 3 * 3 * 3 * 3 * 3; ++code) {
    PerTicket lengths;
    for (int ticket = 0, digits = code; ticket < kStripTickets; ++ticket, digits /= 3) {
      lengths[ticket] = static_cast<uint8_t>(1 + digits % 3);
    }
    if (std::accumulate(lengths.begin(), lengths.end(), 0) == numbers) sharings.push_back(lengths);
  }
  return sharings;
}

// All tables of lengths, as paths through the columns. A state is how many numbers each ticket has
// so far, sorted, since the tickets are interchangeable.
class LengthTables {
 public:
  explicit LengthTables(const Format& format) {
    Builder builder;
    for (int column = 0; column < kMaxColumns; ++column) {
      builder.sharings[column] = Sharings(format.ColumnRange(column).size());
    }
    start_ = Explore(0, {}, builder);
  }

  // A table with a chance in proportion to 4^-(its full columns).
  StripLengths Draw(RandomStream& stream) const {
    StripLengths lengths;
    PerTicket ticket_at = {0, 1, 2, 3, 4, 5};
    const State* state = &states_[start_];
    Uint128 rank = WideBelow(state->weight, stream);
    for (int column = 0; column < kMaxColumns; ++column) {
      const Step& step = state->StepAt(rank);
      rank = (rank - step.first_rank) >> step.weight_bits;
      const PerTicket before = ticket_at;
      for (int place = 0; place < kStripTickets; ++place) {
        lengths[before[place]][column] = step.lengths[place];
        ticket_at[place] = before[step.order[place]];
      }
      state = &states_[step.next];
    }
    return lengths;
  }

 private:
  // One column's sharing. It covers the next state's weight in ranks, 2^weight_bits times over.
  struct Step {
    Uint128 first_rank;
    PerTicket lengths;
    PerTicket order;  // The places of this state, as the next one sorts them.
    uint16_t next;
    uint8_t weight_bits;
  };

  struct State {
    Uint128 weight = 0;  // Of all the ways to finish.
    std::vector<Step> steps;

    // A binary search without branches, which random ranks would mispredict.
    const Step& StepAt(Uint128 rank) const {
      size_t first = 0;
      for (size_t size = steps.size(); size > 1; size -= size / 2) {
        first += size / 2 * static_cast<size_t>(steps[first + size / 2].first_rank <= rank);
      }
      return steps[first];
    }
  };

  struct Builder {
    std::array<std::vector<PerTicket>, kMaxColumns> sharings;
    std::map<PerTicket, uint16_t> known;
  };

  uint16_t Explore(int column, const PerTicket& held, Builder& builder) {
    if (const auto found = builder.known.find(held); found != builder.known.end()) {
      return found->second;
    }
    State state{.weight = column == kMaxColumns ? 1U : 0U};
    if (column < kMaxColumns) {
      for (const PerTicket& lengths : builder.sharings[column]) {
        AddStep(column, held, lengths, builder, state);
      }
    }
    states_.push_back(std::move(state));
    return builder.known[held] = static_cast<uint16_t>(states_.size() - 1);
  }

  void AddStep(int column, const PerTicket& held, const PerTicket& lengths, Builder& builder,
               State& state) {
    std::array<std::pair<int, uint8_t>, kStripTickets> totals;
    for (uint8_t place = 0; place < kStripTickets; ++place) {
      totals[place] = {held[place] + lengths[place], place};
    }
    std::sort(totals.begin(), totals.end());
    if (totals.back().first > column + 1 + kTicketExtras) return;

    Step step{.first_rank = state.weight, .lengths = lengths};
    PerTicket next;
    for (int place = 0; place < kStripTickets; ++place) {
      next[place] = static_cast<uint8_t>(totals[place].first);
      step.order[place] = totals[place].second;
    }
    step.next = Explore(column + 1, next, builder);
    if (states_[step.next].weight == 0) return;
    // At most two tickets are full in one column.
    step.weight_bits = static_cast<uint8_t>(4 - 2 * std::count(lengths.begin(), lengths.end(), 3));
    state.weight += states_[step.next].weight << step.weight_bits;
    state.steps.push_back(step);
  }

  std::vector<State> states_;
  uint16_t start_;
};

const LengthTables& TablesFor(const Format& format) {
  if (format.ticket_columns() == TicketColumns::kTensFirst) {
    static const LengthTables tens_first(format);
    return tens_first;
  }
  static const LengthTables tens_last(format);
  return tens_last;
}

// Keeps a ticket with k full columns with a chance in proportion to CountLayouts(k) (8/3)^k, the
// ratio of its true weight to the one that it was drawn with.
std::optional<TicketLayout> DrawLayout(const ColumnLengths& lengths, RandomStream& stream) {
  constexpr std::array<uint32_t, kMaxFullColumns + 1> kIn512ths = {1710 * 512, 1710 * 192,
                                                                   1710 * 72, 1710 * 27};
  const int full = CountFullColumns(lengths);
  const auto index = static_cast<int>(stream.Below(kIn512ths[full]) / 512);
  if (index >= CountLayouts(full)) return std::nullopt;
  return LayoutAt(lengths, index);
}

using StripBuilder = std::array<TicketBuilder, kStripTickets>;

bool DrawLayouts(const StripLengths& lengths, RandomStream& stream, StripBuilder& tickets) {
  for (int ticket = 0; ticket < kStripTickets; ++ticket) {
    const std::optional<TicketLayout> layout = DrawLayout(lengths[ticket], stream);
    if (!layout) return false;
    tickets[ticket] = TicketBuilder(*layout);
  }
  return true;
}

void DealColumn(int column, BallRange range, const StripLengths& lengths, RandomStream& stream,
                StripBuilder& tickets) {
  std::array<uint8_t, kLongestColumn + kTicketRows> holders;
  int size = 0;
  for (uint8_t ticket = 0; ticket < kStripTickets; ++ticket) {
    std::fill_n(holders.begin() + size, kTicketRows, ticket);
    size += lengths[ticket][column];
  }
  ShuffleFront(std::span(holders).first(size), size - 1, stream);
  for (int i = 0; i < size; ++i) tickets[holders[i]].Add(column, range.first + i);
}

}  // namespace

Strip DealStrip(const Format& format, RandomStream& stream) {
  const LengthTables& tables = TablesFor(format);
  StripBuilder tickets;
  StripLengths lengths;
  do {
    lengths = tables.Draw(stream);
  } while (!DrawLayouts(lengths, stream, tickets));
  for (int column = 0; column < kMaxColumns; ++column) {
    DealColumn(column, format.ColumnRange(column), lengths, stream, tickets);
  }
  return {tickets[0].Finish(), tickets[1].Finish(), tickets[2].Finish(),
          tickets[3].Finish(), tickets[4].Finish(), tickets[5].Finish()};
}

}  // namespace oddswright::bingo
