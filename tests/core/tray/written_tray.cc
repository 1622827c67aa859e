#include "tests/core/tray/written_tray.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

namespace oddswright::tray {
namespace {

void SettleAsWritten(const RuleSheet& sheet, WrittenGame& game) {
  std::vector<Piece>& cells = game.cells;
  const auto earn = [&](Event event, int bags) {
    ++game.events[event];
    game.hand += bags;
  };
  const auto remove = [&](int cell) {
    if (cells[cell] == 1 && sheet.wish > 0 && sheet.wish_paid == WishPaid::kOnRemoval) {
      earn(kWish, sheet.wish);
    }
    cells[cell] = kNoPiece;
  };
  for (int cell = 0; cell < 9; ++cell) {
    if (cells[cell] != kHiddenPiece) continue;
    earn(kHidden, sheet.hidden);
    remove(cell);
  }
  const std::set<Piece> colours(cells.begin(), cells.end());
  if (colours.size() == 9 && !colours.contains(kNoPiece)) {
    earn(kFamily, sheet.family);
    for (int cell = 0; cell < 9; ++cell) remove(cell);
    return;
  }
  std::set<int> lined;
  for (const auto& [a, b, c] : {std::tuple{0, 1, 2},
                                {3, 4, 5},
                                {6, 7, 8},
                                {0, 3, 6},
                                {1, 4, 7},
                                {2, 5, 8},
                                {0, 4, 8},
                                {2, 4, 6}}) {
    if (sheet.line == 0 || cells[a] == kNoPiece || cells[a] != cells[b] || cells[a] != cells[c]) {
      continue;
    }
    earn(kLine, sheet.line);
    lined.insert({a, b, c});
  }
  for (const int cell : lined) remove(cell);
  std::map<Piece, int> waiting;
  for (int cell = 0; cell < 9; ++cell) {
    if (cells[cell] == kNoPiece) continue;
    const auto [partner, is_first] = waiting.emplace(cells[cell], cell);
    if (is_first) continue;
    earn(kPair, sheet.pair);
    remove(partner->second);
    remove(cell);
    waiting.erase(partner);
  }
  if (waiting.empty()) earn(kClear, sheet.clear);
}

// Opens a bag into the lowest empty cell.
void OpenAsWritten(const RuleSheet& sheet, Piece piece, WrittenGame& game, int& deferred) {
  *std::find(game.cells.begin(), game.cells.end(), kNoPiece) = piece;
  --game.hand;
  ++game.opened;
  if (piece != 1 || sheet.wish == 0 || sheet.wish_paid == WishPaid::kOnRemoval) return;
  ++game.events[kWish];
  (sheet.wish_paid == WishPaid::kAtOnce ? game.hand : deferred) += sheet.wish;
}

bool CanDeal(const WrittenGame& game) {
  return game.hand > 0 && std::count(game.cells.begin(), game.cells.end(), kNoPiece) > 0;
}

}  // namespace

void PlayWrittenRound(const RuleSheet& sheet, const std::function<Piece()>& next,
                      WrittenGame& game) {
  int deferred = 0;
  while (CanDeal(game)) {
    const Piece piece = next();
    if (piece == kNoPiece) break;
    OpenAsWritten(sheet, piece, game, deferred);
  }
  game.hand += deferred;
  SettleAsWritten(sheet, game);
}

std::vector<double> WrittenChances(const RuleSheet& sheet, int most) {
  std::map<Piece, double> pieces;
  const Fraction total = std::accumulate(sheet.weights.begin(), sheet.weights.end(), Fraction());
  for (Piece colour = 1; colour <= sheet.colours; ++colour) {
    const Fraction share =
        total == 0 ? Ratio(1, sheet.colours) : Fraction(sheet.weights[colour - 1] / total);
    pieces[colour] = NearestDouble(share * (1 - sheet.hidden_chance));
  }
  if (sheet.hidden_chance > 0) pieces[kHiddenPiece] = NearestDouble(sheet.hidden_chance);

  // The cells, the hand and the wishes that are yet to be paid.
  using Position = std::tuple<std::vector<Piece>, int, int>;
  std::map<Position, double> in_play = {{{std::vector<Piece>(9), sheet.bags, 0}, 1}};
  std::vector<double> chances(most + 1);
  for (int opened = 1; opened <= most; ++opened) {
    std::map<Position, double> next;
    for (const auto& [position, chance] : in_play) {
      for (const auto& [piece, share] : pieces) {
        WrittenGame game{.cells = std::get<0>(position), .hand = std::get<1>(position)};
        int deferred = std::get<2>(position);
        OpenAsWritten(sheet, piece, game, deferred);
        if (!CanDeal(game)) {
          game.hand += std::exchange(deferred, 0);
          SettleAsWritten(sheet, game);
        }
        if (opened + game.hand + deferred > most) continue;
        (game.hand == 0 ? chances[opened] : next[{game.cells, game.hand, deferred}]) +=
            chance * share;
      }
    }
    in_play = std::move(next);
  }
  return chances;
}

}  // namespace oddswright::tray
