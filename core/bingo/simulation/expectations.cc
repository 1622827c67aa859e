#include "core/bingo/simulation/expectations.h"

#include "base/status_macros.h"
#include "core/bingo/odds/one_card.h"
#include "core/bingo/odds/room.h"
#include "core/bingo/odds/win_counts.h"

namespace oddswright::bingo {
namespace {

Expectations OfOneCard(const WinCounts& wins) {
  const Distribution calls = OneCardCalls(wins);
  Expectations exact{.by_winners = {0, 1},
                     .mean_call = NearestDouble(calls.Mean()),
                     .mean_winners = 1,
                     .shared_prize = 0,
                     .player = {1, 1, 1}};
  for (int call = 0; call <= wins.format().balls(); ++call) {
    exact.by_call.push_back(NearestDouble(calls.Chance(call)));
  }
  return exact;
}

absl::StatusOr<Expectations> OfFreshCards(const WinCounts& wins, const SimulatedRoom& room,
                                          const std::stop_token& stop) {
  RoomOptions options{.winner_counts = true,
                      .finishing_correlation = true,
                      .single_tickets = room.has_single_tickets()};
  if (!room.owners().empty()) options.my_cards = room.owners()[0].cards;
  ASSIGN_OR_RETURN(const RoomOdds odds, CalculateRoom(wins, room.size(), options, stop));
  Expectations exact{odds.ends_on,      odds.winner_counts, odds.mean_calls,
                     odds.mean_winners, odds.shared,        odds.finishing_correlation};
  if (odds.player) {
    exact.player = {odds.player->wins, odds.player->wins_alone,
                    static_cast<double>(*options.my_cards) / room.size()};
  }
  return exact;
}

}  // namespace

uint64_t GamesBeforeExpectations(const SimulatedRoom& room) {
  constexpr int kTickets = 2'000'000;
  if (!room.has_fresh_cards() || !room.format().is_ticket() || room.size() == 1) return 0;
  return (kTickets + room.size() - 1) / room.size();
}

absl::StatusOr<Expectations> ExpectationsOf(const SimulatedRoom& room,
                                            const std::stop_token& stop) {
  const bool one_card = room.size() == 1 && room.calls().empty();
  const bool exact_room = room.has_fresh_cards() && HasExactRoom(room.pattern(), room.size());
  if (!one_card && !exact_room) return Expectations{};
  ASSIGN_OR_RETURN(const WinCounts wins, WinCounts::Of(room.pattern(), stop));
  if (one_card) return OfOneCard(wins);
  return OfFreshCards(wins, room, stop);
}

}  // namespace oddswright::bingo
