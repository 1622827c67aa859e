#pragma once

#include <array>
#include <vector>

#include "core/tray/rules.h"

namespace oddswright::tray {

using Tray = std::array<Piece, kCells>;

// An event, and the cells that made it.
struct Award {
  Event event;
  Cells cells;
};

// One game, played a bag at a time. The rules must outlive it.
class Game {
 public:
  // Every award is appended to `log`, if there is one.
  Game(const Rules& rules, int bags, std::vector<Award>* log = nullptr)
      : rules_(&rules), log_(log), hand_(bags) {}

  const Tray& tray() const { return tray_; }
  int hand() const { return hand_; }  // The bags that are yet to be opened.
  int opened() const { return opened_; }
  const PerEvent<int>& events() const { return events_; }

  // A round offers each cell in turn a piece, if it takes one, and then settles.
  bool Takes(int cell) const { return hand_ > 0 && tray_[cell] == kNoPiece; }
  void Open(int cell, Piece piece);
  void Settle();

 private:
  Cells CellsOf(Piece piece) const;
  bool IsFamily() const;
  void RemoveLines();
  void RemovePairs();
  void Remove(Cells cells);
  void Pay(Event event, Cells cells);
  void PayWishes(WishPaid moment, Cells cells);

  const Rules* rules_;
  std::vector<Award>* log_;
  Tray tray_{};
  Cells dealt_ = 0;  // In this round.
  int hand_;
  int opened_ = 0;
  PerEvent<int> events_{};
};

}  // namespace oddswright::tray
