#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "core/baccarat/card.h"
#include "core/baccarat/cards/held_cards.h"
#include "core/baccarat/condition.h"
#include "core/baccarat/rules.h"
#include "core/math/fraction.h"

namespace oddswright::baccarat {

// A net result of `win` for every `stake` staked: 19:20 is even money less 5%, and -1:2 loses half.
struct Odds {
  int win = 1;
  int stake = 1;
  bool quoted_for = false;  // The felt counts the stake in, and writes 24:1 as "25 for 1".

  Fraction net() const { return Ratio(win, stake); }

  friend bool operator==(const Odds&, const Odds&) = default;
};

inline constexpr Odds kPush = {0, 1};
inline constexpr Odds kLose = {-1, 1};
inline constexpr int kMaxOdds = 1'000'000;

// OK if both numbers are 1 to kMaxOdds. Errors name "win" or "stake".
absl::Status CheckWinningOdds(Odds odds);

struct PayLine {
  std::string name;
  Condition when;
  Odds pays;  // Winning odds, kPush, or a loss of the stake or part of it.

  // If set, the line pays this share of the meter, from which Bet::Create works out `pays`.
  std::optional<Fraction> meter_share;

  bool wins_fixed_odds() const { return pays.win > 0 && !meter_share; }
};

struct BetTerms {
  std::optional<Condition> offered;  // The hands on which the bet is placed, if not all.
  std::optional<Fraction> meter;     // In stakes.
};

// An ordered list of pay lines. The first whose condition holds settles the bet; if none does, the
// stake is lost.
//
// A bet that is offered only on some hands starts with a line of its own making, which takes the
// other hands and nets nothing. So whatever sums Net() over hands is right for it per hand dealt,
// and only figures per bet placed need Offered() or BetSheet::Placed().
class Bet {
 public:
  static constexpr int64_t kMaxUnit = 1'000'000'000;

  // The conditions and card tests within its lines' own conditions.
  static constexpr int kMaxInnerParts = 300;

  // Errors name "lines" or "meter".
  static absl::StatusOr<Bet> Create(std::string name, std::vector<PayLine> lines,
                                    BetTerms terms = {});

  Bet Named(std::string name) const;

  // The same bet with other odds on its winning lines, which must now all pay alike.
  absl::StatusOr<Bet> Paying(Odds odds) const;

  const std::string& name() const { return name_; }
  const std::vector<PayLine>& lines() const { return lines_; }
  const BetTerms& terms() const { return terms_; }

  // The lines that it was given, which are those of lines() from first_line() on.
  std::vector<PayLine> given_lines() const { return {lines_.begin() + first_line(), lines_.end()}; }
  int first_line() const { return terms_.offered ? 1 : 0; }

  // Whether the bet is placed on the hands that this line settles.
  bool Offered(int line) const { return line >= first_line(); }

  // What must be known of the cards to settle it.
  Detail detail() const { return detail_; }

  // Whether it uses `among`. If so, an Outcome is not enough to settle it.
  bool reads_cards() const { return reads_cards_; }

  // The index of the line that settles the hand, or no_line().
  int LineOf(const Outcome& outcome, const HeldCards* held = nullptr) const;
  int LineOf(const HeldCards& held) const { return LineOf(held.outcome(), &held); }
  int no_line() const { return static_cast<int>(lines_.size()); }

  // The least stake on which every line pays a whole number: 20 for banker.
  int64_t unit() const { return unit_; }

  // The net result of staking unit(), by line (no_line() included) or by hand.
  int64_t Net(int line) const;
  int64_t Settle(const Outcome& outcome) const { return Net(LineOf(outcome)); }
  int64_t Settle(const HeldCards& held) const { return Net(LineOf(held)); }

 private:
  Bet() = default;

  std::string name_;
  std::vector<PayLine> lines_;
  BetTerms terms_;
  Detail detail_ = Detail::kValue;
  bool reads_cards_ = false;
  int64_t unit_ = 1;
};

// The index of the line that has this name, in any letter case; or this number, from 1; or that
// alone has it in its name.
absl::StatusOr<int> FindLine(std::span<const PayLine> lines, std::string_view name);

}  // namespace oddswright::baccarat
