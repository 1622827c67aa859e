#include "core/bingo/simulation/experiment.h"

#include <utility>

#include "core/bingo/simulation/game.h"
#include "core/bingo/simulation/kernel.h"

namespace oddswright::bingo {

RoomExperiment::RoomExperiment(SimulatedRoom room)
    : room_(std::move(room)), dealer_(room_), scorebook_(room_) {}

uint64_t RoomExperiment::LeastSlice() const {
  if (DealsTickets()) return 1;
  if (!IsSieved(room_)) return kBatchGames;
  constexpr double kLongestNanoseconds = 1e8;
  constexpr uint64_t kMostGames = 8 * kSievedBatches * kBatchGames;
  // The sieve wants all its batches, and merging a slice's sums for each card costs about as much
  // as one such group. But a stop should not have to wait long.
  uint64_t games = kMostGames;
  while (games > kBatchGames &&
         NominalNanoseconds() * static_cast<double>(games) > kLongestNanoseconds) {
    games /= 2;
  }
  return games;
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
  constexpr double kGivenCard = 0.05;
  constexpr double kFreshCard = 7;
  constexpr double kFreshTicket = 250;
  const double step = IsSieved(room_) ? 0.002 : 0.007;
  const double fresh = DealsTickets() ? kFreshTicket : kFreshCard;
  const double card = room_.has_fresh_cards() ? fresh : kGivenCard;
  return kCalling + card * room_.size() + step * static_cast<double>(room_.StepsPerGame());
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
