#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/bingo/simulation/dealer.h"
#include "core/bingo/simulation/room.h"
#include "core/bingo/simulation/scorebook.h"
#include "core/simulation/experiment.h"

namespace oddswright::bingo {

// A trial is one game in the room.
class RoomExperiment final : public Experiment {
 public:
  explicit RoomExperiment(SimulatedRoom room);
  RoomExperiment(const RoomExperiment&) = delete;
  RoomExperiment& operator=(const RoomExperiment&) = delete;

  std::string_view scheme() const override { return Dealer::kScheme; }
  const TallyLayout& layout() const override { return scorebook_.layout(); }
  uint64_t LeastSlice() const override;

  const SimulatedRoom& room() const { return room_; }
  const Dealer& dealer() const { return dealer_; }
  const Scorebook& scorebook() const { return scorebook_; }

  // One for each given card.
  std::vector<Standing> CardStandings(const Tally& tally) const;

  // Roughly what a game costs on one core, judged from the room alone.
  double NominalNanoseconds() const;

 private:
  void PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const override;
  void PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const override;

  bool DealsTickets() const { return room_.has_fresh_cards() && room_.format().is_ticket(); }

  SimulatedRoom room_;
  Dealer dealer_;
  Scorebook scorebook_;
};

}  // namespace oddswright::bingo
