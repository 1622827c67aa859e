// A programme played ball by ball, straight from the words of its rules, and random programmes to
// play. It shares nothing with the code that it checks but Pattern::IsWon.

#pragma once

#include <algorithm>
#include <numeric>
#include <random>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/bingo/cards/random_card.h"
#include "core/bingo/presets.h"
#include "core/bingo/programme/awards.h"
#include "core/bingo/programme/programme.h"

namespace oddswright::bingo::brute_force {

// Whether some `marks` more of the cells from `cell` on, or fewer, win.
inline bool CanWinWith(const Pattern& pattern, CellMask marked, int marks, int cell = 0) {
  if (pattern.IsWon(marked)) return true;
  for (; marks > 0 && cell < pattern.format().cells(); ++cell) {
    if ((marked & CellBit(cell)) != 0) continue;
    if (CanWinWith(pattern, marked | CellBit(cell), marks - 1, cell + 1)) return true;
  }
  return false;
}

class Caller {
 public:
  Caller(const Programme& programme, std::span<const Card> cards)
      : prizes_(programme.prizes()), cards_(cards), marked_(cards.size()) {}

  void Call(int ball) {
    ++call_;
    for (size_t card = 0; card < cards_.size(); ++card) {
      for (int cell = 0; cell < kMaxCells; ++cell) {
        if (cards_[card].number(cell) == ball) marked_[card] |= CellBit(cell);
      }
    }
    // A prize that is decided may open another, which is tested at once.
    std::set<size_t> tested;
    for (size_t prize = 0; prize < prizes_.size();) {
      const bool is_due = !awards_[prize].decided() && IsOpen(prize) && tested.insert(prize).second;
      if (is_due) Test(prize);
      prize = is_due ? 0 : prize + 1;
    }
  }

  const std::vector<Award>& awards() const { return awards_; }

 private:
  bool IsOpen(size_t prize) const {
    for (size_t other = 0; other < prizes_.size(); ++other) {
      if (prizes_[other].name == prizes_[prize].after) return awards_[other].decided();
    }
    return true;
  }

  // A third house after the second is the third, not the third from there.
  int PlacesGone(const PrizeTerms& terms) const {
    for (const PrizeTerms& other : prizes_) {
      if (other.name == terms.after && other.place < terms.place &&
          other.pattern.shapes() == terms.pattern.shapes() &&
          other.pattern.at_least() == terms.pattern.at_least()) {
        return other.place - 1;
      }
    }
    return 0;
  }

  void Test(size_t prize) {
    const PrizeTerms& terms = prizes_[prize];
    std::vector<int> winners;
    for (int card = 0; card < std::ssize(cards_); ++card) {
      if (terms.pattern.IsWon(marked_[card]) && placed_[prize].insert(card).second) {
        winners.push_back(card);
      }
    }
    if (winners.empty() || PlacesGone(terms) + ++places_[prize] < terms.place) return;
    if (terms.to_go) winners = Waiting(terms.pattern, *terms.to_go);
    const bool in_time =
        call_ >= terms.first_call.value_or(0) && call_ <= terms.within.value_or(99);
    awards_[prize] = {call_, winners, in_time && !winners.empty()};
  }

  std::vector<int> Waiting(const Pattern& pattern, int to_go) const {
    std::vector<int> waiting;
    for (int card = 0; card < std::ssize(cards_); ++card) {
      if (CanWinWith(pattern, marked_[card], to_go) &&
          !CanWinWith(pattern, marked_[card], to_go - 1)) {
        waiting.push_back(card);
      }
    }
    return waiting;
  }

  std::vector<Prize> prizes_;
  std::span<const Card> cards_;
  std::vector<CellMask> marked_;
  int call_ = 0;
  std::vector<Award> awards_ = std::vector<Award>(prizes_.size());
  std::vector<int> places_ = std::vector<int>(prizes_.size());
  std::vector<std::set<int>> placed_ = std::vector<std::set<int>>(prizes_.size());
};

inline std::vector<Award> Play(const Programme& programme, std::span<const Card> cards,
                               std::span<const int> calls) {
  Caller caller(programme, cards);
  for (const int ball : calls) caller.Call(ball);
  return caller.awards();
}

// Programmes, cards and calls that depend on the seed alone.
class Generator {
 public:
  explicit Generator(uint64_t seed) : random_(seed) {}

  int From(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }
  bool OneIn(int odds) { return From(1, odds) == 1; }

  Format AnyFormat() { return Format::Create(std::array{30, 75, 80, 90, 90}[From(0, 4)]).value(); }

  // Up to seven prizes on a few presets, with every kind of term, and `after` pointing either way.
  Programme AnyProgramme(const Format& format) {
    std::vector<Preset> presets = Presets(format);
    Shuffle(presets);
    std::vector<PrizeTerms> prizes;
    for (int count = From(1, 7); std::ssize(prizes) < count;) {
      PrizeTerms prize{.name = "p" + std::to_string(prizes.size()),
                       .pattern = presets[From(0, 2)].pattern,
                       .amount = {From(0, 20)}};
      if (!prizes.empty() && OneIn(2)) {
        prize.after = prizes[From(0, static_cast<int>(prizes.size()) - 1)].name;
      }
      if (OneIn(3)) prize.within = From(format.balls() / 3, format.balls());
      if (OneIn(6)) prize.first_call = From(1, prize.within.value_or(format.balls()));
      if (OneIn(4)) {
        prize.to_go = From(1, kMaxToGo);
      } else {
        if (OneIn(3)) prize.place = From(2, 4);
        if (OneIn(4)) prize.amount = {Ratio(From(1, 40), 100), true};
      }
      prizes.push_back(prize);
    }
    Shuffle(prizes);
    return Programme::Create(prizes, Ratio(From(1, 8), 2)).value();
  }

  // Some are copies of others, so that prizes are shared and places run out.
  std::vector<Card> AnyCards(const Format& format, int count) {
    std::vector<Card> cards;
    RandomStream stream(random_(), 0, 0);
    while (std::ssize(cards) < count) {
      cards.push_back(!cards.empty() && OneIn(6) ? cards.front() : DealCard(format, stream));
    }
    return cards;
  }

  // Every ball.
  std::vector<int> AnyCalls(const Format& format) {
    std::vector<int> calls(format.balls());
    std::iota(calls.begin(), calls.end(), 1);
    Shuffle(calls);
    return calls;
  }

 private:
  template <typename T>
  void Shuffle(std::vector<T>& items) {
    for (int i = 1; i < std::ssize(items); ++i) std::swap(items[i], items[From(0, i)]);
  }

  std::mt19937_64 random_;
};

}  // namespace oddswright::bingo::brute_force
