// Checks a set of cards one by one: which are invalid, repeated or irregular, and whether tickets
// form strips.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "core/bingo/card.h"
#include "core/bingo/cards/usage.h"
#include "core/bingo/format.h"

namespace oddswright::bingo {

// Cards are known by their position among all that were added, from 0.
struct Finding {
  int card;
  std::string problem;
  std::optional<int> cell;
  std::optional<int> other_card;  // The earlier card that the problem speaks of.
};

// Counts every finding, and keeps the first few.
class Findings {
 public:
  explicit Findings(int most_listed) : most_listed_(most_listed) {}

  void Add(Finding finding) {
    if (count_++ < most_listed_) listed_.push_back(std::move(finding));
  }

  int count() const { return count_; }
  const std::vector<Finding>& listed() const { return listed_; }

 private:
  int most_listed_;
  int count_ = 0;
  std::vector<Finding> listed_;
};

// The cards whose id an earlier card has.
Findings FindRepeatedIds(std::span<const std::string> ids, int most_listed);

class Inspection {
 public:
  Inspection(const Format& format, int most_listed);

  // Any format.cells() numbers, as Card::Create takes them.
  void Add(std::span<const int> numbers, Rows rows = Rows::kKnown);

  const Format& format() const { return format_; }
  int cards() const { return cards_; }

  // Repeated and irregular cards are valid: they can be played.
  const std::vector<Card>& valid_cards() const { return valid_; }
  int PositionOfValid(int index) const { return positions_[index]; }
  const NumberUsage& usage() const { return usage_; }

  const Findings& invalid() const { return invalid_; }
  const Findings& duplicates() const { return duplicates_; }
  const Findings& irregular() const { return irregular_; }

  // Tickets are taken six at a time in their order. A broken strip has one finding.
  int strips() const { return strips_; }
  const Findings& broken_strips() const { return broken_strips_; }

 private:
  void CheckForRepeat(const Card& card);
  void FollowStrip(const Card* ticket);
  std::optional<Finding> JoinStrip(const Card* ticket);

  Format format_;
  int cards_ = 0;
  std::vector<Card> valid_;
  std::vector<int> positions_;
  absl::flat_hash_map<uint64_t, int> first_with_fingerprint_;  // An index into valid_.
  NumberUsage usage_;
  Findings invalid_;
  Findings duplicates_;
  Findings irregular_;
  Findings broken_strips_;
  int strips_ = 0;
  bool strip_is_broken_ = false;
  std::array<int, kMaxBalls + 1> last_holder_;  // The latest ticket with each ball, or -1.
};

}  // namespace oddswright::bingo
