#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/math/amount.h"
#include "core/risk/layout.h"
#include "core/risk/rebate.h"
#include "core/risk/ruin.h"
#include "core/risk/total.h"
#include "oddswright/v1/baccarat_risk.pb.h"
#include "services/convert/baccarat.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/values.h"
#include "services/handler/handlers.h"

namespace oddswright::services {
namespace {

using RiskRequest = v1::CalculateBaccaratRiskRequest;
using RiskResponse = v1::CalculateBaccaratRiskResponse;

constexpr int64_t kDefaultRiskHands = 10'000;
constexpr int kMaxRiskLevels = 20;

// Nearer to 0 or 1, a chance's rounding would begin to matter.
constexpr double kLeastRiskLevel = 0.000001;

// What is asked beyond one hand.
struct RiskQuestions {
  std::optional<int64_t> hands;
  std::vector<double> levels = {0.001, 0.01, 0.5};
  double risk_of_ruin = 0.01;
  std::optional<Fraction> bankroll;
  std::optional<Fraction> rebate;
};

absl::StatusOr<RiskQuestions> ReadRiskQuestions(const RiskRequest& request) {
  RiskQuestions asked;
  if (request.has_hands()) {
    RETURN_IF_ERROR(CheckRange("hands", request.hands(), 1, risk::kMaxHands));
    asked.hands = request.hands();
  } else if (request.rebate().empty() || !request.bankroll().empty() ||
             !request.quantiles().empty() || request.has_risk_of_ruin()) {
    asked.hands = kDefaultRiskHands;
  }
  RETURN_IF_ERROR(CheckLimit("quantiles", request.quantiles_size(), kMaxRiskLevels, "levels"));
  if (!request.quantiles().empty()) {
    asked.levels.assign(request.quantiles().begin(), request.quantiles().end());
  }
  for (size_t i = 0; i < asked.levels.size(); ++i) {
    RETURN_IF_ERROR(
        CheckBetween(Element("quantiles", i), asked.levels[i], kLeastRiskLevel, 0.999999));
  }
  if (request.has_risk_of_ruin()) asked.risk_of_ruin = request.risk_of_ruin();
  RETURN_IF_ERROR(CheckBetween("risk_of_ruin", asked.risk_of_ruin, kLeastRiskLevel, 0.5));
  if (!request.bankroll().empty()) {
    ASSIGN_OR_RETURN(asked.bankroll, AmountFromProto("bankroll", request.bankroll()));
    RETURN_IF_ERROR(CheckAmount("bankroll", *asked.bankroll, 0, 1e18));
  }
  if (request.rebate().empty()) return asked;
  ASSIGN_OR_RETURN(asked.rebate, ShareFromProto("rebate", request.rebate()));
  if (*asked.rebate > 0 && *asked.rebate <= Ratio(3, 4)) return asked;
  return InvalidField("rebate",
                      fmt::format("{:g}% is out of range; it must be more than 0, and at most 75%",
                                  100 * NearestDouble(*asked.rebate)));
}

absl::StatusOr<risk::Layout> ReadLayout(const RiskRequest& request, const baccarat::Shoe& shoe,
                                        const CallContext& context) {
  auto protos = request.bets();
  if (protos.empty()) protos.Add()->set_name("banker");
  ASSIGN_OR_RETURN(std::vector<baccarat::Bet> bets, BetsFromProto(protos, context.limits));
  RETURN_IF_ERROR(CheckLimit("stakes", request.stakes_size(), risk::Layout::kMaxBets, "stakes"));
  std::vector<Fraction> stakes(request.stakes().empty() ? bets.size() : request.stakes_size(), 1);
  for (int i = 0; i < request.stakes_size(); ++i) {
    ASSIGN_OR_RETURN(stakes[i], AmountFromProto(Element("stakes", i), request.stakes(i)));
  }
  return risk::Layout::Create(std::move(bets), std::move(stakes), shoe, context.stop);
}

RiskResponse::Result RiskResult(const Fraction& mean, const Fraction& variance) {
  RiskResponse::Result proto;
  *proto.mutable_mean() = ToProto(mean);
  *proto.mutable_variance() = ToProto(variance);
  proto.set_standard_deviation(std::sqrt(NearestDouble(variance)));
  return proto;
}

double InMoney(double steps, const Fraction& unit) { return NearestDouble(Fraction(steps) * unit); }

RiskResponse::Bounds BoundsToProto(const risk::Bounds& bounds, const Fraction& unit = 1) {
  RiskResponse::Bounds proto;
  proto.set_low(InMoney(bounds.low, unit));
  proto.set_high(InMoney(bounds.high, unit));
  return proto;
}

// The house's result on one hand.
struct HandMoments {
  Fraction mean;
  Fraction variance;
};

absl::StatusOr<HandMoments> WriteStakes(const risk::Layout& layout, const std::stop_token& stop,
                                        RiskResponse& response) {
  HandMoments hand;
  Fraction all_lost;
  for (size_t i = 0; i < layout.bets().size(); ++i) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    const baccarat::Bet& bet = layout.bets()[i];
    ASSIGN_OR_RETURN(const baccarat::BetSheet placed,
                     Within(Element("bets", i), PlacedSheet(bet, layout.Sheet(i))));
    *response.add_bets() = ToProto(bet);
    RiskResponse::Stake& stake = *response.add_stakes();
    stake.set_name(bet.name());
    *stake.mutable_amount() = ToProto(layout.stake(i));
    *stake.mutable_house_edge() = ToProto(placed.HouseEdge());
    const Fraction mean = layout.Mean(i);
    for (size_t other = 0; other < layout.bets().size(); ++other) {
      const Fraction covariance = layout.Covariance(i, other);
      *stake.add_covariances() = ToProto(covariance);
      if (other == i) *stake.mutable_hand() = RiskResult(mean, covariance);
      hand.variance += covariance;
    }
    const Fraction lost = layout.StakeLost(i);
    if (lost > 0) *stake.mutable_break_even_commission() = ToProto(Fraction(mean / lost));
    hand.mean += mean;
    all_lost += lost;
  }
  *response.mutable_hand() = RiskResult(hand.mean, hand.variance);
  *response.mutable_worst_hand() = ToProto(Fraction(layout.steps().front().size * layout.unit()));
  if (all_lost > 0) {
    *response.mutable_break_even_commission() = ToProto(Fraction(hand.mean / all_lost));
  }
  return hand;
}

RiskResponse::Play DescribePlay(const risk::Layout& layout, const HandMoments& hand,
                                const RiskQuestions& asked, const std::stop_token& stop) {
  const int64_t hands = *asked.hands;
  RiskResponse::Play proto;
  proto.set_hands(hands);
  *proto.mutable_result() = RiskResult(hand.mean * hands, hand.variance * hands);
  const risk::Total total(layout.steps(), hands, stop);
  *proto.mutable_chance_behind() = BoundsToProto(total.ChanceBehind());
  for (const double level : asked.levels) {
    RiskResponse::Quantile& quantile = *proto.add_quantiles();
    quantile.set_level(level);
    *quantile.mutable_value() = BoundsToProto(total.Quantile(level), layout.unit());
  }
  proto.set_risk_of_ruin(asked.risk_of_ruin);
  const risk::Bounds bankroll = risk::Bankroll(layout.steps(), hands, asked.risk_of_ruin, stop);
  *proto.mutable_bankroll() = BoundsToProto(bankroll, layout.unit());
  if (layout.steps().front().size >= 0 || (hand.mean > 0 && risk::Mean(layout.steps()) > 0)) {
    risk::Bounds for_ever = risk::BankrollForEver(layout.steps(), asked.risk_of_ruin);
    for_ever.low = std::max(for_ever.low, bankroll.low);
    *proto.mutable_bankroll_for_ever() = BoundsToProto(for_ever, layout.unit());
  }
  return proto;
}

absl::StatusOr<RiskResponse::Rebate> DescribeRebate(const risk::Layout& layout,
                                                    const HandMoments& hand, const Fraction& share,
                                                    const std::stop_token& stop) {
  if (hand.mean <= 0) {
    return InvalidField("", "the house has no edge on these stakes, so a bettor would never quit");
  }
  ASSIGN_OR_RETURN(const risk::Rebate rebate,
                   risk::AnalyzeRebate(layout.steps(), NearestDouble(share), stop));
  RiskResponse::Rebate proto;
  *proto.mutable_share() = ToProto(share);
  proto.set_gain(InMoney(rebate.gain, layout.unit()));
  if (rebate.plays_on) {
    proto.set_plays_on_from(InMoney(rebate.plays_on->low, layout.unit()));
    proto.set_plays_on_to(InMoney(rebate.plays_on->high, layout.unit()));
  }
  proto.set_least_hands(rebate.least_hands);
  proto.set_least_fixed_hands(rebate.least_fixed_hands);
  return proto;
}

// The bankroll that stakes need is in proportion to them.
void WriteHighestStakes(const Fraction& bankroll, RiskResponse& response) {
  *response.mutable_bankroll() = ToProto(bankroll);
  const double needed = response.play().bankroll().high();
  if (needed == 0) return;
  for (RiskResponse::Stake& stake : *response.mutable_stakes()) {
    stake.set_highest_amount(stake.amount().value() * NearestDouble(bankroll) / needed);
  }
}

}  // namespace

absl::StatusOr<RiskResponse> CalculateBaccaratRisk(const RiskRequest& request,
                                                   const CallContext& context) {
  const auto decks = request.has_decks() ? std::optional(request.decks()) : std::nullopt;
  ASSIGN_OR_RETURN(const baccarat::Shoe shoe, ShoeFromDecks(decks, context.limits));
  ASSIGN_OR_RETURN(const RiskQuestions asked, ReadRiskQuestions(request));
  ASSIGN_OR_RETURN(const risk::Layout layout, ReadLayout(request, shoe, context));

  RiskResponse response;
  response.set_decks(shoe.size() / baccarat::kDeckCards);
  ASSIGN_OR_RETURN(const HandMoments hand, WriteStakes(layout, context.stop, response));
  if (asked.rebate) {
    ASSIGN_OR_RETURN(*response.mutable_rebate(),
                     Within("rebate", DescribeRebate(layout, hand, *asked.rebate, context.stop)));
  }
  if (asked.hands) *response.mutable_play() = DescribePlay(layout, hand, asked, context.stop);
  RETURN_IF_ERROR(CheckNotStopped(context.stop));
  if (asked.bankroll) WriteHighestStakes(*asked.bankroll, response);
  return response;
}

}  // namespace oddswright::services
