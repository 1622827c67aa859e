// Ways to pick the side to bet on. Each sees only the hands already dealt, and ignores ties.

#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/baccarat/rules.h"
#include "core/roadmap/pattern.h"

namespace oddswright::betting {

using roadmap::Side;

struct SideRule {
  enum class Kind {
    kSequence,    // The sides of `sequence` in turn, again and again. A fixed side is one of one.
    kFollowLast,  // The side that won the shoe's last decision; sits out until there is one.
    kOpposeLast,  // The other side.
    kPattern,     // The side that would continue `pattern`; sits out unless it is running.
  };

  Kind kind = Kind::kSequence;
  std::vector<Side> sequence = {Side::kBanker};  // Not empty.
  roadmap::Pattern pattern = roadmap::Pattern::kDragon;
  roadmap::PatternMinimums minimums;
};

class SidePicker {
 public:
  // The rule must outlive the picker.
  explicit SidePicker(const SideRule& rule) : rule_(&rule), patterns_(rule.minimums) {}

  // Empty to sit the next hand out.
  std::optional<Side> Pick() const {
    switch (rule_->kind) {
      case SideRule::Kind::kSequence:
        return rule_->sequence[place_];
      case SideRule::Kind::kFollowLast:
        return last_;
      case SideRule::Kind::kOpposeLast:
        return last_ ? std::optional(Opposite(*last_)) : std::nullopt;
      case SideRule::Kind::kPattern:
        break;
    }
    return patterns_.Continuation(rule_->pattern);
  }

  void See(baccarat::Winner winner) {
    if (winner == baccarat::Winner::kTie) return;
    last_ = winner == baccarat::Winner::kBanker ? Side::kBanker : Side::kPlayer;
    if (++place_ == rule_->sequence.size()) place_ = 0;
    if (rule_->kind == SideRule::Kind::kPattern) patterns_.Add(*last_);
  }

  // The roads start afresh, but a sequence goes on.
  void NewShoe() {
    last_.reset();
    patterns_ = roadmap::PatternTracker(rule_->minimums);
  }

 private:
  const SideRule* rule_;
  size_t place_ = 0;
  std::optional<Side> last_;
  roadmap::PatternTracker patterns_;
};

}  // namespace oddswright::betting
