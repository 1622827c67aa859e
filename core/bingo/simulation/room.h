#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/card.h"
#include "core/bingo/pattern.h"

namespace oddswright::bingo {

// The comparisons that find one card's finishing call.
int64_t StepsToFinish(const Pattern& pattern);

// The cards that play, who holds them, and the balls already called. The game is not yet over.
class SimulatedRoom {
 public:
  struct Owner {
    std::string name;
    int cards = 0;
  };

  static constexpr int kNoOwner = -1;

  // Keeps a batch of games to about a second, so that a run can be stopped.
  static constexpr int64_t kMaxStepsPerGame = 2'000'000'000;

  // Random cards, dealt anew for each game. With `my_cards` there is one owner, "mine", who holds
  // the first so many. Tickets come in strips, unless they are single.
  static absl::StatusOr<SimulatedRoom> OfFreshCards(Pattern pattern, int cards,
                                                    std::optional<int> my_cards = {},
                                                    bool single_tickets = false);

  // The same cards in every game, which goes on from `calls`. The cards are of the pattern's format
  // and can play it. `owners` is empty or has a name for each card, "" for nobody's.
  static absl::StatusOr<SimulatedRoom> OfGivenCards(Pattern pattern, std::vector<Card> cards,
                                                    std::span<const std::string> owners = {},
                                                    std::span<const int> calls = {});

  const Pattern& pattern() const { return pattern_; }
  const Format& format() const { return pattern_.format(); }

  int size() const { return size_; }
  bool has_fresh_cards() const { return given_cards_.empty(); }
  bool has_single_tickets() const { return single_tickets_; }
  const std::vector<Card>& given_cards() const { return given_cards_; }

  // In the order of their first cards.
  const std::vector<Owner>& owners() const { return owners_; }
  int OwnerOf(int card) const {
    return std::cmp_less(card, owner_of_.size()) ? owner_of_[card] : kNoOwner;
  }

  const std::vector<int>& calls() const { return calls_; }
  std::vector<int> UncalledBalls() const;  // Ascending.

  // The comparisons that find every card's finishing call: the measure of a game's cost.
  int64_t StepsPerGame() const { return StepsToFinish(pattern_) * size_; }

 private:
  SimulatedRoom(Pattern pattern, int size) : pattern_(std::move(pattern)), size_(size) {}

  absl::Status CheckWork(std::string_view field) const;
  absl::Status Call(std::span<const int> calls);
  void NumberOwners(std::span<const std::string> owners);

  Pattern pattern_;
  int size_;
  bool single_tickets_ = false;
  std::vector<Card> given_cards_;
  std::vector<Owner> owners_;
  std::vector<int> owner_of_;
  std::vector<int> calls_;
};

}  // namespace oddswright::bingo
