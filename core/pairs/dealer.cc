#include "core/pairs/dealer.h"

#include <array>

#include "core/pairs/game.h"

namespace oddswright::pairs {
namespace {

// As many as keep a word's outcomes below 2^23, so that few words are unfair.
int DrawsPerWord(int deck_size) {
  if (deck_size <= 53) return Dealer::kMaxDrawsPerWord;
  return deck_size <= 203 ? 3 : 2;
}

class ShuffledDeck {
 public:
  ShuffledDeck(const Dealer& dealer, uint64_t seed, uint64_t trial)
      : draws_(dealer.plan(), RandomStream(seed, trial, Dealer::kSubstream)) {
    for (Card card = kLuck; card <= dealer.rules().numbers(); ++card) {
      copies_left_[card] = dealer.rules().CopiesOf(card);
    }
  }

  Card Next() { return draws_.TakeFrom(copies_left_); }

 private:
  Draws draws_;
  std::array<int, kMaxNumbers + 1> copies_left_;
};

}  // namespace

Dealer::Dealer(const Rules& rules)
    : rules_(rules), plan_(rules.DeckSize(), DrawsPerWord(rules.DeckSize())) {}

std::vector<Card> Dealer::DeckOf(uint64_t seed, uint64_t trial) const {
  ShuffledDeck deck(*this, seed, trial);
  std::vector<Card> cards(rules_.DeckSize());
  for (Card& card : cards) card = deck.Next();
  return cards;
}

Outcome Dealer::Play(uint64_t seed, uint64_t trial) const {
  ShuffledDeck deck(*this, seed, trial);
  Game game(rules_);
  while (!game.over()) game.Draw(deck.Next());
  return game.ledger().outcome();
}

}  // namespace oddswright::pairs
