// How much the cards of a set get in each other's way, to second order.
//
// Give each ball a uniform time in [0, 1]. Two shapes on different cards that share j of their u
// balls are complete at the same moment, with the game still on, with chance j M(u), where M(u) is
// the integral of t^(u-1) times the chance that nobody has won by t. A shape of s balls loses
// (s - j/2) M(u) of the prize to the other. Summed over all pairs of shapes, these estimate how
// often prizes are shared and how far each card's share falls from the others'.
//
// Only +, -, * and / are used, in a fixed order, so the figures are the same on every machine.

#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/bingo/cards/card_keys.h"
#include "core/bingo/pattern.h"

namespace oddswright::bingo {

// A numbered cell of one card of a set.
struct Slot {
  int card;
  int cell;
};

class Rivalry {
 public:
  // In units of a card's chance to win.
  struct Totals {
    double ties = 0;           // Over pairs of cards.
    std::vector<double> loss;  // Of each card, up to a constant.
  };

  // For a set whose cells are all empty.
  Rivalry(const Pattern& pattern, int cards);

  // Each adds the change to `totals`, unless that is null. A card must not hold a ball twice.
  void Place(Slot slot, int ball, Totals* totals);
  void Lift(Slot slot, int ball, Totals* totals);

  // How many pairs of shapes have been compared.
  int64_t comparisons() const { return comparisons_; }

 private:
  // What one more shared ball adds to a pair of shapes.
  struct Weight {
    double tie;
    double own_loss;
    double rival_loss;
  };

  // A shape of one card.
  struct Holder {
    int card;
    int shape;    // In balls_.
    int weights;  // The part of an index into weights_ that the shape's size gives as a rival.
  };

  void Charge(Slot slot, int ball, double sign, Totals& totals);

  int shapes_;
  std::vector<int> shape_sizes_;
  std::array<std::vector<int>, kMaxCells> shapes_through_;
  std::vector<Weight> weights_;  // By own size, rival's size and shared balls.
  std::vector<BallSet> balls_;   // By card and shape.
  std::array<std::vector<Holder>, kMaxBalls + 1> holders_;
  int64_t comparisons_ = 0;
};

}  // namespace oddswright::bingo
