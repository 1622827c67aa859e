#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/card.h"
#include "core/bingo/live/stage.h"

namespace oddswright::bingo {

inline constexpr int kMaxStages = 8;

// How a stage ended.
struct StageResult {
  int call;                  // From 1.
  std::vector<int> winners;  // Cards by their position, ascending.
};

// A game in progress on given cards. The stages are played in turn, every card plays in each, and
// the call that ends one is tested against the next. A refused change leaves the room as it was.
class LiveRoom {
 public:
  // From 1 to kMaxStages patterns of one format.
  static absl::StatusOr<LiveRoom> Open(std::span<const Pattern> stages,
                                       const std::stop_token& stop = {});

  // Only before the first call. The cards are of the room's format, and can play its patterns.
  absl::Status AddCards(std::span<const Card> cards);
  absl::Status CheckRoomFor(size_t cards) const;  // Whether AddCards would take so many.

  absl::Status Call(int ball);
  absl::Status TakeBack();

  const Format& format() const { return stages_.front().pattern().format(); }
  const std::vector<Stage>& stages() const { return stages_; }
  const std::vector<Card>& cards() const { return cards_; }
  const std::vector<int>& calls() const { return calls_; }
  int balls_left() const { return format().balls() - static_cast<int>(calls_.size()); }

  // Of the stages that have ended, in order.
  const std::vector<StageResult>& results() const { return results_; }
  bool is_over() const { return results_.size() == stages_.size(); }

  // The stage being played, or the last once the game is over. To-go is for this stage.
  int stage_index() const { return static_cast<int>(results_.size()) - (is_over() ? 1 : 0); }
  const Stage& stage() const { return stages_[stage_index()]; }

  const MarkLayout& layout() const { return stages_.front().winning_sets().layout(); }
  MarkSet marks(int card) const { return marks_[card]; }

  // Element n is the number of cards that are n to go.
  const std::array<int, kMaxCells + 1>& to_go_counts() const { return to_go_counts_; }

  // The first cards that are so many to go, `most` at most.
  std::vector<int> CardsToGo(int to_go, int most) const;

  // The memory that the room holds, roughly.
  size_t HeldBytes() const;

 private:
  // A cell that holds a given ball.
  struct Holder {
    uint32_t card : 27;
    uint32_t bit : 5;  // Of the card's MarkSet.
  };

  LiveRoom() = default;

  void Toggle(int ball);
  void Recount();

  std::vector<Stage> stages_;
  std::vector<Card> cards_;
  std::vector<std::deque<Holder>> holders_;  // Of each ball. Deques grow without spare room.
  std::vector<MarkSet> marks_;
  std::vector<uint8_t> to_go_;
  std::array<int, kMaxCells + 1> to_go_counts_{};
  std::vector<int> calls_;
  std::vector<StageResult> results_;
};

}  // namespace oddswright::bingo
