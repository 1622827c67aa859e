// The odds of a room of random cards: any pattern on square cards, and a full house on tickets.

#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/odds/win_counts.h"
#include "core/bingo/pattern.h"
#include "core/math/distribution.h"

namespace oddswright::bingo {

// The error of a room's figures: absolute in the chances and relative in the means.
inline constexpr double kRoomErrorBound = 1e-12;

// The costlier figures, and how tickets are sold.
struct RoomOptions {
  bool winner_counts = false;
  std::optional<int> my_cards;  // The first so many, from 1 to all.
  bool finishing_correlation = false;
  bool single_tickets = false;  // Otherwise in strips, of which the last may be cut short.
};

// Of a player who holds some of the cards. The expected share of the prize is simply their part.
struct PlayerOdds {
  double wins;        // Holds at least one winning card.
  double wins_alone;  // Holds all the winning cards.
};

struct RoomOdds {
  // Indexed by the call, from 0. Even tiny chances have most of their digits right.
  std::vector<double> ends_on;
  std::vector<double> won_by;
  int last_call = 0;  // The last on which the game can end.
  double mean_calls = 0;
  double calls_deviation = 0;

  double mean_winners = 0;
  double shared = 0;  // The chance of two or more winners.

  // Indexed by the call: its part of the mean winners, and of the chance of just one.
  std::vector<double> winners_on;
  std::vector<double> alone_on;

  // On request: the chance of each number of winners from 0, and of more than are listed.
  std::vector<double> winner_counts;
  double more_winners = 0;

  std::optional<PlayerOdds> player;

  // On request, unless all cards finish together: between the calls on which the first two cards
  // complete the pattern, to an absolute error of 1e-10.
  std::optional<double> finishing_correlation;
};

// Whether CalculateRoom knows the odds. On tickets it does for a full house, or for one ticket.
bool HasExactRoom(const Pattern& pattern, int cards);

// Refuses other cards than tickets, in the field "single_tickets".
absl::Status CheckSingleTickets(const Format& format, bool single_tickets);

// Refuses other rooms and counts out of range, in the fields "cards", "my_cards" and
// "single_tickets".
absl::Status CheckRoom(const Pattern& pattern, int cards, const RoomOptions& options);

absl::StatusOr<RoomOdds> CalculateRoom(const WinCounts& wins, int cards,
                                       const RoomOptions& options = {},
                                       const std::stop_token& stop = {});

// The same for one card, from the call on which it completes the pattern.
RoomOdds RoomOfOneCard(const Distribution& calls, const RoomOptions& options = {});

// The first possible call by which the room has been won with at least this chance.
int RoomQuantile(const RoomOdds& room, const Distribution& one_card, double level);

// What well-known tables give for a room, as if its cards were independent: 1 - (1 - p)^cards for
// each call from 0, where p is one card's chance by that call.
std::vector<double> IndependenceApproximation(const Distribution& one_card, int cards);

}  // namespace oddswright::bingo
