#include "core/tray/game.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace oddswright::tray {

void Game::Open(int cell, Piece piece) {
  tray_[cell] = piece;
  dealt_ |= 1U << cell;
  --hand_;
  ++opened_;
  if (piece == kWishColour) PayWishes(WishPaid::kAtOnce, 1U << cell);
}

void Game::Settle() {
  PayWishes(WishPaid::kAfterDeal, std::exchange(dealt_, 0));
  for (int cell = 0; cell < kCells; ++cell) {
    if (tray_[cell] != kHiddenPiece) continue;
    Pay(kHidden, 1U << cell);
    tray_[cell] = kNoPiece;
  }
  if (IsFamily()) {
    Pay(kFamily, kAllCells);
    return Remove(kAllCells);
  }
  if (rules_->award(kLine) > 0) RemoveLines();
  RemovePairs();
  if (CellsOf(kNoPiece) == kAllCells) Pay(kClear, 0);
}

Cells Game::CellsOf(Piece piece) const {
  Cells cells = 0;
  for (int cell = 0; cell < kCells; ++cell) cells |= Cells{tray_[cell] == piece} << cell;
  return cells;
}

bool Game::IsFamily() const {
  return std::all_of(tray_.begin(), tray_.end(), [&](Piece piece) {
    return piece != kNoPiece && std::has_single_bit(CellsOf(piece));
  });
}

void Game::RemoveLines() {
  Cells lined = 0;
  for (const Cells line : kLines) {
    const Piece colour = tray_[std::countr_zero(line)];
    if (colour == kNoPiece || (CellsOf(colour) & line) != line) continue;
    Pay(kLine, line);
    lined |= line;
  }
  Remove(lined);
}

void Game::RemovePairs() {
  for (int low = 0; low < kCells; ++low) {
    for (int high = low + 1; high < kCells && tray_[low] != kNoPiece; ++high) {
      if (tray_[high] != tray_[low]) continue;
      const Cells pair = 1U << low | 1U << high;
      Pay(kPair, pair);
      Remove(pair);
    }
  }
}

void Game::Remove(Cells cells) {
  PayWishes(WishPaid::kOnRemoval, cells);
  for (; cells != 0; cells &= cells - 1) tray_[std::countr_zero(cells)] = kNoPiece;
}

void Game::Pay(Event event, Cells cells) {
  ++events_[event];
  hand_ += rules_->award(event);
  if (log_ != nullptr) log_->push_back({event, cells});
}

void Game::PayWishes(WishPaid moment, Cells cells) {
  if (rules_->wish_paid() != moment || rules_->award(kWish) == 0) return;
  for (cells &= CellsOf(kWishColour); cells != 0; cells &= cells - 1) Pay(kWish, cells & -cells);
}

}  // namespace oddswright::tray
