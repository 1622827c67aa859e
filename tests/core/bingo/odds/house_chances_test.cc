#include "core/bingo/odds/house_chances.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/bingo/cards/random_card.h"
#include "core/bingo/cards/strip.h"
#include "core/bingo/cards/ticket_layout.h"
#include "core/math/fraction.h"
#include "tests/support/matchers.h"

namespace oddswright::bingo {
namespace {

using test::Must;

struct TicketState {
  int index;
  std::array<uint8_t, kMaxColumns> called;
};

// Whether the ticket is full once the lowest balls of each column are called. The lattice has the
// last column first.
bool IsFullAt(const TicketState& state, const Format& format, const Card& ticket) {
  for (int cell = 0; cell < format.cells(); ++cell) {
    const int ball = ticket.number(cell);
    const int column = format.ColumnOf(ball);
    const int called = state.called[(column + 1) % kMaxColumns];
    if (ball >= format.ColumnRange(column).first + called) return false;
  }
  return true;
}

// About a dozen, late in the game.
std::vector<TicketState> SomeLateStates(const CallLattice& lattice) {
  std::vector<TicketState> late;
  for (const CallLattice::Row& row : lattice.rows()) {
    const int first = 76 - row.calls;
    if (first < 0 || first >= lattice.width()) continue;
    late.push_back({row.index + first, row.called});
    late.back().called[0] = static_cast<uint8_t>(first);
  }
  std::vector<TicketState> some;
  for (size_t i = 0; i < late.size(); i += late.size() / 12) some.push_back(late[i]);
  return some;
}

TEST(HouseChancesTest, AreThoseOfTheTicketsThatAreDealt) {
  constexpr int kDeals = 30'000;
  constexpr int kTickets = 4;
  for (const TicketColumns columns : {TicketColumns::kTensFirst, TicketColumns::kTensLast}) {
    const Format format = Must(Format::Create(90, {}, columns));
    const CallLattice lattice = TicketLattice(format);
    const ChanceTable single = Must(SingleTicketChances(lattice, {}));
    const ChanceTable part = Must(StripChances(lattice, kTickets, {}));
    RandomStream stream(1, 0, 0);
    std::vector<Card> tickets;
    std::vector<Strip> strips;
    for (int deal = 0; deal < kDeals; ++deal) {
      tickets.push_back(DealCard(format, stream));
      strips.push_back(DealStrip(format, stream));
    }
    for (const TicketState& state : SomeLateStates(lattice)) {
      const auto is_full = [&](const Card& ticket) { return IsFullAt(state, format, ticket); };
      const auto has_house = [&](const Strip& strip) {
        return std::any_of(strip.begin(), strip.begin() + kTickets, is_full);
      };
      const auto expect = [&](int64_t houses, const WinChance& chance) {
        EXPECT_NEAR(static_cast<double>(houses), kDeals * chance.won,
                    4 * std::sqrt(kDeals * chance.won * chance.not_won));
      };
      expect(std::ranges::count_if(tickets, is_full), single[state.index]);
      expect(std::ranges::count_if(strips, has_house), part[state.index]);
    }
  }
}

// Whatever their columns, k tickets of a strip hold 15 k different numbers.
TEST(HouseChancesTest, AverageToTheChancesOfDisjointSets) {
  const CallLattice lattice = TicketLattice(Must(Format::Create(90, {}, TicketColumns::kTensLast)));
  for (int tickets = 1; tickets <= kStripTickets; ++tickets) {
    const ChanceTable chances = Must(StripChances(lattice, tickets, {}));
    std::array<double, kMaxBalls + 1> won_by{};
    for (const CallLattice::Row& row : lattice.rows()) {
      for (int first = 0; first < lattice.width(); ++first) {
        won_by[row.calls + first] += lattice.Chance(row, first) * chances[row.index + first].won;
      }
    }
    for (int call = 0; call <= kMaxBalls; ++call) {
      Fraction exact = 0;
      for (int full = 1; full <= tickets; ++full) {
        const int numbers = full * kTicketNumbers;
        exact += Ratio((full % 2 == 1 ? 1 : -1) * Binomial(tickets, full) * Binomial(call, numbers),
                       Binomial(kMaxBalls, numbers));
      }
      EXPECT_NEAR(won_by[call], NearestDouble(exact), 1e-13 * NearestDouble(exact)) << call;
    }
  }
}

}  // namespace
}  // namespace oddswright::bingo
