#include "core/bingo/simulation/room.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <unordered_map>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/calls.h"
#include "core/bingo/odds/room.h"
#include "core/bingo/simulation/game.h"

namespace oddswright::bingo {

absl::StatusOr<SimulatedRoom> SimulatedRoom::OfFreshCards(Pattern pattern, int cards,
                                                          std::optional<int> my_cards,
                                                          bool single_tickets) {
  RETURN_IF_ERROR(CheckRange("cards", cards, 1, std::numeric_limits<int>::max()));
  if (my_cards) RETURN_IF_ERROR(CheckRange("my_cards", *my_cards, 1, cards));
  RETURN_IF_ERROR(CheckSingleTickets(pattern.format(), single_tickets));
  SimulatedRoom room(std::move(pattern), cards);
  room.single_tickets_ = single_tickets;
  RETURN_IF_ERROR(room.CheckWork("cards"));
  room.NumberOwners(std::vector<std::string>(my_cards.value_or(0), "mine"));
  return room;
}

absl::StatusOr<SimulatedRoom> SimulatedRoom::OfGivenCards(Pattern pattern, std::vector<Card> cards,
                                                          std::span<const std::string> owners,
                                                          std::span<const int> calls) {
  if (cards.empty()) return InvalidField("given_cards", "there are no cards; give at least one");
  if (!owners.empty() && owners.size() != cards.size()) {
    return InvalidField("given_cards.owners",
                        fmt::format("{} owners for {} cards; give one for each card, or none",
                                    owners.size(), cards.size()));
  }
  SimulatedRoom room(std::move(pattern), static_cast<int>(cards.size()));
  RETURN_IF_ERROR(room.CheckWork("given_cards"));
  room.given_cards_ = std::move(cards);
  room.NumberOwners(owners);
  RETURN_IF_ERROR(room.Call(calls));
  return room;
}

std::vector<int> SimulatedRoom::UncalledBalls() const {
  std::vector<int> balls;
  for (int ball = 1; ball <= format().balls(); ++ball) {
    if (std::find(calls_.begin(), calls_.end(), ball) == calls_.end()) balls.push_back(ball);
  }
  return balls;
}

int64_t StepsToFinish(const Pattern& pattern) {
  int64_t steps = 0;
  for (const Shape& shape : pattern.shapes()) {
    steps += std::popcount(shape.needed) + 2 * (pattern.at_least() - 1);
  }
  return steps;
}

absl::Status SimulatedRoom::CheckWork(std::string_view field) const {
  if (StepsPerGame() <= kMaxStepsPerGame) return absl::OkStatus();
  return InvalidField(
      field,
      fmt::format("{} cards are too many for a pattern of {} shapes; it allows at most {}", size_,
                  pattern_.shapes().size(), kMaxStepsPerGame / (StepsPerGame() / size_)));
}

absl::Status SimulatedRoom::Call(std::span<const int> calls) {
  for (const int ball : calls) {
    RETURN_IF_ERROR(Within(Element("calls", calls_.size()), CheckNextCall(format(), calls_, ball)));
    calls_.push_back(ball);
  }
  // One test for each card is far cheaper than the game's one for each mark.
  const auto has_won = [&](const Card& card) { return pattern_.IsWon(Marks(card, calls_)); };
  if (std::none_of(given_cards_.begin(), given_cards_.end(), has_won)) return absl::OkStatus();
  const Outcome outcome = PlayGame(pattern_, given_cards_, calls_);
  return InvalidField(
      Element("calls", outcome.call - 1),
      fmt::format(
          "{} ends the game, as card {} of the set wins on it; give only the calls before it",
          calls_[outcome.call - 1], outcome.winners.front() + 1));
}

void SimulatedRoom::NumberOwners(std::span<const std::string> owners) {
  std::unordered_map<std::string_view, int> numbers{{"", kNoOwner}};
  for (const std::string& owner : owners) {
    const auto [entry, is_new] = numbers.try_emplace(owner, static_cast<int>(owners_.size()));
    if (is_new) owners_.push_back({owner});
    if (entry->second != kNoOwner) ++owners_[entry->second].cards;
    owner_of_.push_back(entry->second);
  }
}

}  // namespace oddswright::bingo
