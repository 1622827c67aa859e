// The terms of a WaysPolynomial.
//
// Each of a hand's six cards is described as a set of a deck's: one card, a rank, the tens, or any
// at all for a card that goes unused. Two such sets either nest or are apart. So if the narrowest
// is drawn first, the ways to draw each are its cards in the shoe less a fixed number already
// taken, and hands with the same six sets, in any order, have the same product of six factors.

#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "core/baccarat/card.h"
#include "core/baccarat/cards/card_kinds.h"
#include "core/baccarat/cards/held_cards.h"

namespace oddswright::baccarat {

// A bit for each of a shoe's 52 counts.
using CardSet = uint64_t;

// Factors are multiplied in couples, of which there are few, and a term is then a coefficient and
// three couples. Terms that share their first couple, and then their second, are summed before
// those multiply them. So a term costs one multiply-add, and of 32 bits: two cards have 30 places
// in a hand and the other four 24 orders, and 720 times the ways to deal two cards fit that.
//
// All sums are unsigned, and may wrap. A factor is negative only in a term that has a zero one.
struct Terms {
  struct Factor {
    CardSet cards = 0;
    uint32_t taken = 0;

    // Visits those of a shoe's counts that make up `cards`, which the detail must tell.
    void ForEachCount(Detail detail, const auto& visit) const {
      constexpr CardSet kOneOfEachRank = 0x1'1111'1111'1111;
      constexpr CardSet kOneOfEachValue = 0x11'1111'1111;
      const bool suits = detail == Detail::kSuit;
      const CardSet ranks = detail == Detail::kRank ? kOneOfEachRank : kOneOfEachValue;
      for (CardSet rest = suits ? cards : cards & ranks; rest != 0; rest &= rest - 1) {
        visit(std::countr_zero(rest) / (suits ? 1 : kSuits));
      }
    }
  };

  // What shares one couple. It begins where the run before it ends.
  struct Run {
    uint32_t couple = 0;
    uint32_t end = 0;
  };

  std::vector<Factor> factors;
  std::vector<std::array<uint16_t, 2>> couples;  // Of factors.

  std::vector<uint32_t> event_ends;    // Among `firsts`.
  std::vector<Run> firsts;             // Of `seconds`.
  std::vector<Run> seconds;            // Of terms.
  std::vector<uint16_t> thirds;        // Each term's last couple,
  std::vector<uint32_t> coefficients;  // and its coefficient.
};

// Gathers hands into terms.
class TermCollector {
 public:
  explicit TermCollector(const CardKinds& kinds);

  // A card stands for all that are of its kind: of any suit if it has none, and Card{} for any
  // card.
  void Add(int event, const HeldCards& cards, int orders);

  size_t size() const { return coefficients_.size(); }

  Terms Arrange(int events) const;

 private:
  // Sets are numbered from the narrowest: by rank and kind of suit, by rank, and then the deck.
  static constexpr int kFirstRankSet = kDeckCards;
  static constexpr int kDeckSet = kFirstRankSet + kRanks;

  // A term's factors, each as its set's number times kMaxHandCards, plus the cards taken.
  std::array<int, kMaxHandCards> FactorsOf(uint64_t key) const;

  CardKinds kinds_;
  std::array<CardSet, kDeckSet + 1> sets_{};

  // By the event and then a byte for each set, the widest first.
  absl::flat_hash_map<uint64_t, int> coefficients_;
};

}  // namespace oddswright::baccarat
