#include "core/tray/trace.h"

#include <utility>

namespace oddswright::tray {

Trace TraceOf(const Rules& rules, std::span<const Piece> pieces) {
  std::vector<Award> awards;
  Game game(rules, rules.bags(), &awards);
  int in_box = rules.total_shares();
  const auto unopened = [&] { return pieces.subspan(game.opened()); };
  Trace trace;
  while (game.hand() > 0 && in_box > 0 && !unopened().empty()) {
    RoundTrace& round = trace.rounds.emplace_back();
    for (int cell = 0; cell < kCells && in_box > 0; ++cell) {
      if (!game.Takes(cell)) continue;
      round.settled = !unopened().empty();
      if (!round.settled) break;
      const Piece piece = round.opened.emplace_back(unopened().front());
      game.Open(cell, piece);
      if (rules.has_box() && piece != kHiddenPiece) --in_box;
    }
    round.dealt = game.tray();
    if (round.settled) game.Settle();
    round.awards = std::exchange(awards, {});
    round.left = game.tray();
    round.hand = game.hand();
  }
  trace.received = game.opened();
  (in_box > 0 ? trace.owed : trace.lapsed) = game.hand();
  trace.surplus = static_cast<int>(unopened().size());
  return trace;
}

}  // namespace oddswright::tray
