// Rooms of strips against playing every deal through every game of a toy: two columns of three
// balls, and strips of three tickets with one number from each column.

#include "core/bingo/odds/room_sums.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "tests/support/matchers.h"

namespace oddswright::bingo {
namespace {

constexpr int kToyTickets = 3;
constexpr int kToyBalls = 6;

using ToyColumn = std::array<int, kToyTickets>;  // Each ticket's ball, from 0.
using ToyStrip = std::array<ToyColumn, 2>;

std::vector<ToyStrip> AllToyStrips() {
  std::vector<ToyStrip> strips;
  ToyStrip strip = {ToyColumn{0, 1, 2}, ToyColumn{0, 1, 2}};
  do {
    do {
      strips.push_back(strip);
    } while (std::ranges::next_permutation(strip[0]).found);
  } while (std::ranges::next_permutation(strip[1]).found);
  return strips;
}

ChanceTable ToyChances(const CallLattice& lattice, int tickets) {
  const std::vector<ToyStrip> strips = AllToyStrips();
  ChanceTable chances(lattice.size());
  for (const CallLattice::Row& row : lattice.rows()) {
    for (int first = 0; first < lattice.width(); ++first) {
      const auto has_house = [&](const ToyStrip& strip) {
        for (int i = 0; i < tickets; ++i) {
          if (strip[0][i] < first && strip[1][i] < row.called[1]) return true;
        }
        return false;
      };
      const double won = static_cast<double>(std::ranges::count_if(strips, has_house)) /
                         static_cast<double>(strips.size());
      chances[row.index + first] = {won, 1 - won};
    }
  }
  return chances;
}

struct ToyCensus {
  explicit ToyCensus(int room) : tickets(room), winners(room + 1), wins(room + 1), alone(room + 1) {
    std::array<int, kToyBalls> columns = {0, 0, 0, 1, 1, 1};
    do {
      std::array<std::vector<int>, 2> call_of;
      for (int call = 1; call <= kToyBalls; ++call) call_of[columns[call - 1]].push_back(call);
      Deal(call_of);
    } while (std::ranges::next_permutation(columns).found);
  }

  void Deal(const std::array<std::vector<int>, 2>& call_of) {
    const size_t dealt = finishes.size();
    if (std::ssize(finishes) == tickets) return Count();
    for (const ToyStrip& strip : strips) {
      for (int i = 0; i < kToyTickets && std::ssize(finishes) < tickets; ++i) {
        finishes.push_back(std::max(call_of[0][strip[0][i]], call_of[1][strip[1][i]]));
      }
      Deal(call_of);
      finishes.resize(dealt);
    }
  }

  void Count() {
    const int end = std::ranges::min(finishes);
    const auto all = std::ranges::count(finishes, end);
    ++games;
    ++ends_on[end];
    ++winners[all];
    for (int held = 1, mine = 0; held <= tickets; ++held) {
      mine += finishes[held - 1] == end ? 1 : 0;
      wins[held] += mine > 0 ? 1 : 0;
      alone[held] += mine == all ? 1 : 0;
    }
  }

  int tickets;
  std::vector<ToyStrip> strips = AllToyStrips();
  std::vector<int> finishes;
  double games = 0;
  std::array<double, kToyBalls + 1> ends_on{};
  std::vector<double> winners;
  std::vector<double> wins;  // By the number of tickets held, as is the next.
  std::vector<double> alone;
};

TEST(RoomSumsTest, AgreeWithEveryGameOfToyStrips) {
  for (int tickets = kToyTickets; tickets <= 8; ++tickets) {
    const ToyCensus census(tickets);
    Lots lots{CallLattice({3, 3}, [](std::span<const int>) { return true; }), tickets / kToyTickets,
              kToyTickets};
    lots.chances = ToyChances(lots.lattice, kToyTickets);
    lots.short_size = tickets % kToyTickets;
    lots.short_chances = ToyChances(lots.lattice, lots.short_size);
    for (int held = 1; held <= tickets; ++held) {
      SCOPED_TRACE(testing::Message() << held << " of " << tickets);
      RoomOdds room = test::Must(SumRoom(lots, {.winner_counts = true, .my_cards = held}));
      room.winner_counts.resize(tickets + 1);
      double mean_winners = 0;
      for (int count = 0; count <= tickets; ++count) {
        EXPECT_NEAR(room.winner_counts[count], census.winners[count] / census.games, 1e-14);
        mean_winners += count * census.winners[count] / census.games;
      }
      for (int call = 0; call <= kToyBalls; ++call) {
        EXPECT_NEAR(room.ends_on[call], census.ends_on[call] / census.games, 1e-14);
      }
      EXPECT_NEAR(SumWonBy(lots, 2).won, census.ends_on[2] / census.games, 1e-14);
      EXPECT_NEAR(room.mean_winners, mean_winners, 1e-14);
      EXPECT_NEAR(room.shared, 1 - census.winners[1] / census.games, 1e-14);
      EXPECT_NEAR(room.player->wins, census.wins[held] / census.games, 1e-14);
      EXPECT_NEAR(room.player->wins_alone, census.alone[held] / census.games, 1e-14);
    }
  }
}

}  // namespace
}  // namespace oddswright::bingo
