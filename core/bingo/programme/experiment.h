#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/programme/dealt_game.h"
#include "core/bingo/programme/game_book.h"
#include "core/bingo/programme/night.h"
#include "core/simulation/experiment.h"

namespace oddswright::bingo {

inline constexpr int64_t kMaxNightCards = 1'000'000;  // Dealt in one trial.

// A trial deals each game of the night a room, and plays it kPlays times for every turnout.
class NightExperiment final : public Experiment {
 public:
  // Errors are in the field "games".
  static absl::StatusOr<std::unique_ptr<NightExperiment>> Create(Night night);

  NightExperiment(const NightExperiment&) = delete;
  NightExperiment& operator=(const NightExperiment&) = delete;

  std::string_view scheme() const override { return "bingo-programme-philox4x32-v1"; }
  const TallyLayout& layout() const override { return layout_; }

  const Night& night() const { return night_; }
  const DealtGame& game(int game) const { return *games_[game]; }
  const GameBook& book(int game, int turnout) const { return turnouts_[turnout].books[game]; }
  const LossCount& night_losses(int turnout) const { return turnouts_[turnout].losses; }

  // Roughly what a trial costs on one core, judged from the rules alone.
  double NominalNanoseconds() const;

 private:
  struct Turnout {
    std::vector<GameBook> books;
    LossCount losses;
  };

  explicit NightExperiment(Night night) : night_(std::move(night)) {}

  void PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const override {
    PlayWith(PlayRoomInLanes, seed, trials, tally);
  }
  void PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const override {
    PlayWith(PlayRoomPlainly, seed, trials, tally);
  }
  void PlayWith(decltype(&PlayRoomPlainly) play_room, uint64_t seed, TrialRange trials,
                Tally& tally) const;

  Night night_;
  std::vector<std::unique_ptr<DealtGame>> games_;
  TallyLayout layout_;
  std::vector<Turnout> turnouts_;
};

}  // namespace oddswright::bingo
