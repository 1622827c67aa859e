// The patterns that players look for in the big road. They ignore ties, and predict nothing.
//
//   dragon               one long streak                             BBBB
//   single jump          consecutive streaks of one                  BPBP
//   double jump          consecutive streaks of two                  BBPPBBPP
//   one hall, two rooms  consecutive streaks of one and two in turn  BPPBPP or BBPBBP

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "absl/status/statusor.h"

namespace oddswright::roadmap {

// The winner of a decision, which is a hand that was not a tie.
enum class Side : uint8_t { kBanker, kPlayer };

constexpr Side Opposite(Side side) { return side == Side::kBanker ? Side::kPlayer : Side::kBanker; }

enum class Pattern : uint8_t { kDragon, kSingleJump, kDoubleJump, kOneHallTwoRooms };

// The patterns that are made of several streaks.
inline constexpr std::array kRhythms = {Pattern::kSingleJump, Pattern::kDoubleJump,
                                        Pattern::kOneHallTwoRooms};
inline constexpr std::array kPatterns = {Pattern::kDragon, Pattern::kSingleJump,
                                         Pattern::kDoubleJump, Pattern::kOneHallTwoRooms};

// How many consecutive streaks fit a rhythm after one of `length`, if `run` of them did after the
// streak before, whose length was `previous`.
constexpr int RunAfter(Pattern rhythm, int run, int previous, int length) {
  if (rhythm == Pattern::kSingleJump) return length == 1 ? run + 1 : 0;
  if (rhythm == Pattern::kDoubleJump) return length == 2 ? run + 1 : 0;
  if (length != 1 && length != 2) return 0;
  return length == previous ? 1 : run + 1;
}

// The length from which each pattern counts: decisions for a dragon, streaks for the others.
class PatternMinimums {
 public:
  static constexpr int kDefault = 4;
  static constexpr int kLeast = 2;
  static constexpr int kMost = 100;

  PatternMinimums() = default;

  // In the order of kPatterns.
  static absl::StatusOr<PatternMinimums> Create(const std::array<int, kPatterns.size()>& lengths);

  int operator[](Pattern pattern) const { return lengths_[static_cast<size_t>(pattern)]; }

 private:
  std::array<int, kPatterns.size()> lengths_ = {kDefault, kDefault, kDefault, kDefault};
};

// Follows one shoe decision by decision, in constant time and memory.
class PatternTracker {
 public:
  explicit PatternTracker(const PatternMinimums& minimums = {}) : minimums_(minimums) {}

  void Add(Side side);

  // The side whose win would continue the pattern; empty unless it is running. A pattern runs from
  // when it reaches its minimum length until a decision breaks it, so BBPPBBPP B is still a double
  // jump, and waits for a second B.
  std::optional<Side> Continuation(Pattern pattern) const;

 private:
  PatternMinimums minimums_;
  Side side_ = Side::kBanker;
  int length_ = 0;                            // Of the present streak.
  int previous_ = 0;                          // The length of the streak before it.
  std::array<int, kPatterns.size()> runs_{};  // Of each rhythm, before the present streak.
};

}  // namespace oddswright::roadmap
