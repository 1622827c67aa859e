#include "services/convert/bingo_simulation.h"

#include <optional>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/calls.h"
#include "core/bingo/programme/call_prizes.h"
#include "core/bingo/simulation/game.h"
#include "services/convert/bingo.h"
#include "services/convert/repeated.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

using bingo::SimulatedRoom;

constexpr int kDefaultCards = 50;

absl::StatusOr<BingoPlan> PlanFreshCards(v1::BingoExperiment& experiment,
                                         const bingo::Pattern& pattern, const Limits& limits) {
  if (!experiment.calls().empty()) {
    return InvalidField("calls",
                        "a game can go on from these only with given cards; give them too");
  }
  if (experiment.include_standings()) {
    return InvalidField("include_standings",
                        "random cards change every game; only given cards have these");
  }
  if (!experiment.has_cards()) experiment.set_cards(kDefaultCards);
  RETURN_IF_ERROR(CheckRange("cards", experiment.cards(), 1, limits.simulated_cards));
  std::optional<int> my_cards;
  if (experiment.has_my_cards()) my_cards = experiment.my_cards();
  ASSIGN_OR_RETURN(SimulatedRoom room,
                   SimulatedRoom::OfFreshCards(pattern, experiment.cards(), my_cards,
                                               experiment.single_tickets()));
  return BingoPlan{std::move(room)};
}

absl::StatusOr<BingoPlan> PlanGivenCards(const v1::BingoExperiment& experiment,
                                         const bingo::Pattern& pattern, const Limits& limits) {
  if (experiment.has_my_cards()) {
    return InvalidField("my_cards", "this is for random cards; name the owners of given cards");
  }
  if (experiment.single_tickets()) {
    return InvalidField("single_tickets",
                        "this is for random tickets; given ones play as they are");
  }
  ASSIGN_OR_RETURN(BingoCardSet set,
                   Within("given_cards", FromProto(experiment.given_cards(), pattern.format(),
                                                   limits.simulated_cards)));
  RETURN_IF_ERROR(Within("given_cards", CheckCardsCanPlay(set.cards, pattern)));
  ASSIGN_OR_RETURN(SimulatedRoom room,
                   SimulatedRoom::OfGivenCards(pattern, std::move(set.cards), set.owners,
                                               SpanOf(experiment.calls())));
  return BingoPlan{std::move(room),
                   {.ids = std::move(set.ids), .standings = experiment.include_standings()}};
}

v1::BingoSpread SpreadToProto(const bingo::Spread& spread, std::span<const std::string> ids) {
  v1::BingoSpread proto;
  proto.set_mean(spread.mean);
  proto.set_lowest(spread.lowest);
  proto.set_lowest_card(ids[spread.lowest_card]);
  proto.set_highest(spread.highest);
  proto.set_highest_card(ids[spread.highest_card]);
  proto.set_observed_variance(spread.observed_variance);
  proto.set_noise_variance(spread.noise_variance);
  *proto.mutable_real_variance() = ToProto(spread.real_variance);
  *proto.mutable_real_standard_deviation() = ToProto(spread.real_deviation);
  if (spread.p_value) proto.set_p_value(*spread.p_value);
  return proto;
}

v1::BingoFairness::Verdict VerdictToProto(bingo::FairnessVerdict verdict) {
  switch (verdict) {
    case bingo::FairnessVerdict::kTooFewGames:
      return v1::BingoFairness::VERDICT_TOO_FEW_GAMES;
    case bingo::FairnessVerdict::kNoDifferenceFound:
      return v1::BingoFairness::VERDICT_NO_DIFFERENCE_FOUND;
    case bingo::FairnessVerdict::kUnequal:
      return v1::BingoFairness::VERDICT_UNEQUAL;
  }
  return v1::BingoFairness::VERDICT_UNSPECIFIED;
}

}  // namespace

absl::StatusOr<BingoPlan> Resolve(v1::BingoExperiment& experiment, const Limits& limits) {
  ASSIGN_OR_RETURN(const bingo::Format format, Within("format", FromProto(experiment.format())));
  ASSIGN_OR_RETURN(const bingo::Pattern pattern,
                   Within("pattern", FromProto(experiment.pattern(), format, limits)));
  ASSIGN_OR_RETURN(BingoPlan plan, experiment.has_given_cards()
                                       ? PlanGivenCards(experiment, pattern, limits)
                                       : PlanFreshCards(experiment, pattern, limits));
  ASSIGN_OR_RETURN(plan.report.prizes,
                   PrizesFromProto(experiment.prizes(), experiment.card_price(), pattern));

  *experiment.mutable_format() = ToProto(format);
  *experiment.mutable_pattern() = ToProto(pattern);
  if (const std::optional<bingo::Programme>& programme = plan.report.prizes) {
    experiment.clear_prizes();
    for (const bingo::Prize& prize : programme->prizes()) *experiment.add_prizes() = ToProto(prize);
    if (programme->price()) experiment.set_card_price(programme->price()->get_str());
  }
  return plan;
}

v1::BingoStanding ToProto(const bingo::Standing& standing) {
  v1::BingoStanding proto;
  proto.set_wins(standing.wins);
  *proto.mutable_win_rate() = ToProto(standing.win_rate);
  *proto.mutable_sole_win_rate() = ToProto(standing.sole_win_rate);
  *proto.mutable_prize_share() = ToProto(standing.prize_share);
  if (standing.mean_winning_call) {
    *proto.mutable_mean_winning_call() = ToProto(*standing.mean_winning_call);
  }
  return proto;
}

v1::BingoFairness ToProto(const bingo::Fairness& fairness, std::span<const std::string> ids) {
  v1::BingoFairness proto;
  proto.set_verdict(VerdictToProto(fairness.verdict));
  *proto.mutable_win_rate() = SpreadToProto(fairness.win_rate, ids);
  *proto.mutable_prize_share() = SpreadToProto(fairness.prize_share, ids);
  if (fairness.mean_winning_call) {
    *proto.mutable_mean_winning_call() = SpreadToProto(*fairness.mean_winning_call, ids);
  }
  return proto;
}

v1::BingoResult::Payout PayoutToProto(const bingo::Programme& programme, int cards,
                                      std::span<const Int128> winning_calls,
                                      const bingo::Expectations& exact) {
  const bingo::Paytable paytable(programme, cards);
  v1::BingoResult::Payout proto;
  for (const bingo::Prize& prize : programme.prizes()) {
    const int index = proto.prizes_size();
    const Estimate chance = PrizeChance(prize, winning_calls, exact.by_call);
    v1::BingoResult::PrizeRate& rate = *proto.add_prizes();
    *rate.mutable_prize() = ToProto(prize);
    *rate.mutable_chance() = ToProto(chance);
    *rate.mutable_expected_payout() = ToProto(paytable.Cost(index, chance));
  }
  const Estimate payout = MeanPayout(paytable, winning_calls, exact.by_call);
  *proto.mutable_expected_payout() = ToProto(payout);
  if (programme.price()) {
    proto.set_card_price(programme.price()->get_str());
    *proto.mutable_return_to_player() = ToProto(bingo::ReturnToPlayer(payout, paytable.sales()));
  }
  return proto;
}

v1::BingoTrace GameToProto(const bingo::Pattern& pattern, std::span<const bingo::Card> cards,
                           std::span<const int> balls) {
  const bingo::Outcome outcome = PlayGame(pattern, cards, balls);
  v1::BingoTrace proto;
  *proto.mutable_format() = ToProto(pattern.format());
  *proto.mutable_pattern() = ToProto(pattern);
  for (const bingo::Card& card : cards) {
    AppendCard(card, pattern.format(), *proto.mutable_cards());
    proto.add_finishing_calls(FinishingCall(pattern, card, balls).value());
  }
  proto.mutable_cards()->set_rows_unknown(!cards.front().rows_known());
  proto.mutable_balls()->Add(balls.begin(), balls.end());
  proto.set_winning_call(outcome.call);
  for (const int card : outcome.winners) {
    v1::BingoTrace::Winner& winner = *proto.add_winners();
    winner.set_card(card);
    for (const int shape : CompleteShapes(pattern, cards[card], balls.first(outcome.call))) {
      winner.add_shapes(shape);
    }
  }
  return proto;
}

}  // namespace oddswright::services
