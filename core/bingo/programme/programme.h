// A programme is a game with several prizes, all played on the same cards and the same calls.
//
// A prize is decided on the first call on which some card has its pattern, and those cards share
// it. Prizes run side by side, and one card may win several. Its terms can change that:
//
//   after     It opens on the call that decides another prize, and is tested at once.
//   place     Each further place goes to the cards that complete the pattern on the next call on
//             which any new card does. If there is no such call, it is never decided. After
//             an earlier place for the same pattern, places count on from that one.
//   within    It is paid only if it is decided by then; and likewise not before `first_call`.
//   to_go     It goes, whole, to each card that is exactly so many balls short when it is decided.

#pragma once

#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/pattern.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {

inline constexpr int kMaxPrizes = 100;
inline constexpr int kMaxProgrammePatterns = 32;
inline constexpr int kMaxPlace = 10;
inline constexpr int kMaxToGo = 3;

// Money, or a share of a game's sales.
struct Amount {
  Fraction value = 0;
  bool of_sales = false;
};

// A jackpot that starts from its prize's amount, and starts again when it is won.
struct Progressive {
  Amount contribution;            // It gains this before each game.
  std::optional<int> rise_every;  // So many games without a winner add a call to `within`.
};

// A prize as it is asked for.
struct PrizeTerms {
  std::string name;  // If empty, it is named for its pattern or its position.
  Pattern pattern;
  Amount amount;
  std::string after;
  int place = 1;
  std::optional<int> within;
  std::optional<int> first_call;
  std::optional<int> to_go;
  std::optional<Progressive> progressive;
};

// A prize of a programme: its terms, and what they refer to.
struct Prize : PrizeTerms {
  int pattern_index = 0;       // Among the programme's patterns.
  std::optional<int> follows;  // The prize that `after` names.
  int first_place = 1;         // That of the cards which are found complete first, once it is open.

  int FirstPaidCall() const { return first_call.value_or(1); }
  int LastPaidCall() const { return within.value_or(pattern.format().balls()); }
  bool IsPaidOn(int call) const { return FirstPaidCall() <= call && call <= LastPaidCall(); }
  bool IsPaidOnAnyCall() const { return IsPaidOn(1) && IsPaidOn(pattern.format().balls()); }
  bool Rises() const { return progressive && progressive->rise_every; }

  // Of a table that is indexed by the call.
  template <typename Number>
  Number SumOverPaidCalls(std::span<const Number> by_call) const {
    return std::accumulate(by_call.begin() + FirstPaidCall(), by_call.begin() + LastPaidCall() + 1,
                           Number{0});
  }
};

class Programme {
 public:
  // The patterns are of one format. Errors are in the fields "price" and "prizes".
  static absl::StatusOr<Programme> Create(std::vector<PrizeTerms> prizes,
                                          std::optional<Fraction> price = {});

  // A prize of nothing for each pattern, each after the one before.
  static absl::StatusOr<Programme> OfStages(std::span<const Pattern> stages);

  const Format& format() const { return patterns_.front().format(); }
  const std::vector<Prize>& prizes() const { return prizes_; }
  const std::optional<Fraction>& price() const { return price_; }

  // The different patterns that the prizes have.
  const std::vector<Pattern>& patterns() const { return patterns_; }

  // The prizes' indexes, each after that of the prize that it follows.
  const std::vector<int>& order() const { return order_; }

  // What so many cards bring in; 0 without a price.
  Fraction Sales(int cards) const { return price_.value_or(0) * cards; }

  // An amount as money, in a game of so many cards.
  Fraction Money(const Amount& amount, int cards) const {
    return amount.of_sales ? Fraction(amount.value * Sales(cards)) : amount.value;
  }

 private:
  Programme() = default;

  absl::Status IndexPatterns();
  absl::Status NamePrizes();
  absl::Status OrderPrizes();

  std::vector<Prize> prizes_;
  std::vector<Pattern> patterns_;
  std::vector<int> order_;
  std::optional<Fraction> price_;
};

// Whether they differ in nothing but their names.
bool ArePlayedAlike(const Pattern& a, const Pattern& b);

// OK if a card can cost this.
absl::Status CheckCardPrice(std::string_view field, const Fraction& price);

}  // namespace oddswright::bingo
