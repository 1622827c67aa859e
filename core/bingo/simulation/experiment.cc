#include "core/bingo/simulation/experiment.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/bingo/simulation/game.h"
#include "core/bingo/simulation/kernel.h"

namespace oddswright::bingo {

RoomExperiment::RoomExperiment(SimulatedRoom room)
    : room_(std::move(room)), dealer_(room_), scorebook_(room_) {}

uint64_t RoomExperiment::LeastSlice() const {
  if (DealsTickets()) return 1;
  // Each slice is merged into the run's tally, at about ten nanoseconds a sum where it is too large
  // for the cache. That must stay a small part of the work.
  const double games = 100 * static_cast<double>(layout().sums()) / NominalNanoseconds();
  return std::max<uint64_t>(kBatchGames, std::bit_floor(static_cast<uint64_t>(games)));
}

std::vector<Standing> RoomExperiment::CardStandings(const Tally& tally) const {
  std::vector<Standing> standings;
  standings.reserve(room_.given_cards().size());
  for (int card = 0; card < std::ssize(room_.given_cards()); ++card) {
    standings.push_back(scorebook_.OfCard(card, tally));
  }
  return standings;
}

double RoomExperiment::NominalNanoseconds() const {
  constexpr double kCalling = 80;
  constexpr double kStep = 0.006;
  constexpr double kFreshCard = 7;
  constexpr double kFreshTicket = 250;
  const double dealing = DealsTickets() ? kFreshTicket : room_.has_fresh_cards() ? kFreshCard : 0.1;
  return kCalling + dealing * room_.size() + kStep * static_cast<double>(room_.StepsPerGame());
}

void RoomExperiment::PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const {
  PlayInBatches(dealer_, scorebook_, seed, trials, tally);
}

void RoomExperiment::PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const {
  for (uint64_t trial = trials.begin; trial < trials.end; ++trial) {
    const std::vector<Card> cards = dealer_.Cards(seed, trial);
    scorebook_.Record(PlayGame(room_.pattern(), cards, dealer_.Calls(seed, trial)), tally);
  }
}

}  // namespace oddswright::bingo
