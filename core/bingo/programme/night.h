// What is to be priced: one programme or several, and the rooms that play them.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/card.h"
#include "core/bingo/programme/programme.h"

namespace oddswright::bingo {

inline constexpr int kMaxNightGames = 50;
inline constexpr int kMaxRoomSizes = 100;
inline constexpr int kMaxPricedPrizes = 2000;  // Of all the games, once for each turnout.

struct Game {
  Programme programme;
  int cards;
  bool single_tickets = false;
};

// Games that are played one after another, each with its own cards and calls. They are priced for
// several turnouts: turnout 0 gives each game its own number of cards, and each later one gives
// them all one of the room sizes.
class Night {
 public:
  // No room has more than `most_cards`. Given cards play in every game, and are able to; a room has
  // the first so many. Errors are in the fields "games" and "room_sizes".
  static absl::StatusOr<Night> Create(std::vector<Game> games, std::vector<int> room_sizes,
                                      int64_t most_cards, std::vector<Card> given_cards = {});

  const std::vector<Game>& games() const { return games_; }
  const std::vector<Card>& given_cards() const { return given_cards_; }

  int turnouts() const { return static_cast<int>(room_sizes_.size()) + 1; }
  int Cards(int game, int turnout) const {
    return turnout == 0 ? games_[game].cards : room_sizes_[turnout - 1];
  }
  int MostCards(int game) const;

  // Whether the game's cards are random tickets that come in strips.
  bool InStrips(int game) const;

 private:
  Night() = default;

  std::vector<Game> games_;
  std::vector<int> room_sizes_;
  std::vector<Card> given_cards_;
};

}  // namespace oddswright::bingo
