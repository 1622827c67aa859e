#include "services/convert/betting.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/roadmap.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

using betting::PlanOptions;
using betting::Side;
using betting::SideRule;

constexpr int kMaxSequence = 10'000;

// The core's enums list the same values in the same order, less the unspecified one.
static_assert(static_cast<int>(betting::StakingSystem::kOneThreeTwoSix) + 1 ==
              v1::StakingSystem_MAX);
static_assert(betting::kEndings == v1::SessionEnding_MAX);

// An absent bet leaves `bet` at its default.
absl::Status ResolveBet(std::string_view field, bool given, v1::BaccaratBet& proto,
                        const Limits& limits, baccarat::Bet& bet) {
  if (given) {
    ASSIGN_OR_RETURN(bet, Within(field, BetFromProto(proto, limits)));
  }
  proto = ToProto(bet);
  return absl::OkStatus();
}

absl::StatusOr<SideRule> RuleFromProto(const v1::SideChoice::Sequence& proto) {
  if (proto.sides().empty()) return InvalidField("sides", "there are none; give at least one");
  RETURN_IF_ERROR(CheckLimit("sides", proto.sides_size(), kMaxSequence, "sides"));
  std::vector<Side> sides;
  for (const int side : proto.sides()) {
    if (side != v1::WINNER_BANKER && side != v1::WINNER_PLAYER) {
      return InvalidField(Element("sides", sides.size()),
                          fmt::format("{} is not a side; it must be banker or player",
                                      side == v1::WINNER_TIE ? "a tie" : std::to_string(side)));
    }
    sides.push_back(side == v1::WINNER_BANKER ? Side::kBanker : Side::kPlayer);
  }
  return SideRule{.sequence = sides};
}

absl::StatusOr<SideRule> ResolveRule(v1::SideChoice::Pattern& proto) {
  SideRule rule{.kind = SideRule::Kind::kPattern};
  ASSIGN_OR_RETURN(rule.pattern, Within("pattern", PatternFromProto(proto.pattern())));
  ASSIGN_OR_RETURN(rule.minimums, Within("minimums", FromProto(proto.minimums())));
  *proto.mutable_minimums() = ToProto(rule.minimums);
  return rule;
}

absl::StatusOr<SideRule> ResolveRule(v1::SideChoice& proto) {
  if (proto.has_sequence()) return Within("sequence", RuleFromProto(proto.sequence()));
  if (proto.has_pattern()) return Within("pattern", ResolveRule(*proto.mutable_pattern()));
  if (!proto.has_last_result()) {
    return InvalidField("", "no way to pick a side is set; set last_result, sequence or pattern");
  }
  switch (proto.last_result()) {
    case v1::SideChoice::LAST_RESULT_FOLLOW:
      return SideRule{.kind = SideRule::Kind::kFollowLast};
    case v1::SideChoice::LAST_RESULT_OPPOSE:
      return SideRule{.kind = SideRule::Kind::kOpposeLast};
    default:
      return InvalidField("last_result",
                          fmt::format("{} is not a way to play it; it must be follow or oppose",
                                      static_cast<int>(proto.last_result())));
  }
}

absl::Status ResolveChoice(v1::SideChoice& proto, const Limits& limits, PlanOptions& options) {
  ASSIGN_OR_RETURN(options.sides, ResolveRule(proto));
  const bool has_banker = proto.has_banker_bet();
  const bool has_player = proto.has_player_bet();
  auto& [banker, player] = options.bets;
  RETURN_IF_ERROR(
      ResolveBet("banker_bet", has_banker, *proto.mutable_banker_bet(), limits, banker));
  return ResolveBet("player_bet", has_player, *proto.mutable_player_bet(), limits, player);
}

absl::Status ResolveSelection(v1::BettingExperiment& proto, const Limits& limits,
                              PlanOptions& options) {
  if (proto.has_side_choice()) {
    return Within("side_choice", ResolveChoice(*proto.mutable_side_choice(), limits, options));
  }
  const bool given = proto.has_fixed_bet();
  RETURN_IF_ERROR(
      ResolveBet("fixed_bet", given, *proto.mutable_fixed_bet(), limits, options.bets[0]));
  options.bets[1] = options.bets[0];
  return absl::OkStatus();
}

absl::Status ReadAmounts(const v1::BettingExperiment& proto, PlanOptions& options) {
  absl::Status status;
  const auto read = [&](std::string_view field, bool given,
                        const std::string& text) -> std::optional<Fraction> {
    if (!given) return std::nullopt;
    const absl::StatusOr<Fraction> amount = AmountFromProto(field, text);
    status.Update(amount.status());
    return amount.value_or(Fraction());
  };
  options.unit = read("unit", proto.has_unit(), proto.unit());
  options.table_minimum = read("table_minimum", proto.has_table_minimum(), proto.table_minimum());
  options.table_maximum = read("table_maximum", proto.has_table_maximum(), proto.table_maximum());
  options.bankroll = read("bankroll", proto.has_bankroll(), proto.bankroll());
  options.stop_loss = read("stop_loss", proto.has_stop_loss(), proto.stop_loss());
  options.stop_win = read("stop_win", proto.has_stop_win(), proto.stop_win());
  return status;
}

void WriteAmounts(const betting::Plan& plan, v1::BettingExperiment& proto) {
  const auto text = [&](betting::Money ticks) {
    return betting::AmountText(plan.InCurrency(ticks));
  };
  const betting::Plan::Amounts& amounts = plan.amounts();
  proto.set_unit(text(amounts.unit));
  proto.set_table_minimum(text(amounts.table_minimum));
  proto.set_table_maximum(text(amounts.table_maximum));
  proto.set_bankroll(text(amounts.bankroll));
  if (amounts.stop_loss) proto.set_stop_loss(text(*amounts.stop_loss));
  if (amounts.stop_win) proto.set_stop_win(text(*amounts.stop_win));
}

}  // namespace

absl::StatusOr<betting::Plan> ResolvePlan(v1::BettingExperiment& experiment, const Limits& limits) {
  if (!experiment.has_hands()) experiment.set_hands(betting::kDefaultHands);
  RETURN_IF_ERROR(CheckRange("hands", experiment.hands(), 1, limits.session_hands));
  if (experiment.staking() == v1::STAKING_SYSTEM_UNSPECIFIED) {
    experiment.set_staking(v1::STAKING_SYSTEM_FLAT);
  }
  const int staking = experiment.staking();
  RETURN_IF_ERROR(CheckRange("staking", staking, 1, int{v1::StakingSystem_MAX}));

  PlanOptions options{.hands = experiment.hands(),
                      .staking = static_cast<betting::StakingSystem>(staking - 1)};
  RETURN_IF_ERROR(ResolveSelection(experiment, limits, options));
  RETURN_IF_ERROR(ReadAmounts(experiment, options));
  ASSIGN_OR_RETURN(betting::Plan plan, betting::Plan::Create(options));
  WriteAmounts(plan, experiment);
  return plan;
}

v1::SessionEnding ToProto(betting::Ending ending) {
  return static_cast<v1::SessionEnding>(static_cast<int>(ending) + 1);
}

}  // namespace oddswright::services
