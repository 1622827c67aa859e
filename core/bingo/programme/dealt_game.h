// One game of a simulated night.
//
// Dealing a room costs hundreds of times as much as playing it, and rooms differ little. So a trial
// deals each game one room, which then hears many orders of calls. Counting the rooms of all trials
// and games from 0, room r has the cards that the Dealer gives its trial r, and its play p has the
// calls of the Dealer's trial kPlays * r + p.

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/programme/night.h"
#include "core/bingo/simulation/dealer.h"
#include "core/bingo/simulation/room.h"

namespace oddswright::bingo {

inline constexpr int kPlays = 256;

// The kernel keeps a call for each card, each pattern and each distance to go, in each of its
// lanes.
inline constexpr int64_t kMaxKeptCalls = 500'000;

// What became of a prize in each play of a room.
struct PrizePlays {
  std::array<uint8_t, kPlays> call;  // 0 where it was never decided.
  std::array<int32_t, kPlays> winners;
};

class DealtGame {
 public:
  // Being at most so many balls, from 1, from one of the programme's patterns.
  struct Nearness {
    int pattern;
    int to_go;
    std::vector<CellMask> ways_to_win;
  };

  // The night must outlive it. It refuses a game that is too much work, in a field of the game's.
  static absl::StatusOr<std::unique_ptr<DealtGame>> Of(const Night& night, int game);

  DealtGame(const Night& night, int game, SimulatedRoom room, std::vector<Nearness> nearnesses);
  DealtGame(const DealtGame&) = delete;
  DealtGame& operator=(const DealtGame&) = delete;

  const Programme& programme() const { return night_.games()[game_].programme; }
  const Dealer& dealer() const { return dealer_; }

  // The cards of each turnout, which are the first so many of the room's.
  const std::vector<int>& sizes() const { return sizes_; }

  // Those that its prizes for cards to go need.
  const std::vector<Nearness>& nearnesses() const { return nearnesses_; }

  std::vector<Card> Cards(uint64_t seed, uint64_t trial) const {
    return dealer_.Cards(seed, RoomOf(trial));
  }
  uint64_t FirstPlay(uint64_t trial) const { return RoomOf(trial) * kPlays; }

  // Roughly what a trial costs on one core.
  double NominalNanoseconds() const;

 private:
  uint64_t RoomOf(uint64_t trial) const { return trial * night_.games().size() + game_; }
  int64_t StepsPerCard() const;

  const Night& night_;
  int game_;
  SimulatedRoom room_;
  Dealer dealer_;
  std::vector<Nearness> nearnesses_;
  std::vector<int> sizes_;
};

// These fill plays[turnout * prizes + prize] alike: on the vector kernel, and one play at a time.
void PlayRoomInLanes(const DealtGame& game, uint64_t seed, uint64_t trial,
                     std::span<PrizePlays> plays);
void PlayRoomPlainly(const DealtGame& game, uint64_t seed, uint64_t trial,
                     std::span<PrizePlays> plays);

}  // namespace oddswright::bingo
