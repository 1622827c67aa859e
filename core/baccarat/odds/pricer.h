#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/cards/card_table.h"
#include "core/baccarat/hand.h"
#include "core/baccarat/odds/line_table.h"
#include "core/baccarat/odds/polynomial.h"
#include "core/baccarat/odds/sheet.h"
#include "core/baccarat/odds/winners.h"
#include "core/baccarat/shoe.h"

namespace oddswright::baccarat {

// By player's final total, then banker's.
using TotalWays = std::array<std::array<Ways, kValues>, kValues>;

struct HandOdds {
  WinnerWays winners;
  std::vector<BetSheet> sheets;  // One for each bet.
  std::optional<TotalWays> totals;
};

struct PricerOptions {
  Hand table;  // Cards that are face up already. Each shoe still holds them.
  bool totals = false;
  int shoes = 1;  // How many are to be priced. It decides what is worth preparing, and what is too
                  // much work.
};

// OK if one request may take so many of CardTable's steps. Errors name "bets".
absl::Status CheckCardSteps(int64_t steps);

// The exact odds of some bets on one hand, for any number of shoes.
class Pricer {
 public:
  // Errors name "table", "bets" or "shoes".
  static absl::StatusOr<Pricer> Create(std::vector<Bet> bets, PricerOptions options = {},
                                       const std::stop_token& stop = {});

  const std::vector<Bet>& bets() const { return bets_; }
  const std::vector<DeadLine>& dead_lines(size_t bet) const;

  // The most work that its bets on cards take for one shoe.
  int64_t card_steps() const { return card_steps_; }

  // OK if the shoe holds six cards, the table's among them, in the detail that the bets need.
  absl::Status Check(const Shoe& shoe) const { return WithoutTable(shoe).status(); }

  // Fails only as Check does.
  absl::StatusOr<HandOdds> Price(const Shoe& shoe) const;

  // Gives `take` the odds of each shoe in turn, sooner than Price would.
  absl::Status PriceEach(std::span<const Shoe> shoes,
                         const std::function<void(const Shoe&, const HandOdds&)>& take,
                         const std::stop_token& stop = {}) const;

  // Roughly the memory that its tables take.
  size_t TableBytes() const;

 private:
  enum class Method {
    kByWinner,       // The bets ask only who wins, for which a polynomial is always ready.
    kByPolynomials,  // Each bet gets its own, but for those on cards that are left to their tables.
    kByOutcome,      // Enumeration: a hundred times slower for a shoe, and it can answer anything.
  };

  Pricer(std::vector<Bet> bets, PricerOptions options);
  Method ChooseMethod() const;
  absl::Status PreparePolynomials(const std::stop_token& stop);

  absl::StatusOr<Shoe> WithoutTable(const Shoe& shoe) const;
  absl::StatusOr<std::vector<HandOdds>> PriceTogether(std::span<const Shoe> shoes) const;
  void AddSheets(size_t bet, std::span<const Shoe> shoes, std::span<HandOdds> odds) const;
  HandOdds PriceByOutcome(const Shoe& rest) const;

  std::vector<Bet> bets_;
  PricerOptions options_;
  Detail detail_ = Detail::kValue;  // Of the bets that an Outcome settles.
  int64_t card_steps_ = 0;
  Method method_ = Method::kByOutcome;
  std::vector<std::variant<LineTable, CardTable>> tables_;
  std::vector<std::optional<WaysPolynomial>> polynomials_;  // With an event for each line.
};

// One bet on the next hand from one shoe.
absl::StatusOr<BetSheet> PriceBet(const Bet& bet, const Shoe& shoe);

}  // namespace oddswright::baccarat
