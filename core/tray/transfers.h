// A chain's moves, regrouped by where they lead. A group is then summed in registers and stored
// once, which is several times faster than storing each move.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/tray/chain.h"

namespace oddswright::tray {

struct Transfers {
  // From hands that may not fill their tray. A source is tray * kCells + hand, and a group has the
  // hand that is left.
  static Transfers OfSmallHands(const Chain& chain);

  // From all larger hands. A source is a tray, and a group has the change in the hand.
  static Transfers OfFillingHands(const Chain& chain);

  struct Group {
    uint32_t end;  // Of its moves, which follow those of the group before.
    uint16_t opened;
    uint16_t to;
    int hand;
  };

  std::vector<Group> groups;
  std::vector<uint16_t> sources;
  std::vector<double> chances;
};

// The chances of the games in play, by their bags opened, their tray and their hand. A round opens
// at most nine bags, so ten layers take turns; the first is the one whose games are played next.
class Layers {
 public:
  explicit Layers(size_t trays) : trays_(trays) {}

  size_t trays() const { return trays_; }
  int most_hand() const { return width_ - kBefore - kAfter - 1; }

  // By hand. Whole vectors may overhang a row by these margins, where they read and add zeros.
  static constexpr int kBefore = kCells;
  static constexpr int kAfter = 16;
  double* Row(int opened, size_t tray) { return &chances_[opened][tray * width_ + kBefore]; }

  void MakeRoomFor(int hand);

  // Empties the first layer, and makes it the last.
  void Turn();

 private:
  size_t trays_;
  int width_ = 0;
  std::array<std::vector<double>, kCells + 1> chances_;
};

// Both play a round of games of the first layer, and add them to the later ones. The first takes
// out those that it plays. The second must follow it, with no games outside the hands from `first`
// to `last`; its sums are the same on every vector target.
void PlaySmallHands(const Transfers& transfers, const Chain& chain, Layers& layers);
void PlayFillingHands(const Transfers& transfers, int first, int last, Layers& layers);

}  // namespace oddswright::tray
