#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/bingo/live/marked_cards.h"
#include "core/bingo/live/to_go_table.h"

namespace oddswright::bingo {

enum class CardStatus : uint8_t { kInPlay, kUnsold, kVoid };

// How near the cards in play are to one pattern. It keeps count only between Start and Stop, so a
// pattern that no prize is open for costs a call nothing.
class Race {
 public:
  explicit Race(ToGoTable table) : table_(std::move(table)) {}

  const ToGoTable& table() const { return table_; }

  // The first call after which the card had the pattern, if it has.
  std::optional<int> CompletingCall(const MarkedCards& cards, int card) const;

  // Counts the cards that it has not counted yet: all of them, unless it is running.
  void Start(const MarkedCards& cards, std::span<const CardStatus> statuses);
  void Stop();
  bool is_running() const { return is_running_; }

  // The rest are for a race that is running.

  // After the marks of these cards have changed. Returns those that this made complete.
  std::vector<int> Update(const MarkedCards& cards, std::span<const int> changed);

  // Element n is the number of cards that are n to go.
  std::span<const int> to_go_counts() const { return std::span(counts_).first(kMaxCells + 1); }

  // The first cards that are so many to go, `most` at most.
  std::vector<int> CardsToGo(int to_go, int most) const;

  size_t HeldBytes() const { return table_.HeldBytes() + to_go_.capacity(); }

 private:
  static constexpr uint8_t kOutOfPlay = 32;  // Is added to a card's to-go.
  using Counts = std::array<int, 2 * kOutOfPlay>;

  ToGoTable table_;
  bool is_running_ = false;
  std::vector<uint8_t> to_go_;
  Counts counts_{};
};

}  // namespace oddswright::bingo
