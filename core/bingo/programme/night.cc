#include "core/bingo/programme/night.h"

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/odds/room.h"

namespace oddswright::bingo {

absl::StatusOr<Night> Night::Create(std::vector<Game> games, std::vector<int> room_sizes,
                                    int64_t most_cards, std::vector<Card> given_cards) {
  if (games.empty()) return InvalidField("games", "there are none; give at least one programme");
  RETURN_IF_ERROR(CheckLimit("games", games.size(), kMaxNightGames, "games"));
  RETURN_IF_ERROR(CheckLimit("room_sizes", room_sizes.size(), kMaxRoomSizes, "sizes"));
  if (!given_cards.empty()) most_cards = std::min(most_cards, std::ssize(given_cards));
  for (size_t i = 0; i < room_sizes.size(); ++i) {
    RETURN_IF_ERROR(CheckRange(Element("room_sizes", i), room_sizes[i], 1, most_cards));
  }
  size_t prizes = 0;
  for (size_t i = 0; i < games.size(); ++i) {
    const Game& game = games[i];
    absl::Status status = CheckRange("cards", game.cards, 1, most_cards);
    status.Update(CheckSingleTickets(game.programme.format(), game.single_tickets));
    RETURN_IF_ERROR(Within(Element("games", i), status));
    prizes += game.programme.prizes().size();
  }
  RETURN_IF_ERROR(CheckLimit(room_sizes.empty() ? "games" : "room_sizes",
                             prizes * (room_sizes.size() + 1), kMaxPricedPrizes,
                             "prizes to price, over all the games and sizes,"));
  Night night;
  night.games_ = std::move(games);
  night.room_sizes_ = std::move(room_sizes);
  night.given_cards_ = std::move(given_cards);
  return night;
}

int Night::MostCards(int game) const {
  int most = games_[game].cards;
  for (const int size : room_sizes_) most = std::max(most, size);
  return most;
}

bool Night::InStrips(int game) const {
  return given_cards_.empty() && games_[game].programme.format().is_ticket() &&
         !games_[game].single_tickets;
}

}  // namespace oddswright::bingo
