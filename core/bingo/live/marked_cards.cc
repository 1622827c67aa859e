#include "core/bingo/live/marked_cards.h"

#include <algorithm>
#include <bit>

namespace oddswright::bingo {

void MarkedCards::Add(std::span<const Card> cards) {
  const size_t before = marks_.size();
  marks_.resize(before + cards.size());
  for (int cell = 0; cell < format_.cells(); ++cell) {
    numbers_[cell].resize(marks_.size());
    uint8_t* number = numbers_[cell].data() + before;
    for (const Card& card : cards) {
      cells_holding_[card.number(cell)] |= CellBit(cell);
      *number++ = card.numbers()[cell];
    }
  }
  for (const Card& card : cards) rows_known_.push_back(card.rows_known());
}

std::span<const int> MarkedCards::Call(int ball) {
  calls_.push_back(ball);
  call_of_[ball] = static_cast<uint8_t>(calls_.size());
  return Toggle(ball);
}

std::span<const int> MarkedCards::TakeBack() {
  const int ball = calls_.back();
  calls_.pop_back();
  call_of_[ball] = 0;
  return Toggle(ball);
}

MarkSet MarkedCards::MarksAfter(int card, int calls) const {
  MarkSet marks = marks_[card];
  if (calls == call_count()) return marks;
  for (int cell = 0; cell < format_.cells(); ++cell) {
    marks ^= CallOf(number(card, cell)) > calls ? layout_.BitOf(cell) : 0;
  }
  return marks;
}

size_t MarkedCards::HeldBytes() const {
  return marks_.size() * (format_.cells() + sizeof(MarkSet) + sizeof(int));
}

// No loop here branches on a card.
std::span<const int> MarkedCards::Toggle(int ball) {
  constexpr int kBlock = 4096;
  holders_.resize(marks_.size());
  int* end = holders_.data();
  std::array<uint8_t, kBlock> places;  // One more than the cell that holds the ball, or 0.
  for (int first = 0; first < size(); first += kBlock) {
    const int count = std::min(kBlock, size() - first);
    std::fill_n(places.begin(), count, 0);
    for (CellMask cells = cells_holding_[ball]; cells != 0; cells &= cells - 1) {
      const int cell = std::countr_zero(cells);
      const uint8_t* numbers = numbers_[cell].data() + first;
      const auto wanted = static_cast<uint8_t>(ball);
      const auto place = static_cast<uint8_t>(cell + 1);
      for (int i = 0; i < count; ++i) places[i] = numbers[i] == wanted ? place : places[i];
    }
    const int* holder = end;
#pragma GCC unroll 8
    for (int i = 0; i < count; ++i) {
      *end = first + i;
      end += places[i] != 0 ? 1 : 0;
    }
    for (; holder != end; ++holder) marks_[*holder] ^= layout_.BitOf(places[*holder - first] - 1);
  }
  return {holders_.data(), end};
}

}  // namespace oddswright::bingo
