// The random scheme: how a seed and a trial become pieces. Every round draws for each of the nine
// cells in turn, whether or not it takes a piece, so that games in neighbouring lanes stay in step.
// One substream picks a position among the colours' shares, which lie in order of colour; another
// says whether the piece is a hidden one instead.

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/random/stream.h"
#include "core/tray/game.h"
#include "core/tray/rules.h"

namespace oddswright::tray {

// Endless draws below one bound, several to a word, in the way of core/random/draws.h.
struct Die {
  // With as many draws to a word as leave few words unfair.
  static Die Of(uint32_t sides, uint32_t substream);

  uint32_t sides;
  uint32_t substream;
  int per_word = 1;
  uint32_t outcomes = sides;  // Of a word.
};

// One trial's pieces. The rules must outlive it.
class Supply {
 public:
  // A box is drawn from with a word for each cell, below the number of pieces left.
  static Die ColourDie(const Rules& rules);
  static Die HiddenDie(const Rules& rules);

  Supply(const Rules& rules, uint64_t seed, uint64_t trial);

  bool empty() const { return left_ == 0; }

  // Deals one round, and leaves it to be settled.
  void Deal(Game& game);

 private:
  struct Rolls {
    uint32_t Next();

    Die die;
    RandomStream stream;
    uint32_t remainder = 0;
    int left_in_word = 0;
  };

  Piece Take(uint32_t position);

  bool has_box_;
  uint32_t hidden_sides_;  // Those of the hidden die that give a hidden piece.
  Rolls colours_;
  Rolls hidden_;
  std::array<int, kMaxColours> shares_;
  int left_;
};

// What a game came to.
struct Outcome {
  int bags = 0;  // Received.
  PerEvent<int> events{};
  bool cut_short = false;
};

// No game is played on once it has opened this many bags.
inline constexpr int kLongestGame = 60'000;

class Dealer {
 public:
  static constexpr std::string_view kScheme = "tray-philox4x32-v1";

  // A game that has opened `longest` bags, which is at most kLongestGame, gets no further round.
  Dealer(Rules rules, int longest) : rules_(std::move(rules)), longest_(longest) {}

  const Rules& rules() const { return rules_; }
  int longest() const { return longest_; }
  int MostBags() const { return longest_ + kCells - 1; }

  // Plays the trial: the kernel's scalar twin. Its pieces are appended to `opened`, if given.
  Outcome Play(uint64_t seed, uint64_t trial, std::vector<Piece>* opened = nullptr) const;

 private:
  Rules rules_;
  int longest_;
};

}  // namespace oddswright::tray
