// The sums in lanes over a lattice with symmetries, against a scalar twin that takes every state in
// turn, and its powers from logarithms.

#include <gmock/gmock.h>

#include <algorithm>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "core/bingo/odds/card_chances.h"
#include "core/bingo/odds/compensated_sum.h"
#include "core/bingo/odds/room_sums.h"
#include "core/bingo/odds/to_go.h"
#include "core/bingo/odds/winner_counts.h"
#include "core/bingo/presets.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"

namespace oddswright::bingo {
namespace {

using test::Must;

WinCounts PresetWins(const Format& format, const char* name) {
  return Must(WinCounts::Of(Must(PresetPattern(format, name))));
}

struct StateByState {
  StateByState(const WinCounts& wins, int cards) : winners(cards) {
    const Format& format = wins.format();
    const CallLattice lattice(std::vector(format.columns(), format.balls() / format.columns()),
                              [](std::span<const int>) { return false; });
    const ChanceTable chances = Must(CardChances(lattice, wins, {}));
    won_by.resize(lattice.balls() + 1);
    open_after.resize(won_by.size());
    for (const CallLattice::Row& row : lattice.rows()) {
      for (int first = 0; first < lattice.width(); ++first) {
        const int calls = row.calls + first;
        const WinChance card = chances[row.index + first];
        const WinChance room = card.AnyOf(cards);
        const double open = lattice.Chance(row, first) * room.not_won;
        won_by[calls].Add(lattice.Chance(row, first) * room.won);
        open_after[calls].Add(open);
        const auto call = [&](CallLattice::Step to) {
          if (open == 0 || to.balls == 0) return;
          const double each = chances[to.index + first].GainOver(card) / card.not_won;
          winners.Add(open * to.balls / (lattice.balls() - calls), std::min(each, 1.0));
        };
        call({row.index + 1, lattice.width() - 1 - first});
        lattice.ForEachNextRow(row, call);
      }
    }
  }

  std::vector<CompensatedSum> won_by;
  std::vector<CompensatedSum> open_after;
  WinnerCounts winners;
};

void ExpectRoomEqualsTwin(const WinCounts& wins, int cards) {
  StateByState twin(wins, cards);
  const Lots lots = Must(LotsOf(wins, cards, false, {}));
  RoomOdds room = Must(SumRoom(lots, {.winner_counts = true}));
  for (int call = 0; call <= wins.format().balls(); ++call) {
    const double won = twin.won_by[call].value();
    const double open = twin.open_after[call].value();
    EXPECT_NEAR(room.won_by[call], won, 1e-14 * won) << call;
    EXPECT_NEAR(SumWonBy(lots, call).won, won, 1e-14 * won) << call;
    EXPECT_NEAR(SumWonBy(lots, call).not_won, open, 1e-12 * open + 1e-300) << call;
  }
  WinnerCounts::Chances winners = twin.winners.Finish();
  winners.listed.resize(room.winner_counts.size());
  EXPECT_THAT(room.winner_counts, testing::Pointwise(testing::DoubleNear(1e-14), winners.listed));
  EXPECT_NEAR(room.more_winners, winners.more, 1e-14);
}

TEST(RoomLanesTest, AgreeWithEveryStateInTurn) {
  for (const Format& format :
       {Format::Square(5, 6, true), Format::Square(4, 8, false), Must(Format::Create(30))}) {
    for (const char* name : {"line", "corners", "coverall"}) {
      for (const int cards : {2, 51, 20'001}) {
        SCOPED_TRACE(testing::Message() << format.balls() << " " << name << " " << cards);
        ExpectRoomEqualsTwin(PresetWins(format, name), cards);
      }
    }
  }
  ExpectRoomEqualsTwin(PresetWins(Must(Format::Create(30)), "line"), 9'999'999);
}

TEST(RoomLanesTest, AreTheSameOnEveryTarget) {
  const WinCounts wins = PresetWins(Format::Square(5, 9, true), "line");
  for (const int cards : {50, 1'000'000}) {
    const auto figures = [&] {
      const RoomOdds room = Must(CalculateRoom(wins, cards, {true, 7}));
      return std::tuple(room.ends_on, room.winners_on, room.alone_on, room.winner_counts,
                        room.player->wins, room.player->wins_alone,
                        SumWonBy(Must(LotsOf(wins, cards, false, {})), 6).won,
                        Must(MeanCardsToGo(wins.pattern(), cards, 1)));
    };
    const auto on_the_best = figures();
    test::ForEachVectorTarget([&] { EXPECT_EQ(figures(), on_the_best); });
  }
}

// B and O make one of 136 pairs of counts, as do I and G, and the two pairs may change places.
TEST(CallLatticeTest, UsesEverySymmetryOfALine) {
  const WinCounts line = PresetWins(Format(), "line");
  EXPECT_EQ(CardLattice({&line, 1}).rows().size(), 136 * 137 / 2);
}

}  // namespace
}  // namespace oddswright::bingo
