#include "core/bingo/odds/room.h"

#include <algorithm>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/cards/ticket_layout.h"
#include "core/bingo/odds/compensated_sum.h"
#include "core/bingo/odds/lots.h"
#include "core/bingo/odds/one_card.h"
#include "core/bingo/odds/room_sums.h"

namespace oddswright::bingo {
namespace {

// Given the walk, two cards are independent, and each finishes on average on call S: the sum of
// not_won along it. So the mean product of their finishing calls is the mean square of S.
absl::StatusOr<double> MeanProductOfFinishes(const Lots& cards, const std::stop_token& stop) {
  const CallLattice& lattice = cards.lattice;
  std::vector<double> sum_so_far(lattice.size());  // Expected, of a walk to each state.
  CompensatedSum mean_square;
  RETURN_IF_ERROR(lattice.ForEachRow(stop, [&](const CallLattice::Row& row) {
    // Each state first gathers the sums of other rows, once for each ball that may have come last.
    double* const sums = &sum_so_far[row.index];
    const int width = lattice.width();
    lattice.ForEachLastRow(row, [&](CallLattice::Step by) {
      const double* const theirs = &sum_so_far[by.index];
      for (int first = 0; first < width; ++first) sums[first] += by.balls * theirs[first];
    });
    double squares = 0;
    double sum = 0;
    for (int first = 0; first < width; ++first) {
      const double here = cards.chances[row.index + first].not_won;
      const double before = (sums[first] + first * sum) * (1.0 / std::max(1, row.calls + first));
      sums[first] = sum = before + here;
      squares += lattice.Chance(row, first) * here * (2 * before + here);
    }
    mean_square.Add(squares);
  }));
  return mean_square.value();
}

// Two tickets of a strip share no number. Either may be full first.
double MeanProductOfHousesInAStrip() {
  constexpr int kEarlier = kTicketNumbers - 1;  // A ticket's numbers before its last.
  BigInt sum = 0;
  for (int second = 2 * kTicketNumbers; second <= kMaxBalls; ++second) {
    for (int first = kTicketNumbers; first < second; ++first) {
      sum += Binomial(first - 1, kEarlier) * Binomial(second - 1 - kTicketNumbers, kEarlier) *
             (2 * first * second);
    }
  }
  return NearestDouble(Ratio(sum, Binomial(kMaxBalls, kTicketNumbers) *
                                      Binomial(kMaxBalls - kTicketNumbers, kTicketNumbers)));
}

absl::StatusOr<double> FinishingCorrelation(const Lots& lots, const Distribution& one_card,
                                            const std::stop_token& stop) {
  ASSIGN_OR_RETURN(const double product, lots.size > 1
                                             ? absl::StatusOr<double>(MeanProductOfHousesInAStrip())
                                             : MeanProductOfFinishes(lots, stop));
  const Fraction mean = one_card.Mean();
  return (product - NearestDouble(mean * mean)) / NearestDouble(one_card.Variance());
}

}  // namespace

RoomOdds RoomOfOneCard(const Distribution& calls, const RoomOptions& options) {
  RoomOdds odds{.last_call = calls.Max(),
                .mean_calls = NearestDouble(calls.Mean()),
                .calls_deviation = calls.StandardDeviation(),
                .mean_winners = 1};
  for (int call = 0; call < calls.size(); ++call) {
    odds.ends_on.push_back(NearestDouble(calls.Chance(call)));
    odds.won_by.push_back(NearestDouble(calls.AtMost(call)));
  }
  odds.winners_on = odds.alone_on = odds.ends_on;
  if (options.winner_counts) odds.winner_counts = {0, 1};
  if (options.my_cards) odds.player = {1, 1};
  return odds;
}

bool HasExactRoom(const Pattern& pattern, int cards) {
  return !pattern.format().is_ticket() || cards <= 1 || pattern.IsFullHouse();
}

absl::Status CheckSingleTickets(const Format& format, bool single_tickets) {
  if (!single_tickets || format.is_ticket()) return absl::OkStatus();
  return InvalidField("single_tickets", "this is for 90 balls; other cards never come in strips");
}

absl::Status CheckRoom(const Pattern& pattern, int cards, const RoomOptions& options) {
  if (!HasExactRoom(pattern, cards)) {
    return InvalidField("cards",
                        "a 90-ball room is exact for the pattern full-house, or for 1 ticket. "
                        "Rooms for other patterns are simulated; use `bingo simulate` "
                        "(RunSimulation)");
  }
  RETURN_IF_ERROR(CheckSingleTickets(pattern.format(), options.single_tickets));
  if (cards < 1) {
    return InvalidField("cards", fmt::format("{} is out of range; it must be at least 1", cards));
  }
  if (options.my_cards && (*options.my_cards < 1 || *options.my_cards > cards)) {
    return InvalidField("my_cards",
                        fmt::format("{} is out of range; it must be 1 to {}, the number "
                                    "of cards in the room",
                                    *options.my_cards, cards));
  }
  return absl::OkStatus();
}

absl::StatusOr<RoomOdds> CalculateRoom(const WinCounts& wins, int cards, const RoomOptions& options,
                                       const std::stop_token& stop) {
  RETURN_IF_ERROR(CheckRoom(wins.pattern(), cards, options));
  const Distribution one_card = OneCardCalls(wins);
  if (wins.format().is_ticket() && cards == 1) return RoomOfOneCard(one_card, options);

  ASSIGN_OR_RETURN(const Lots lots, LotsOf(wins, cards, options.single_tickets, stop));
  ASSIGN_OR_RETURN(RoomOdds odds, SumRoom(lots, options, stop));
  odds.last_call = one_card.Max() - (lots.size - 1);  // A lot stays open by a ball for each card.
  if (options.finishing_correlation && one_card.Variance() != 0) {
    ASSIGN_OR_RETURN(odds.finishing_correlation, FinishingCorrelation(lots, one_card, stop));
  }
  return odds;
}

int RoomQuantile(const RoomOdds& room, const Distribution& one_card, double level) {
  // Rounding must neither hide a chance that equals the level nor end the far tail early.
  constexpr double kRounding = 1 - 1e-14;
  const int last = room.last_call;
  if (level == 1) return last;
  int call = one_card.Min();
  while (call < last && room.won_by[call] < level * kRounding) ++call;
  return call;
}

std::vector<double> IndependenceApproximation(const Distribution& one_card, int cards) {
  std::vector<double> won_by;
  for (int call = 0; call < one_card.size(); ++call) {
    const WinChance card{NearestDouble(one_card.AtMost(call)),
                         NearestDouble(one_card.AtLeast(call + 1))};
    won_by.push_back(card.AnyOf(cards).won);
  }
  return won_by;
}

}  // namespace oddswright::bingo
