#include "services/simulation/tray_study.h"

#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/tray/experiment.h"
#include "core/tray/figures.h"
#include "core/tray/growth.h"
#include "core/tray/odds.h"
#include "services/convert/pricing.h"
#include "services/convert/tray.h"
#include "services/convert/tray_trace.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

// What a study is made of, besides its games.
struct TrayPlan {
  v1::TrayExperiment resolved;
  std::optional<Tariff> tariff;
  std::optional<StockPlan> stock;
  std::optional<tray::Growth> growth;
  std::optional<tray::Odds> exact;
};

class TrayStudy final : public StudyOf<v1::TrayResult, v1::TrayTrace> {
 public:
  TrayStudy(tray::Dealer dealer, TrayPlan plan)
      : plan_(std::move(plan)),
        games_(std::move(dealer)),
        figures_(games_, plan_.growth, plan_.exact) {}

  const Experiment& experiment() const override { return games_; }

  uint64_t DefaultTrials() const override {
    return games_.dealer().longest() <= 8192 ? 1'000'000 : 100'000;
  }

  std::vector<Headline> Headlines(const Tally& tally) const override {
    const Estimate mean = figures_.MeanBags(tally);
    std::vector<Headline> headlines = {{"mean-bags", mean}};
    if (plan_.tariff) headlines.push_back({"break-even-price", plan_.tariff->CostOf(mean)});
    return headlines;
  }

  v1::TrayResult Report(const Tally& tally, uint64_t /*seed*/) const override {
    const Estimate mean = figures_.MeanBags(tally);
    v1::TrayResult result;
    *result.mutable_rules() = plan_.resolved.rules();
    if (plan_.growth) *result.mutable_growth() = ToProto(*plan_.growth);
    *result.mutable_received() = HistogramToProto(tally[slots().by_bags], figures_.exact_chances());
    *result.mutable_received()->mutable_mean() = ToProto(mean);
    for (const tray::Event event : rules().PossibleEvents()) {
      const Estimate count = figures_.MeanCount(event, tally);
      v1::TrayResult::Event& shown = *result.add_events();
      shown.set_event(ToProto(event));
      *shown.mutable_count() = ToProto(count);
      *shown.mutable_bags() = ToProto(Rescaled(count, rules().award(event)));
    }
    if (const std::optional<Tariff>& tariff = plan_.tariff) {
      *result.mutable_pricing() = plan_.resolved.pricing();
      *result.mutable_profit() = ProfitToProto(*tariff, tariff->CostOf(mean),
                                               figures_.AtLeast(tariff->LeastLoss(), tally));
    }
    if (plan_.stock) *result.mutable_stock() = Stock(*plan_.stock, mean, tally);
    if (const uint64_t trial = tally[slots().longest].trial; trial != Record::kNoTrial) {
      result.set_longest_trial(trial);
    }
    result.set_cut_at(games_.dealer().longest());
    result.set_cut_games(static_cast<uint64_t>(tally[slots().cut_short][0]));
    return result;
  }

  v1::TrayTrace Replay(uint64_t seed, uint64_t trial) const override {
    NamedPieces named;
    games_.dealer().Play(seed, trial, &named.pieces);
    for (int colour = 1; colour <= rules().colours(); ++colour) {
      named.colour_names.push_back(std::to_string(colour));
    }
    v1::TrayTrace trace = TraceToProto(named, rules());
    *trace.mutable_rules() = plan_.resolved.rules();
    return trace;
  }

 private:
  const tray::Rules& rules() const { return games_.dealer().rules(); }
  const tray::GameExperiment::Slots& slots() const { return games_.slots(); }

  // The sample must have seen the tail that the confidence is about.
  v1::TrayStock Stock(const StockPlan& plan, const Estimate& mean, const Tally& tally) const {
    constexpr double kFewestInTail = 100;
    const double in_tail = static_cast<double>(tally.trials()) * (1 - plan.confidence());
    const double margin = mean.certain ? 0 : plan.orders() * mean.HalfWidth();
    if (in_tail < kFewestInTail || !std::isfinite(margin)) return StockToProto(plan, {});
    const std::span<const Int128> counts = tally[slots().by_bags];
    v1::TrayStock stock = StockToProto(plan, std::vector<double>(counts.begin(), counts.end()));
    if (stock.has_bags()) stock.set_margin(margin);
    return stock;
  }

  TrayPlan plan_;
  tray::GameExperiment games_;
  tray::Figures figures_;
};

// Exact odds are set beside the estimates only if they do not hold the run up for long.
absl::Status AddExactOdds(const tray::Rules& rules, const CallContext& context, TrayPlan& plan) {
  const int64_t limit = context.limits.tray_steps / 5;
  if (limit == 0) return absl::OkStatus();
  if (const absl::StatusOr<tray::Solver> solver = tray::Solver::Create(rules, context.stop);
      solver.ok()) {
    plan.growth = solver->growth();
    absl::StatusOr<tray::Odds> odds = solver->Calculate(rules.bags(), limit, context.stop);
    if (odds.ok()) plan.exact = *std::move(odds);
  }
  return CheckNotStopped(context.stop);
}

}  // namespace

absl::StatusOr<std::unique_ptr<StudyOf<v1::TrayResult, v1::TrayTrace>>> Prepare(
    v1::TrayExperiment& experiment, const CallContext& context) {
  ASSIGN_OR_RETURN(const tray::Rules rules, Within("rules", Resolve(*experiment.mutable_rules())));
  TrayPlan plan;
  if (experiment.has_pricing()) {
    ASSIGN_OR_RETURN(plan.tariff, Within("pricing", Resolve(*experiment.mutable_pricing())));
  }
  if (experiment.has_stream()) {
    ASSIGN_OR_RETURN(plan.stock, Within("stream", Resolve(*experiment.mutable_stream())));
  }
  if (!rules.has_box()) {
    ASSIGN_OR_RETURN(plan.growth, Within("rules", tray::Growth::Sampled(rules)));
  }
  tray::Dealer dealer(rules, tray::LongestGame(rules, plan.growth));
  if (!experiment.skip_exact_odds()) RETURN_IF_ERROR(AddExactOdds(rules, context, plan));
  plan.resolved = experiment;
  return std::make_unique<TrayStudy>(std::move(dealer), std::move(plan));
}

absl::StatusOr<v1::TrayTrace> ReplayPieces(v1::TrayRules rules, const v1::TrayPieces& pieces) {
  ASSIGN_OR_RETURN(const tray::Rules valid, Within("experiment.tray.rules", Resolve(rules)));
  ASSIGN_OR_RETURN(const NamedPieces named, Within("tray_pieces", FromProto(pieces, valid)));
  v1::TrayTrace trace = TraceToProto(named, valid);
  *trace.mutable_rules() = std::move(rules);
  return trace;
}

}  // namespace oddswright::services
