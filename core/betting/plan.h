// What a player sets out to do in a session, and the table at which they do it.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/presets.h"
#include "core/betting/money.h"
#include "core/betting/side_picker.h"
#include "core/betting/staking.h"
#include "core/math/fraction.h"

namespace oddswright::betting {

inline constexpr int kDefaultHands = 100;
inline constexpr int kDefaultBankrollUnits = 1000;
inline constexpr int kDefaultMaximumUnits = 500;

// "2.5" where a decimal is exact, and otherwise "1/3".
std::string AmountText(const Fraction& amount);

// Amounts are in any one currency.
struct PlanOptions {
  int hands = kDefaultHands;  // Dealt, whether bet on or not.
  StakingSystem staking = StakingSystem::kFlat;
  SideRule sides;

  // What is placed for each Side.
  std::array<baccarat::Bet, 2> bets = {baccarat::MainBets()[0], baccarat::MainBets()[1]};

  std::optional<Fraction> unit;           // The table minimum by default, and failing that 1.
  std::optional<Fraction> table_minimum;  // The unit by default.
  std::optional<Fraction> table_maximum;
  std::optional<Fraction> bankroll;
  std::optional<Fraction> stop_loss;
  std::optional<Fraction> stop_win;
};

// A plan whose amounts are consistent, whole in ticks, and too small to overflow.
class Plan {
 public:
  struct Amounts {
    Money unit = 0;
    Money table_minimum = 0;
    Money table_maximum = 0;
    Money bankroll = 0;
    std::optional<Money> stop_loss;
    std::optional<Money> stop_win;
  };

  // Errors name the option at fault. Every amount will be a multiple of each bet's unit().
  static absl::StatusOr<Plan> Create(const PlanOptions& options);

  int hands() const { return hands_; }
  StakingSystem staking() const { return staking_; }
  const SideRule& sides() const { return sides_; }
  const std::array<baccarat::Bet, 2>& bets() const { return bets_; }
  const baccarat::Bet& bet(Side side) const { return bets_[static_cast<size_t>(side)]; }
  const Amounts& amounts() const { return amounts_; }

  int64_t ticks_in_one() const { return ticks_in_one_; }
  Fraction InCurrency(Money amount) const { return Ratio(amount, ticks_in_one_); }

  // No session stakes more in all, or wins more, than these.
  Money MostStaked() const { return hands_ * amounts_.table_maximum; }
  Money MostWon() const { return most_won_; }

 private:
  explicit Plan(const PlanOptions& options)
      : hands_(options.hands),
        staking_(options.staking),
        sides_(options.sides),
        bets_(options.bets) {}

  int hands_;
  StakingSystem staking_;
  SideRule sides_;
  std::array<baccarat::Bet, 2> bets_;
  Amounts amounts_;
  int64_t ticks_in_one_ = 1;
  Money most_won_ = 0;
};

}  // namespace oddswright::betting
