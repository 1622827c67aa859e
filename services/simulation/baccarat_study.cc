#include "services/simulation/baccarat_study.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/bet_names.h"
#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/simulation/shoe_experiment.h"
#include "core/baccarat/simulation/shoe_figures.h"
#include "core/stats/rare_prizes.h"
#include "services/convert/baccarat.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/baccarat_dealing.h"
#include "services/convert/repeated.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

using baccarat::BetSheet;
using baccarat::kWinners;
using baccarat::ShoeExperiment;

absl::StatusOr<baccarat::Strategy> StrategyFromProto(const v1::BaccaratExperiment& proto) {
  if (proto.has_perfect_play()) return baccarat::Strategy(baccarat::PerfectPlay{});
  if (!proto.has_count()) return baccarat::Strategy();
  const v1::BaccaratCount& count = proto.count();
  if (!count.has_trigger()) {
    return InvalidField("count.trigger", "it is missing; give the true count from which to bet");
  }
  ASSIGN_OR_RETURN(baccarat::Strategy strategy,
                   Within("count", baccarat::Count::Create(SpanOf(count.tags()), count.trigger())));
  return strategy;
}

v1::BaccaratStrategyResult StrategyToProto(const baccarat::StrategyFigures& figures) {
  v1::BaccaratStrategyResult proto;
  *proto.mutable_bet_rate() = ToProto(figures.bet_rate);
  if (figures.edge) *proto.mutable_edge() = ToProto(*figures.edge);
  *proto.mutable_units_per_shoe() = ToProto(figures.units_per_shoe);
  *proto.mutable_units_per_hundred_hands() = ToProto(figures.units_per_100_hands);
  if (figures.expected_edge) *proto.mutable_expected_edge() = ToProto(*figures.expected_edge);
  if (figures.expected_units_per_shoe) {
    *proto.mutable_expected_units_per_shoe() = ToProto(*figures.expected_units_per_shoe);
  }
  return proto;
}

class BaccaratStudy : public StudyOf<v1::BaccaratResult, v1::BaccaratTrace> {
 public:
  // There is a sheet, on a fresh shoe and per bet placed, for each of the experiment's all_bets().
  BaccaratStudy(v1::BaccaratExperiment rules, std::unique_ptr<ShoeExperiment> shoes,
                std::vector<BetSheet> sheets)
      : rules_(std::move(rules)), shoes_(std::move(shoes)), sheets_(std::move(sheets)) {}

  const Experiment& experiment() const override { return *shoes_; }

  uint64_t DefaultTrials() const override {
    const bool plain = shoes_->bets().size() <= kWinners && !shoes_->has_strategy();
    uint64_t trials = plain ? 5'000'000 : 2'000'000;
    if (rules_.exact_edges()) trials = std::max<uint64_t>(200 / sheets_.size(), 1) * 10'000;
    if (!shoes_->fits_kernel() || shoes_->plays_perfectly()) {
      trials = std::max<uint64_t>(40 / shoes_->bets().size(), 1) * 1000;
    }
    if (shoes_->procedure().options().decks > baccarat::kDefaultDecks) trials /= 2;
    return std::min(trials, shoes_->layout().MaxTrials());
  }

  std::vector<Headline> Headlines(const Tally& tally) const override {
    std::vector<Headline> headlines;
    for (size_t bet = 0; bet < shoes_->strategy_slots().size(); ++bet) {
      const baccarat::StrategyFigures figures = Played(bet, tally);
      headlines.push_back({shoes_->bets()[bet].name() + "-units-per-shoe",
                           figures.expected_units_per_shoe.value_or(figures.units_per_shoe)});
    }
    for (size_t i = kWinners; rules_.exact_edges() && i < sheets_.size(); ++i) {
      const baccarat::FlatFigures flat = Flat(i, tally);
      Estimate effect = shoes_->cut_effects()->Effect(i, tally);
      if (!flat.cut_card_effect) effect = WithShortfall(effect, *flat.whole_shoes.shortfall);
      headlines.push_back({shoes_->all_bets()[i].name() + "-cut-card-effect", effect});
    }
    for (size_t i = kWinners; i < sheets_.size(); ++i) {
      headlines.push_back({shoes_->all_bets()[i].name() + "-return", Flat(i, tally).whole_shoes});
    }
    headlines.push_back({"hands-per-shoe", HandsPerShoe(tally)});
    return headlines;
  }

  v1::BaccaratResult Report(const Tally& tally, uint64_t /*seed*/) const override {
    v1::BaccaratResult result;
    *result.mutable_experiment() = rules_;
    result.set_hands(static_cast<uint64_t>(Hands(tally).x));
    *result.mutable_hands_per_shoe() = HistogramToProto(tally[shoes_->hands_slot()]);
    *result.mutable_hands_per_shoe()->mutable_mean() = ToProto(HandsPerShoe(tally));
    size_t i = 0;
    for (v1::BaccaratHandMean* share :
         {result.mutable_banker_wins(), result.mutable_player_wins(), result.mutable_ties()}) {
      *share = HandMean(i++, tally);
    }
    for (size_t bet = 0; bet < shoes_->bets().size(); ++bet) {
      v1::BaccaratBetResult& proto = *result.add_bets();
      proto.set_name(shoes_->bets()[bet].name());
      *proto.mutable_net_return() = HandMean(kWinners + bet, tally);
      if (rules_.include_first_hand_lines())
        *proto.mutable_first_hand_lines() = FirstHandLines(bet, tally);
      if (!shoes_->has_strategy()) continue;
      *proto.mutable_strategy() = StrategyToProto(Played(bet, tally));
    }
    return result;
  }

  v1::BaccaratTrace Replay(uint64_t seed, uint64_t trial) const override {
    const baccarat::WatchedShoe shoe = shoes_->Watch(seed, trial);
    v1::BaccaratTrace trace;
    *trace.mutable_experiment() = rules_;
    trace.set_cut(shoe.cut);
    for (const baccarat::Card card : shoe.burned) *trace.add_burned() = ToProto(card);
    for (size_t i = 0; i < shoe.hands.size(); ++i) {
      v1::BaccaratTrace::Step& step = *trace.add_steps();
      *step.mutable_hand() = ToProto(shoe.hands[i]);
      if (shoes_->count() == nullptr) continue;
      step.set_running_count(shoe.running_counts[i]);
      step.set_true_count(baccarat::Count::TrueCount(shoe.running_counts[i], shoe.unseen_cards[i]));
    }
    for (size_t bet = 0; bet < shoes_->bets().size(); ++bet) TraceBet(shoe, bet, trace);
    return trace;
  }

 private:
  MeanSums Hands(const Tally& tally) const { return SumsOfHistogram(tally[shoes_->hands_slot()]); }

  baccarat::FlatFigures Flat(size_t i, const Tally& tally) const {
    return ReadFigures(shoes_->flat_slots()[i], shoes_->all_bets()[i], sheets_[i], tally);
  }

  baccarat::StrategyFigures Played(size_t bet, const Tally& tally) const {
    return ReadFigures(shoes_->strategy_slots()[bet], shoes_->bets()[bet], sheets_[kWinners + bet],
                       tally);
  }

  Estimate HandsPerShoe(const Tally& tally) const {
    return HistogramMean(tally[shoes_->hands_slot()], {}, {}, "a shoe of {} hands");
  }

  v1::BaccaratHandMean HandMean(size_t i, const Tally& tally) const {
    const baccarat::FlatFigures figures = Flat(i, tally);
    v1::BaccaratHandMean proto;
    *proto.mutable_whole_shoes() = ToProto(figures.whole_shoes);
    *proto.mutable_first_hand() = ToProto(figures.first_hand);
    *proto.mutable_fresh_shoe() = ToProto(sheets_[i].ExpectedValue());
    if (figures.cut_card_effect) {
      const auto& exact = shoes_->cut_effects();
      *proto.mutable_cut_card_effect() =
          ToProto(exact ? exact->Effect(i, tally) : *figures.cut_card_effect);
    }
    return proto;
  }

  v1::SimulatedDistribution FirstHandLines(size_t index, const Tally& tally) const {
    const baccarat::Bet& bet = shoes_->bets()[index];
    std::vector<double> chances;
    for (const Payoff& payoff : PayoffsOf(bet, sheets_[kWinners + index])) {
      chances.push_back(payoff.chance);
    }
    v1::SimulatedDistribution proto =
        HistogramToProto(tally[shoes_->line_counts()[index].slot].subspan(bet.first_line()),
                         std::span(chances).subspan(bet.first_line()));
    proto.clear_mean();
    proto.clear_standard_deviation();
    return proto;
  }

  void TraceBet(const baccarat::WatchedShoe& shoe, size_t index, v1::BaccaratTrace& trace) const {
    const baccarat::Bet& bet = shoes_->bets()[index];
    std::vector<baccarat::Decision> decisions;
    if (shoes_->has_strategy()) decisions = shoes_->Decide(shoe, index);
    for (int i = 0; i < trace.steps_size(); ++i) {
      v1::BaccaratTrace::Settlement& settlement = *trace.mutable_steps(i)->add_bets();
      *settlement.mutable_net() = ToProto(Ratio(shoe.hands[i].Net(bet), bet.unit()));
      if (shoes_->has_strategy() || bet.terms().offered) {
        settlement.set_placed(shoe.hands[i].Offers(bet) &&
                              (decisions.empty() || decisions[i].placed));
      }
      if (shoes_->plays_perfectly()) settlement.set_edge(decisions[i].edge);
    }
  }

  v1::BaccaratExperiment rules_;
  std::unique_ptr<ShoeExperiment> shoes_;
  std::vector<BetSheet> sheets_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<StudyOf<v1::BaccaratResult, v1::BaccaratTrace>>> Prepare(
    v1::BaccaratExperiment& experiment, const CallContext& context) {
  ASSIGN_OR_RETURN(baccarat::Procedure procedure, ResolveProcedure(experiment, context.limits));
  ASSIGN_OR_RETURN(std::vector<baccarat::Bet> bets, BetsAsNamed(experiment.bets(), context.limits));
  ASSIGN_OR_RETURN(baccarat::Strategy strategy, StrategyFromProto(experiment));
  experiment.clear_bets();
  for (const baccarat::Bet& bet : bets) *experiment.add_bets() = ToProto(bet);
  TellApart(bets);  // Only now, so that a checkpoint keeps the names that were given.

  ASSIGN_OR_RETURN(std::unique_ptr<ShoeExperiment> shoes,
                   ShoeExperiment::Create(std::move(procedure), std::move(bets),
                                          std::move(strategy), context.stop));
  if (experiment.include_first_hand_lines()) shoes->CountLines();
  if (experiment.exact_edges()) RETURN_IF_ERROR(shoes->PriceAtCut(context.stop));
  ASSIGN_OR_RETURN(const baccarat::Pricer pricer,
                   baccarat::Pricer::Create({shoes->all_bets().begin(), shoes->all_bets().end()},
                                            {}, context.stop));
  ASSIGN_OR_RETURN(baccarat::HandOdds odds, pricer.Price(shoes->procedure().FreshShoe()));
  for (size_t bet = 0; bet < shoes->bets().size(); ++bet) {
    BetSheet& sheet = odds.sheets[kWinners + bet];
    ASSIGN_OR_RETURN(sheet, Within(Element("bets", bet), PlacedSheet(shoes->bets()[bet], sheet)));
  }
  return std::make_unique<BaccaratStudy>(experiment, std::move(shoes), std::move(odds.sheets));
}

}  // namespace oddswright::services
