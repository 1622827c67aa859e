#include "services/simulation/pairs_study.h"

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/pairs/experiment.h"
#include "core/pairs/normal_fit.h"
#include "core/pairs/odds.h"
#include "core/pairs/simulated_cost.h"
#include "core/pairs/state_budget.h"
#include "core/pairs/trace.h"
#include "core/stats/rare_prizes.h"
#include "services/convert/pairs.h"
#include "services/convert/pricing.h"
#include "services/convert/repeated.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

using pairs::Odds;
using pairs::Outcome;
using pairs::Rules;

constexpr uint64_t kDefaultGames = 10'000;

// The exact figures that estimates are set beside. All are empty for rules beyond the budget.
struct Expectations {
  std::vector<double> by_score;
  std::vector<double> by_cards;
  std::optional<double> mean_score;
  std::optional<double> mean_cards;
  std::optional<double> luck;
  std::optional<double> wish_pair;
  std::optional<double> bonus;
  std::optional<double> mean_cost;  // These two also need a pricing.
  std::optional<double> loss;
};

absl::StatusOr<Expectations> ExpectationsOf(const Rules& rules,
                                            const std::optional<pairs::Pricing>& pricing,
                                            const CallContext& context) {
  if (!CheckStateBudget(rules, context.limits.pairs_states).ok()) return Expectations{};
  ASSIGN_OR_RETURN(const Odds odds, Odds::Calculate(pairs::Game(rules), context.stop));
  Expectations exact{.by_score = ChancesOf(odds.Scores()),
                     .by_cards = ChancesOf(odds.Cards()),
                     .mean_score = NearestDouble(odds.Scores().Mean()),
                     .mean_cards = NearestDouble(odds.Cards().Mean()),
                     .luck = NearestDouble(odds.ChanceOf(&Outcome::luck)),
                     .wish_pair = NearestDouble(odds.ChanceOf(&Outcome::wish_pair)),
                     .bonus = NearestDouble(odds.ChanceOf(&Outcome::bonus))};
  if (pricing) {
    exact.mean_cost = NearestDouble(pricing->BreakEvenPrice(odds));
    exact.loss = NearestDouble(pricing->LossChance(odds));
  }
  return exact;
}

v1::PairsNormalFit NormalFitToProto(const pairs::NormalFit& fit,
                                    const v1::SimulatedDistribution& score) {
  v1::PairsNormalFit proto;
  for (const auto& point : score.points()) proto.add_chances(fit.chances[point.value()]);
  proto.set_misplaced_share(fit.misplaced);
  if (fit.test) *proto.mutable_test() = ToProto(*fit.test);
  return proto;
}

class PairsStudy final : public StudyOf<v1::PairsResult, v1::PairsTrace> {
 public:
  PairsStudy(pairs::GameExperiment games, v1::PairsPricing pricing, Expectations exact)
      : games_(std::move(games)), pricing_(std::move(pricing)), exact_(std::move(exact)) {}

  const Experiment& experiment() const override { return games_; }
  uint64_t DefaultTrials() const override { return kDefaultGames; }

  std::vector<Headline> Headlines(const Tally& tally) const override {
    std::vector<Headline> headlines = {{"mean-score", MeanScore(tally)},
                                       {"mean-cards", MeanCards(tally)}};
    if (games_.pricing()) headlines.push_back({"break-even-price", MeanCost(tally)});
    return headlines;
  }

  v1::PairsResult Report(const Tally& tally, uint64_t seed) const override {
    const auto chance = [&](SumsSlot games, std::optional<double> exact) {
      return ToProto(ProportionEstimate(tally[games][0], tally.trials(), exact));
    };
    v1::PairsResult result;
    *result.mutable_rules() = ToProto(rules());
    *result.mutable_score() = HistogramToProto(tally[slots().by_score], exact_.by_score);
    *result.mutable_cards() = HistogramToProto(tally[slots().by_cards], exact_.by_cards);
    // The histograms' exact means are sums of rounded chances, and the headlines' are not.
    *result.mutable_score()->mutable_mean() = ToProto(MeanScore(tally));
    *result.mutable_cards()->mutable_mean() = ToProto(MeanCards(tally));
    *result.mutable_luck_chance() = chance(slots().with_luck, exact_.luck);
    *result.mutable_wish_pair_chance() = chance(slots().with_wish_pair, exact_.wish_pair);
    *result.mutable_bonus_chance() = chance(slots().with_bonus, exact_.bonus);
    if (const std::optional<pairs::Pricing>& pricing = games_.pricing()) {
      const Estimate loss =
          ProportionEstimate(tally[slots().with_loss][0], tally.trials(), exact_.loss);
      *result.mutable_pricing() = pricing_;
      *result.mutable_profit() = ProfitToProto(pricing->tariff(), MeanCost(tally), loss);
    }
    if (const auto fit = pairs::FitNormal(tally[slots().by_score])) {
      *result.mutable_normal_fit() = NormalFitToProto(*fit, result.score());
    }
    if (const uint64_t best = tally[slots().best].trial; best != Record::kNoTrial) {
      result.set_best_trial(best);
      *result.mutable_best_game() = Replay(seed, best);
    }
    return result;
  }

  v1::PairsTrace Replay(uint64_t seed, uint64_t trial) const override {
    return ToProto(pairs::Trace(rules(), "", games_.dealer().DeckOf(seed, trial)).value(), rules());
  }

 private:
  const Rules& rules() const { return games_.dealer().rules(); }
  const pairs::GameExperiment::Slots& slots() const { return games_.slots(); }

  Estimate MeanScore(const Tally& tally) const {
    return HistogramMean(tally[slots().by_score], exact_.by_score, exact_.mean_score,
                         "a score of {}");
  }
  Estimate MeanCards(const Tally& tally) const {
    return HistogramMean(tally[slots().by_cards], exact_.by_cards, exact_.mean_cards,
                         "a game of {} cards");
  }
  Estimate MeanCost(const Tally& tally) const {
    return pairs::MeanCost(games_, tally, exact_.by_score, exact_.mean_cost);
  }

  pairs::GameExperiment games_;
  v1::PairsPricing pricing_;
  Expectations exact_;
};

absl::StatusOr<Rules> Resolve(v1::PairsExperiment& experiment) {
  ASSIGN_OR_RETURN(const Rules rules, Within("rules", FromProto(experiment.rules())));
  *experiment.mutable_rules() = ToProto(rules);
  return rules;
}

}  // namespace

absl::StatusOr<std::unique_ptr<StudyOf<v1::PairsResult, v1::PairsTrace>>> Prepare(
    v1::PairsExperiment& experiment, const CallContext& context) {
  ASSIGN_OR_RETURN(const Rules rules, Resolve(experiment));
  std::optional<pairs::Pricing> pricing;
  if (experiment.has_pricing()) {
    ASSIGN_OR_RETURN(pricing, Within("pricing", Resolve(*experiment.mutable_pricing(), rules)));
  }
  ASSIGN_OR_RETURN(Expectations exact, ExpectationsOf(rules, pricing, context));
  return std::make_unique<PairsStudy>(pairs::GameExperiment(rules, std::move(pricing)),
                                      experiment.pricing(), std::move(exact));
}

absl::StatusOr<v1::PairsTrace> ReplayDeck(v1::PairsExperiment& experiment,
                                          const v1::PairsDeck& deck,
                                          const CallContext& /*context*/) {
  ASSIGN_OR_RETURN(const Rules rules, Within("experiment.pairs", Resolve(experiment)));
  ASSIGN_OR_RETURN(const auto steps, pairs::Trace(rules, "pairs_deck.cards", SpanOf(deck.cards())));
  return ToProto(steps, rules);
}

}  // namespace oddswright::services
