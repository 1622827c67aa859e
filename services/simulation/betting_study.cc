#include "services/simulation/betting_study.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/odds/pricer.h"
#include "core/betting/session_experiment.h"
#include "core/betting/session_figures.h"
#include "services/convert/baccarat_dealing.h"
#include "services/convert/betting.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

using betting::Ending;
using betting::Money;
using betting::SessionFigures;

constexpr std::array kPercentiles = {1, 5, 10, 25, 50, 75, 90, 95, 99};
constexpr int kMostBars = 30;
constexpr int kMostTracedHands = 5000;
constexpr uint64_t kDefaultHandsInAll = 100'000'000;

const Estimate& ChanceOf(Ending ending, const SessionFigures& figures) {
  return figures.endings[static_cast<size_t>(ending)];
}

class BettingStudy : public StudyOf<v1::BettingResult, v1::BettingTrace> {
 public:
  // The sheets are those of the plan's bets, on a fresh shoe.
  BettingStudy(v1::BettingExperiment rules, baccarat::Procedure procedure, betting::Plan plan,
               std::array<baccarat::BetSheet, 2> sheets)
      : rules_(std::move(rules)),
        sessions_(std::move(procedure), std::move(plan)),
        sheets_(std::move(sheets)) {}

  const Experiment& experiment() const override { return sessions_; }

  uint64_t DefaultTrials() const override {
    const uint64_t hands = std::max(plan().hands(), betting::kDefaultHands);
    return std::clamp<uint64_t>(kDefaultHandsInAll / hands, 1, sessions_.layout().MaxTrials());
  }

  std::vector<Headline> Headlines(const Tally& tally) const override {
    const SessionFigures figures = Read(tally);
    return {{"loss-per-unit-staked", figures.loss_per_unit_staked.value_or(Estimate{})},
            {"mean-profit", figures.profit},
            {"chance-ahead", figures.ahead},
            {"chance-of-ruin", ChanceOf(Ending::kRuin, figures)}};
  }

  v1::BettingResult Report(const Tally& tally, uint64_t /*seed*/) const override {
    const betting::SessionTally& slots = sessions_.tally();
    const SessionFigures figures = Read(tally);
    v1::BettingResult result;
    *result.mutable_experiment() = rules_;
    if (figures.loss_per_unit_staked) {
      *result.mutable_loss_per_unit_staked() = ToProto(*figures.loss_per_unit_staked);
      result.set_house_edge(figures.house_edge);
    }
    WriteChances(figures, result);
    *result.mutable_profit() =
        Spread(figures.profit, figures.profit_deviation, slots.profits(), tally);
    *result.mutable_drawdown() =
        Spread(figures.drawdown, figures.drawdown_deviation, slots.drawdowns(), tally);
    *result.mutable_staked() = ToProto(figures.staked);
    *result.mutable_hands() = ToProto(figures.hands);
    *result.mutable_bets() = ToProto(figures.bets);
    if (tally.trials() == 0) return result;
    *result.mutable_highest_profit() = RecordToProto(tally[slots.greatest_profit()], 1);
    *result.mutable_lowest_profit() = RecordToProto(tally[slots.greatest_loss()], -1);
    *result.mutable_worst_drawdown() = RecordToProto(tally[slots.deepest_drawdown()], 1);
    return result;
  }

  v1::BettingTrace Replay(uint64_t seed, uint64_t trial) const override {
    v1::BettingTrace trace;
    *trace.mutable_experiment() = rules_;
    const auto add_step = [&](uint32_t shoe, const baccarat::DealtHand& hand,
                              const betting::Wager& wager, const betting::Session& so_far) {
      if (trace.steps_size() == kMostTracedHands) return;
      v1::BettingTrace::Step& step = *trace.add_steps();
      step.set_shoe(static_cast<int>(shoe));
      *step.mutable_hand() = ToProto(hand);
      *step.mutable_balance() = Amount(plan().amounts().bankroll + so_far.totals().profit);
      if (!wager.side) return;
      step.set_bet(plan().bet(*wager.side).name());
      *step.mutable_stake() = Amount(wager.stake);
      *step.mutable_net() = Amount(wager.net);
    };
    const betting::Session session = sessions_.Replay(seed, trial, add_step);
    trace.set_hands(session.totals().hands);
    trace.set_bets(session.totals().bets);
    *trace.mutable_staked() = Amount(session.totals().staked());
    *trace.mutable_profit() = Amount(session.totals().profit);
    *trace.mutable_drawdown() = Amount(session.totals().drawdown);
    trace.set_ending(ToProto(*session.ending()));
    return trace;
  }

 private:
  const betting::Plan& plan() const { return sessions_.plan(); }

  SessionFigures Read(const Tally& tally) const { return ReadFigures(sessions_, sheets_, tally); }

  v1::ExactNumber Amount(Money ticks) const { return ToProto(plan().InCurrency(ticks)); }

  v1::SessionRecord RecordToProto(const Record& record, int sign) const {
    v1::SessionRecord proto;
    *proto.mutable_amount() = ToProto(Fraction(plan().InCurrency(record.value) * sign));
    proto.set_trial(record.trial);
    return proto;
  }

  void WriteChances(const SessionFigures& figures, v1::BettingResult& result) const {
    *result.mutable_chance_ahead() = ToProto(figures.ahead);
    *result.mutable_chance_behind() = ToProto(figures.behind);
    *result.mutable_chance_of_ruin() = ToProto(ChanceOf(Ending::kRuin, figures));
    std::vector<Ending> endings = {Ending::kAllHands, Ending::kRuin};
    if (plan().amounts().stop_loss) endings.push_back(Ending::kStopLoss);
    if (plan().amounts().stop_win) endings.push_back(Ending::kStopWin);
    for (const Ending ending : endings) {
      v1::BettingResult::Ending& proto = *result.add_endings();
      proto.set_ending(ToProto(ending));
      *proto.mutable_chance() = ToProto(ChanceOf(ending, figures));
    }
  }

  v1::MoneyDistribution Spread(const Estimate& mean, double deviation,
                               const betting::SessionTally::Histogram& histogram,
                               const Tally& tally) const {
    const Fraction hundredth = plan().InCurrency(plan().amounts().unit) / betting::kHundredths;
    const auto amount = [&](int64_t hundredths) { return NearestDouble(hundredth * hundredths); };
    v1::MoneyDistribution proto;
    *proto.mutable_mean() = ToProto(mean);
    proto.set_standard_deviation(deviation);
    if (tally.trials() == 0) return proto;
    for (const int percent : kPercentiles) {
      v1::MoneyDistribution::Percentile& percentile = *proto.add_percentiles();
      percentile.set_percent(percent);
      percentile.set_amount(amount(histogram.bins.Quantile(tally[histogram.slot], percent)));
    }
    for (const betting::Bar& counted : histogram.bins.Bars(tally[histogram.slot], kMostBars)) {
      v1::MoneyDistribution::Bar& bar = *proto.add_bars();
      bar.set_low(amount(counted.low));
      bar.set_high(amount(counted.high));
      bar.set_count(static_cast<uint64_t>(counted.count));
    }
    return proto;
  }

  v1::BettingExperiment rules_;
  betting::SessionExperiment sessions_;
  std::array<baccarat::BetSheet, 2> sheets_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<StudyOf<v1::BettingResult, v1::BettingTrace>>> Prepare(
    v1::BettingExperiment& experiment, const CallContext& context) {
  ASSIGN_OR_RETURN(baccarat::Procedure procedure, ResolveProcedure(experiment, context.limits));
  ASSIGN_OR_RETURN(betting::Plan plan, ResolvePlan(experiment, context.limits));
  const auto sheet = [&](std::string_view field,
                         const baccarat::Bet& bet) -> absl::StatusOr<baccarat::BetSheet> {
    absl::StatusOr<baccarat::BetSheet> priced = PriceBet(bet, procedure.FreshShoe());
    if (priced.ok()) priced = PlacedSheet(bet, *priced);
    if (!absl::IsInvalidArgument(priced.status())) return priced;
    return InvalidField(experiment.has_side_choice() ? field : "fixed_bet",
                        ProblemOf(priced.status()));
  };
  ASSIGN_OR_RETURN(baccarat::BetSheet banker, sheet("side_choice.banker_bet", plan.bets()[0]));
  ASSIGN_OR_RETURN(baccarat::BetSheet player, sheet("side_choice.player_bet", plan.bets()[1]));
  return std::make_unique<BettingStudy>(experiment, std::move(procedure), std::move(plan),
                                        std::array{std::move(banker), std::move(player)});
}

}  // namespace oddswright::services
