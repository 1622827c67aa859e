// The figures of single prizes, as far as they can be worked out.
//
// A prize that goes to the first winners of its pattern has the odds of an exact room. So does one
// that comes after others, if whoever has its pattern has had theirs. Of any other prize it may
// still be known that it is always paid, or never.

#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <stop_token>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/odds/room_series.h"
#include "core/bingo/programme/figures.h"
#include "core/bingo/programme/night.h"

namespace oddswright::bingo {

// A prize of a night's game, in a room of any size.
struct PrizeInRoom {
  int game;
  int prize;
  int cards;
};

// It keeps what it has worked out. Its functions fail only if they are stopped.
class ExactPrizes {
 public:
  // The night must outlive it. Of a room above `most_cards` it knows only what is certain.
  static absl::StatusOr<ExactPrizes> Of(const Night& night, int64_t most_cards,
                                        const std::stop_token& stop = {});

  const Night& night() const { return *night_; }

  // Whether it would go the same way if it came after nothing.
  bool OpensInTime(const PrizeInRoom& asked) const {
    return opens_in_time_[asked.game][asked.prize];
  }

  // Why the call that decides it does not have exact odds; empty if it does.
  std::string_view Obstacle(const PrizeInRoom& asked) const;

  // The chance that it is decided on one of these calls.
  absl::StatusOr<std::optional<double>> Chance(const PrizeInRoom& asked, int first, int last);

  // How many times a game pays its amount, in the long run.
  absl::StatusOr<std::optional<double>> Rate(const PrizeInRoom& asked);

  // Without what follows from the rate. Unless `money_only`, with when it is won and by how many.
  absl::StatusOr<PrizeFigures> Figures(const PrizeInRoom& asked, bool money_only);

 private:
  struct KeptSeries {
    const Pattern* pattern;
    bool single_tickets;
    RoomSeries rooms;
  };

  ExactPrizes(const Night& night, int64_t most_cards, std::stop_token stop)
      : night_(&night), most_cards_(most_cards), stop_(std::move(stop)) {}

  const Prize& PrizeOf(const PrizeInRoom& asked) const;
  bool IsNeverDecided(const PrizeInRoom& asked) const;
  bool IsAlwaysDecided(const PrizeInRoom& asked) const;
  absl::StatusOr<RoomSeries*> SeriesOf(const PrizeInRoom& asked);
  absl::StatusOr<std::optional<double>> RateOfWaitingCards(const PrizeInRoom& asked);
  absl::Status AddWins(const PrizeInRoom& asked, PrizeFigures& figures);

  const Night* night_;
  int64_t most_cards_;
  std::stop_token stop_;
  std::vector<std::vector<bool>> opens_in_time_;  // By game and prize.
  std::list<KeptSeries> series_;                  // The latest used first.
};

}  // namespace oddswright::bingo
