// Tests of whether a log's shoes held the ranks and suits that they should. What a fair shoe deals
// of each is hypergeometric, so the deeper the shoes are dealt, the less a shortage can hide.

#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/baccarat/card.h"
#include "core/roadmap/logged_hand.h"

namespace oddswright::roadmap {

enum class CardTest : uint8_t { kRanks, kSuits };

struct CardCount {
  std::string_view name;  // Such as "nines".
  int64_t observed;
  double expected;
  double p_value;  // Two-sided, and allowing for the other counts of its test.

  // So many missing from every shoe would be found four times in five.
  double detectable_cards;
};

// Takes a log hand by hand, in constant memory.
class CardCounts {
 public:
  explicit CardCounts(int cards_in_shoe) : cards_in_shoe_(cards_in_shoe) {}

  void Add(const LoggedHand& hand);

  // Call after the last hand.
  void Finish() { EndShoe(); }

  // Whether any shoe's cards were given in enough detail.
  bool Allows(CardTest test) const;

  // For a test that the log allows. A great shortage of one rank leaves every other in excess. So
  // once a count has raised an alarm, the rest are judged by their shares of the other cards.
  std::vector<CardCount> Run(CardTest test, double alarm_level) const;

 private:
  // The cards are counted by rank, with all that are worth 0 in the place of kAnyTen; then by suit.
  static constexpr int kFirstSuit = baccarat::kRanks + 1;
  static constexpr int kGroups = kFirstSuit + baccarat::kSuits;

  struct Total {
    int64_t observed = 0;
    double shoes = 0;  // The cards that were looked at, in whole shoes.
    double variance = 0;
  };

  struct Shoe {
    std::array<int64_t, kGroups> counts{};
    int64_t cards = 0;
    bool suits_known = true;
  };

  static double ShareOf(int group);
  void EndShoe();
  std::vector<int> GroupsOf(CardTest test) const;
  CardCount Judge(int group, double scale, double tails, double alarm_level) const;

  int cards_in_shoe_;
  int64_t shoe_number_ = 0;
  Shoe shoe_;

  // In the whole log. To count only the shoes without a kAnyTen would be to pick those short of
  // tens.
  bool tens_told_apart_ = true;
  std::array<Total, kGroups> totals_{};
};

}  // namespace oddswright::roadmap
