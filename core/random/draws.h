// Drawing without replacement, several draws to a random word.
//
// Draw i of a population of n is a position below n - i. A word is multiplied by each of its draws'
// bounds in turn: the high half of the product is the draw, and the low half carries on. That is
// one fair draw below the product of the bounds, read in mixed radix, so nothing is biased.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/random/stream.h"

namespace oddswright {

// Which draws share a word. It is part of a random scheme: a change deals other cards.
class DrawPlan {
 public:
  // What a kernel needs to take a word apart.
  struct Word {
    uint32_t outcomes;  // The product of the word's bounds.
    uint16_t suspect;   // A last remainder whose high half exceeds this is certainly fair.
  };

  // The population is below 2^16, and its power `draws_per_word` below 2^32. A kernel replays about
  // that power / 2^33 of its words on the scalar twin, so keep it well below.
  DrawPlan(int population, int draws_per_word);

  // Draws with any positive bounds, such as those of several small populations in a row. Their
  // number stands in for the population.
  DrawPlan(std::vector<int> bounds, int draws_per_word);

  int population() const { return population_; }
  int draws_per_word() const { return draws_per_word_; }

  // These go on to the end of the block of four words that holds the last draw, with bound 1, so
  // that kernels may finish it.
  int Bound(int draw) const { return bounds_[draw]; }
  const Word& word(int index) const { return words_[index]; }

 private:
  int population_;
  int draws_per_word_;
  std::vector<int> bounds_;
  std::vector<Word> words_;
};

// One trial's positions under a plan, which must outlive it.
class Draws {
 public:
  Draws(const DrawPlan& plan, const RandomStream& stream) : plan_(&plan), stream_(stream) {}

  int left() const { return plan_->population() - drawn_; }

  // Uniform below the next bound. At least one draw must be left.
  int Next() {
    if (left_in_word_ == 0) {
      remainder_ = stream_.NextFairWord(plan_->word(words_++).outcomes);
      left_in_word_ = plan_->draws_per_word();
    }
    --left_in_word_;
    const uint64_t product = uint64_t{remainder_} * plan_->Bound(drawn_++);
    remainder_ = LowWord(product);
    return static_cast<int>(HighWord(product));
  }

  // Removes one item from `counts`, which must sum to left(), and returns its kind: the items lie
  // in order of kind, and the next position picks one.
  int TakeFrom(std::span<int> counts) {
    int kind = 0;
    for (int position = Next(); position >= counts[kind]; ++kind) position -= counts[kind];
    --counts[kind];
    return kind;
  }

  const RandomStream& stream() const { return stream_; }

 private:
  const DrawPlan* plan_;
  RandomStream stream_;
  uint32_t remainder_ = 0;
  int left_in_word_ = 0;
  int words_ = 0;
  int drawn_ = 0;
};

}  // namespace oddswright
