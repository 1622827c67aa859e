#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "core/bingo/cards/random_card.h"
#include "core/bingo/cards/strip.h"
#include "core/bingo/cards/ticket_layout.h"
#include "core/stats/goodness_of_fit.h"
#include "tests/core/bingo/cards/card_sets.h"

namespace oddswright::bingo {
namespace {

constexpr double kUnlikely = 1e-4;

int FullColumnsOf(const Format& format, const Card& ticket) {
  ColumnLengths lengths{};
  for (int cell = 0; cell < format.cells(); ++cell) ++lengths[format.ColumnOf(ticket.number(cell))];
  return CountFullColumns(lengths);
}

double FitTo(const std::vector<double>& chances, const std::vector<Int128>& counts) {
  return GoodnessOfFit(counts, chances).value().p_value;
}

double FitToUniform(const std::vector<Int128>& counts) {
  return FitTo(std::vector(counts.size(), 1.0 / static_cast<double>(counts.size())), counts);
}

TEST(TicketLayoutTest, ListsEachLayoutOfTheLengthsOnce) {
  const std::map<ColumnLengths, int> layouts_of = {{{2, 1, 2, 2, 1, 2, 2, 1, 2}, 1710},
                                                   {{1, 2, 3, 1, 2, 1, 2, 1, 2}, 639},
                                                   {{1, 3, 1, 2, 1, 1, 2, 1, 3}, 240},
                                                   {{1, 1, 3, 1, 3, 1, 1, 3, 1}, 90}};
  for (const auto& [lengths, count] : layouts_of) {
    ASSERT_EQ(CountLayouts(CountFullColumns(lengths)), count);
    std::set<TicketLayout> seen;
    for (int index = 0; index < count; ++index) {
      const TicketLayout layout = LayoutAt(lengths, index);
      for (int column = 0; column < kMaxColumns; ++column) {
        ASSERT_EQ(std::popcount(layout[column]), lengths[column]);
      }
      seen.insert(layout);
    }
    EXPECT_EQ(std::ssize(seen), count);
  }
}

TEST(StripTest, HoldsEveryNumberOnceOnStandardTickets) {
  for (const Format& format : {Tickets(), Tickets(TicketColumns::kTensLast)}) {
    RandomStream stream(1, 0, 0);
    for (int deal = 0; deal < 1000; ++deal) {
      std::set<int> numbers;
      for (const Card& ticket : DealStrip(format, stream)) {
        ExpectStandard(format, ticket);
        numbers.insert(ticket.numbers().begin(), ticket.numbers().begin() + format.cells());
      }
      ASSERT_EQ(numbers.size(), 90);
    }
  }
}

// The chances come from a census of all strips that removes one ticket at a time.
TEST(StripTest, EveryPlaceHasTheFullColumnsOfAUniformStrip) {
  const Format format = Tickets();
  std::vector counts(kStripTickets, std::vector<Int128>(kMaxFullColumns + 1));
  for (uint64_t trial = 0; trial < 60'000; ++trial) {
    RandomStream stream(2, trial, 0);
    const Strip strip = DealStrip(format, stream);
    for (int place = 0; place < kStripTickets; ++place) {
      ++counts[place][FullColumnsOf(format, strip[place])];
    }
  }
  for (const std::vector<Int128>& of_place : counts) {
    EXPECT_GT(FitTo({0.388329183, 0.504371688, 0.105269353, 0.002029776}, of_place), kUnlikely);
  }
}

TEST(StripTest, NoTicketIsFavouredForAnyNumber) {
  const Format format = Tickets();
  std::vector holders(kMaxBalls, std::vector<Int128>(kStripTickets));
  RandomStream stream(3, 0, 0);
  for (int deal = 0; deal < 20'000; ++deal) {
    const Strip strip = DealStrip(format, stream);
    for (int place = 0; place < kStripTickets; ++place) {
      for (int cell = 0; cell < kTicketNumbers; ++cell) {
        ++holders[strip[place].number(cell) - 1][place];
      }
    }
  }
  for (const std::vector<Int128>& counts : holders) EXPECT_GT(FitToUniform(counts), kUnlikely);
}

TEST(RandomCardTest, IsValidInEveryFormat) {
  for (const Format& format : AllFormats()) {
    RandomStream stream(4, 0, 0);
    for (int deal = 0; deal < 300; ++deal) ExpectStandard(format, DealCard(format, stream));
  }
}

TEST(RandomCardTest, EveryFaceOfASmallGameIsEquallyLikely) {
  const Format format = Format::Square(2, 4, false);
  std::map<Card::Numbers, Int128> faces;
  RandomStream stream(5, 0, 0);
  for (int deal = 0; deal < 20'000; ++deal) ++faces[DealCard(format, stream).numbers()];
  std::vector<Int128> counts;
  counts.reserve(faces.size());
  for (const auto& [face, count] : faces) counts.push_back(count);
  ASSERT_EQ(counts.size(), 12 * 12);
  EXPECT_GT(FitToUniform(counts), kUnlikely);
}

// The chances come from a count of all 3,669,688,706,217,187,500 tickets.
TEST(RandomCardTest, SingleTicketsHaveTheFullColumnsOfAUniformTicket) {
  const Format format = Tickets();
  std::vector<Int128> counts(kMaxFullColumns + 1);
  RandomStream stream(6, 0, 0);
  for (int deal = 0; deal < 100'000; ++deal) {
    ++counts[FullColumnsOf(format, DealCard(format, stream))];
  }
  EXPECT_GT(FitTo({0.320122837, 0.533407063, 0.142929495, 0.003540605}, counts), kUnlikely);
}

}  // namespace
}  // namespace oddswright::bingo
