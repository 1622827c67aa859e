// The rules of the tray once more, as plainly as they are written, and sharing no code with the
// game.

#pragma once

#include <functional>
#include <map>
#include <vector>

#include "core/tray/rules.h"

namespace oddswright::tray {

struct WrittenGame {
  std::vector<Piece> cells = std::vector<Piece>(9);
  int hand = 0;
  int opened = 0;
  PerEvent<int> events{};
};

// Plays a round. next() gives a bag's piece, or kNoPiece once the box is empty.
void PlayWrittenRound(const RuleSheet& sheet, const std::function<Piece()>& next,
                      WrittenGame& game);

// The chance of receiving each number of bags up to `most`, from every sequence of pieces.
std::vector<double> WrittenChances(const RuleSheet& sheet, int most);

}  // namespace oddswright::tray
