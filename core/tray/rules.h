// The tray: 对对碰 as live-stream sellers play it. The buyer pays for some blind bags and names a
// wish colour. Each bag holds one piece. The tray has three rows of three cells, and rounds go on
// for as long as the buyer holds a bag:
//
//   - Deal. Bags are opened into the lowest empty cells, until the tray is full or no bag is left.
//     A wish piece earns bags, and lies on the tray like any other.
//   - Settle, once. Hidden pieces leave. Nine different colours (the family) leave, which ends the
//     settling. Lines of one colour leave; those that cross all pay. Pairs leave, from the lowest
//     cell up. Each of these earns bags, and so does a tray that is then clear.
//
// The buyer keeps every piece, so a game costs its seller the bags received: bought and earned.
//
// A reading order for this folder: game.h plays these rules, and trace.h tells a game round by
// round; chain.h lists every round that can happen, growth.h finds whether games end, and odds.h
// works them out; experiment.h simulates them, with dealer.h for the pieces and kernel.h for speed.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/math/fraction.h"

namespace oddswright::tray {

// A colour from 1, or one of these.
using Piece = int;
inline constexpr Piece kHiddenPiece = -1;
inline constexpr Piece kNoPiece = 0;
inline constexpr Piece kWishColour = 1;

// Cells count from 0 in reading order. A set of them has a bit for each, so in octal a digit is a
// row.
using Cells = unsigned;
inline constexpr int kCells = 9;
inline constexpr Cells kAllCells = 0777;
inline constexpr std::array<Cells, 8> kLines = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

// What earns bags, in the order in which a round pays them.
enum Event : uint8_t { kWish, kHidden, kFamily, kLine, kPair, kClear };
inline constexpr std::array kEvents = {kWish, kHidden, kFamily, kLine, kPair, kClear};

template <typename T>
using PerEvent = std::array<T, kEvents.size()>;

enum class WishPaid {
  kAtOnce,     // As the piece is opened, so that the same deal can use the bags.
  kAfterDeal,  // For the next round.
  kOnRemoval,  // As the piece leaves the tray.
};

inline constexpr int kMaxColours = 100;
inline constexpr int kMaxBags = 1000;  // Bought.
inline constexpr int kMaxAward = 100;
inline constexpr int kMaxBoxSize = 30'000;
inline constexpr int kMaxShares = 1'000'000'000;  // The common denominator of a set of chances.

// A seller's rules as they are stated. The defaults are the usual game.
struct RuleSheet {
  int colours = 9;
  int bags = 10;

  // The bags that each event earns.
  int pair = 1;
  int line = 3;  // With none, lines do not count, and their pieces pair as usual.
  int family = 5;
  int clear = 5;
  int wish = 1;  // With none, there is no wish.
  int hidden = 2;

  WishPaid wish_paid = WishPaid::kAtOnce;
  Fraction hidden_chance;         // The colours share the rest.
  std::vector<Fraction> weights;  // The colours' chances, in proportion. Empty if they are equal.

  // A finite supply of so many pieces of each colour; hidden pieces come on top of them. Once it is
  // empty the tray is settled, and bags that are still owed lapse.
  std::optional<int> box;
};

// A rule sheet that can be played. Whether its games end is for growth.h to say.
class Rules {
 public:
  static absl::StatusOr<Rules> Create(RuleSheet sheet);

  const RuleSheet& sheet() const { return sheet_; }

  int colours() const { return sheet_.colours; }
  int bags() const { return sheet_.bags; }
  int award(Event event) const { return awards_[event]; }
  WishPaid wish_paid() const { return sheet_.wish_paid; }
  const Fraction& hidden_chance() const { return sheet_.hidden_chance; }
  bool has_box() const { return sheet_.box.has_value(); }

  // For each colour, its pieces in the box, or else its weight in the least whole numbers.
  const std::vector<int>& shares() const { return shares_; }
  int total_shares() const { return total_shares_; }
  bool HasEqualColours() const;

  // The bags that a wish piece gives to the deal that opens it.
  int WishAtOnce() const { return wish_paid() == WishPaid::kAtOnce ? award(kWish) : 0; }

  int Earnings(const PerEvent<int>& counts) const {
    int earned = 0;
    for (const Event event : kEvents) earned += counts[event] * award(event);
    return earned;
  }

  // All but those that these rules shut out.
  std::vector<Event> PossibleEvents() const;

  // The same game, but the event earns nothing.
  Rules Without(Event event) const;

 private:
  Rules(RuleSheet sheet, std::vector<int> shares);

  RuleSheet sheet_;
  PerEvent<int> awards_{};
  std::vector<int> shares_;
  int total_shares_;
};

}  // namespace oddswright::tray
