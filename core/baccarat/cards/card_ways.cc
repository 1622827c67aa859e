// The ways to draw some cards do not depend on the order in which they are drawn. So a hand's are
// drawn in its tree's order: by rank and suit until the line is known, and the rest by rank alone.

#include <array>
#include <utility>
#include <vector>

#include "core/baccarat/cards/card_table.h"
#include "core/baccarat/cards/rank_hands.h"

namespace oddswright::baccarat {

class CardTable::Counter {
 public:
  Counter(const CardTable& lines, const Shoe& rest, const Hand& table)
      : lines_(lines), ways_(lines.reached_.size()) {
    const CardKinds& kinds = lines.kinds_;
    for (int rank = 1; rank <= kRanks; ++rank) {
      const int kind = kinds.RankOf({rank});
      of_rank_[kind] = rest.Count({kinds.ranks == kRanks ? rank : Card{rank}.value()});
      for (int suit = 1; suit <= kSuits; ++suit) {
        const Card card = {rank, static_cast<Suit>(suit)};
        of_suit_[kind][kinds.SuitOf(card)] += rest.Count(card);
      }
    }
    const int missing = kMaxHandCards - table.size();
    for (int drawn = 0; drawn <= missing; ++drawn) {
      unused_[drawn] = Deals(rest.size() - drawn, missing - drawn);
    }
  }

  void Add(const RankHand& hand) {
    hand_ = &hand;
    tree_ = &lines_.trees_[lines_.tree_of_[lines_.IndexOf(hand.cards)]];
    std::array<int, kMaxHandCards> choices{};
    std::array<uint8_t, kRanks + 1> taken{};
    int drawn = 0;
    for (int depth = 0; depth < kMaxHandCards; ++depth) {
      const int place = tree_->order[depth];
      choices[depth] = 1;
      if (!hand.cards.Holds(place) || HasPlace(hand.shown, place)) continue;
      const int rank = hand.cards.at[place].rank;
      choices[depth] = of_rank_[rank] - taken[rank]++;
      if (choices[depth] == 0) return;
      ++drawn;
    }
    by_rank_from_[kMaxHandCards] = hand.orders * unused_[drawn];
    for (int depth = kMaxHandCards - 1; depth >= 0; --depth) {
      by_rank_from_[depth] = choices[depth] * by_rank_from_[depth + 1];
    }
    Descend(tree_->root, 0, 1);
  }

  std::vector<Ways> TakeWays() { return std::move(ways_); }

 private:
  void Descend(Node node, int depth, Ways ways) {
    if (node >= 0) {
      ways_[node] += ways * by_rank_from_[depth];
      return;
    }
    const int place = tree_->order[depth];
    const Card card = hand_->cards.at[place];
    if (HasPlace(hand_->shown, place)) {
      Descend(lines_.Next(node, lines_.kinds_.SuitOf(card)), depth + 1, ways);
      return;
    }
    for (int suit = 0; suit < std::ssize(lines_.kinds_.suits); ++suit) {
      int& left = of_suit_[card.rank][suit];
      if (left == 0) continue;
      const Ways with_card = ways * left--;
      Descend(lines_.Next(node, suit), depth + 1, with_card);
      ++left;
    }
  }

  const CardTable& lines_;
  std::array<int, kRanks + 1> of_rank_{};
  std::array<std::array<int, kSuits>, kRanks + 1> of_suit_{};
  std::array<Ways, kMaxHandCards + 1> unused_{};  // To make up six cards, by how many were drawn.
  std::vector<Ways> ways_;

  // Of the hand that is being added.
  const RankHand* hand_ = nullptr;
  const Tree* tree_ = nullptr;
  std::array<Ways, kMaxHandCards + 1> by_rank_from_{};  // To finish it, by depth.
};

std::vector<Ways> CardTable::LineWays(const Shoe& rest, const Hand& table) const {
  Counter counter(*this, rest, table);
  ForEachRankHand(kinds_, table, [&](const RankHand& hand) { counter.Add(hand); });
  return counter.TakeWays();
}

}  // namespace oddswright::baccarat
