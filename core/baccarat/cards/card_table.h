// Which line of a bet on cards settles each hand. A hand's ranks are looked up in a table, which
// gives either the line or a tree that asks the suits of just those cards that leave it in doubt.
// Hands whose doubts are alike share a tree, so a real bet has a few dozen.

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/cards/card_kinds.h"
#include "core/baccarat/cards/held_cards.h"
#include "core/baccarat/hand.h"
#include "core/baccarat/odds/line_table.h"
#include "core/baccarat/odds/ways.h"
#include "core/baccarat/shoe.h"

namespace oddswright::baccarat {

// OK if those of the bets that read cards are few and small enough to have a CardTable each.
// Errors name "bets".
absl::Status CheckCardBets(std::span<const Bet> bets);

class CardTable {
 public:
  // Fails if the bet depends on suits in too many ways, before it has looked at any suit.
  static absl::StatusOr<CardTable> Create(const Bet& bet, const std::stop_token& stop = {});

  int LineOf(const HeldCards& cards) const { return LineAt(IndexOf(cards), cards); }

  // The same for many hands. The table outgrows a core's cache, and this waits for all their misses
  // at once.
  void LinesOf(std::span<const HeldCards> hands, std::span<int32_t> lines) const;

  // The ways to each line and then to Bet::no_line(), out of the ways to make the table up to six
  // cards from `rest`. Both are known in the bet's detail.
  std::vector<Ways> LineWays(const Shoe& rest, const Hand& table) const;

  // Visits every hand once, as cases that one line settles. A case's cards stand for all of their
  // kinds(), in so many orders, and have a suit only where it matters.
  void ForEachCase(absl::FunctionRef<void(const HeldCards&, int orders, int line)> visit) const;
  const CardKinds& kinds() const { return kinds_; }

  // The most work that LineWays does, in steps of a few nanoseconds.
  int64_t steps() const { return steps_; }

  const std::vector<DeadLine>& dead_lines() const { return dead_lines_; }
  size_t bytes() const;

 private:
  // A line, or if negative the complement of where its branches begin, one for each kind of suit.
  using Node = int32_t;

  struct Tree {
    Node root = 0;
    std::array<uint8_t, kMaxHandCards> order = {0, 1, 2, 3, 4, 5};  // The place at each depth.
  };

  class Counter;

  explicit CardTable(const Bet& bet);

  absl::Status Fill(const Bet& bet, const std::stop_token& stop);
  Node Grow(const Bet& bet, HeldCards& cards, Places places);

  Node Next(Node node, int suit) const { return branches_[~node + suit]; }

  size_t IndexOf(const HeldCards& cards) const {
    const auto rank = [&](int place) { return kinds_.RankOf(cards.at[place]); };
    const auto two = [&](int side) {
      const int high = std::max(rank(side), rank(side + 1));
      return high * (high - 3) / 2 + rank(side) + rank(side + 1) - 1;
    };
    const int opening = two(kPlayerPlace) * twos_ + two(kBankerPlace);
    if (!kinds_.third_cards) return opening;
    const int thirds = kinds_.ranks + 1;
    return (opening * thirds + rank(kPlayerPlace + 2)) * thirds + rank(kBankerPlace + 2);
  }

  int LineAt(size_t index, const HeldCards& cards) const {
    const Tree& tree = trees_[tree_of_[index]];
    Node node = tree.root;
    if (node >= 0) return node;
    // A tree has the lower of each side's first two cards first.
    const auto falls = [&](int side) {
      return kinds_.RankOf(cards.at[side]) > kinds_.RankOf(cards.at[side + 1]) ? 1 : 0;
    };
    const int player = falls(kPlayerPlace);
    const int banker = falls(kBankerPlace);
    const std::array places = {player, 1 - player, 2, 3 + banker, 4 - banker, 5};
    for (int depth = 0; node < 0; ++depth) {
      node = Next(node, kinds_.SuitOf(cards.at[places[tree.order[depth]]]));
    }
    return node;
  }

  CardKinds kinds_;
  int twos_;  // The unordered pairs of ranks.
  std::vector<uint16_t> tree_of_;
  std::vector<Tree> trees_;  // The first are bare: one for each line, and one for no line.
  std::vector<Node> branches_;
  std::vector<bool> reached_;  // By line, and then for no line.
  std::vector<DeadLine> dead_lines_;
  int64_t steps_ = 0;
};

}  // namespace oddswright::baccarat
