// A game round by round, from the pieces that were opened.

#pragma once

#include <span>
#include <vector>

#include "core/tray/game.h"
#include "core/tray/rules.h"

namespace oddswright::tray {

struct RoundTrace {
  std::vector<Piece> opened;
  Tray dealt;
  std::vector<Award> awards;
  bool settled = true;  // Not if the pieces ran out during the deal.
  Tray left;
  int hand = 0;  // Afterwards.
};

// A disputed order may have had too few pieces or too many, and its trace says so.
struct Trace {
  std::vector<RoundTrace> rounds;
  int received = 0;
  int owed = 0;     // Bags still in hand when the pieces ran out.
  int lapsed = 0;   // Bags still in hand when the box was empty.
  int surplus = 0;  // Pieces left when the game was over.
};

// The pieces are in the order opened. The rules must have their colours, and the box so many.
Trace TraceOf(const Rules& rules, std::span<const Piece> pieces);

}  // namespace oddswright::tray
