#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/bingo/card.h"
#include "core/bingo/odds/mark_sets.h"

namespace oddswright::bingo {

// A room's cards, the balls that have been called, and each card's marks.
class MarkedCards {
 public:
  explicit MarkedCards(const Format& format)
      : format_(format), layout_(format, format.NumberedCells()) {}

  // Only before the first call.
  void Add(std::span<const Card> cards);

  // Each returns the cards that hold the ball, ascending, which are good until the next change.
  std::span<const int> Call(int ball);
  std::span<const int> TakeBack();

  int size() const { return static_cast<int>(marks_.size()); }
  int number(int card, int cell) const { return numbers_[cell][card]; }
  bool rows_known(int card) const { return rows_known_[card]; }

  const std::vector<int>& calls() const { return calls_; }
  int call_count() const { return static_cast<int>(calls_.size()); }
  int balls_left() const { return format_.balls() - call_count(); }

  // The call, from 1, that brought a ball; 0 if none has.
  int CallOf(int ball) const { return call_of_[ball]; }

  // Over all the numbered cells.
  const MarkLayout& layout() const { return layout_; }
  MarkSet marks(int card) const { return marks_[card]; }
  MarkSet MarksAfter(int card, int calls) const;

  size_t HeldBytes() const;

 private:
  std::span<const int> Toggle(int ball);

  Format format_;
  MarkLayout layout_;
  // By cell and then by card. Scanning the few cells that can hold a ball is as quick as a list of
  // its holders would be, and takes a fifth of the memory.
  std::array<std::vector<uint8_t>, kMaxCells> numbers_;
  std::array<CellMask, kMaxBalls + 1> cells_holding_{};  // On any card.
  std::vector<bool> rows_known_;
  std::vector<MarkSet> marks_;
  std::vector<int> calls_;
  std::array<uint8_t, kMaxBalls + 1> call_of_{};
  std::vector<int> holders_;
};

}  // namespace oddswright::bingo
