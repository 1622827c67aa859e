#include <optional>
#include <span>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/tray/odds.h"
#include "oddswright/v1/tray_odds.pb.h"
#include "services/convert/repeated.h"
#include "services/convert/tray.h"
#include "services/convert/values.h"
#include "services/handler/handlers.h"

namespace oddswright::services {
namespace {

using TrayRequest = v1::CalculateTrayOddsRequest;
using TrayResponse = v1::CalculateTrayOddsResponse;

constexpr int kMaxBundles = 20;
constexpr double kHighestTrayQuantile = 1 - 10 * tray::kLeftOut;

struct PricedBundle {
  int bags;
  v1::TrayPricing pricing;
  std::optional<Tariff> tariff;  // If the request has a pricing or a price.
};

absl::StatusOr<std::vector<PricedBundle>> BundlesOf(const TrayRequest& request, int usual_bags) {
  PricedBundle usual{.bags = usual_bags, .pricing = request.pricing()};
  if (request.has_pricing()) {
    ASSIGN_OR_RETURN(usual.tariff, Within("pricing", Resolve(usual.pricing)));
  }
  if (request.bundles().empty()) return std::vector{usual};
  RETURN_IF_ERROR(CheckLimit("bundles", request.bundles_size(), kMaxBundles, "bundles"));
  if (request.rules().has_bags() || request.pricing().has_price()) {
    return InvalidField(request.rules().has_bags() ? "rules.bags" : "pricing.price",
                        "each of the bundles has its own; leave this one out");
  }
  std::vector<PricedBundle> bundles;
  for (const TrayRequest::Bundle& given : request.bundles()) {
    const std::string field = Element("bundles", bundles.size());
    RETURN_IF_ERROR(Within(field, CheckRange("bags", given.bags(), 1, tray::kMaxBags)));
    PricedBundle& bundle = bundles.emplace_back(usual);
    bundle.bags = given.bags();
    if (!given.has_price()) continue;
    bundle.pricing.set_price(given.price());
    ASSIGN_OR_RETURN(bundle.tariff, Within(field, Resolve(bundle.pricing)));
  }
  return bundles;
}

absl::Status CheckTrayQuantiles(std::span<const double> levels) {
  RETURN_IF_ERROR(CheckQuantileLevels("quantiles", levels));
  for (size_t i = 0; i < levels.size(); ++i) {
    if (levels[i] <= kHighestTrayQuantile) continue;
    return InvalidField(Element("quantiles", i),
                        fmt::format("a game has no greatest length; a level must be at most {:.9f}",
                                    kHighestTrayQuantile));
  }
  return absl::OkStatus();
}

v1::TrayDistribution ReceivedToProto(const Distribution& received, std::span<const double> levels) {
  v1::TrayDistribution proto;
  for (int bags = received.Min(), most = received.Max(); bags <= most; ++bags) {
    v1::TrayDistribution::Point& point = *proto.add_points();
    point.set_value(bags);
    point.set_chance(NearestDouble(received.Chance(bags)));
    point.set_at_least(NearestDouble(received.AtLeast(bags)));
  }
  proto.set_mean(NearestDouble(received.Mean()));
  proto.set_variance(NearestDouble(received.Variance()));
  proto.set_standard_deviation(received.StandardDeviation());
  proto.set_median(received.Median());
  for (const double level : levels) *proto.add_quantiles() = QuantileToProto(received, level);
  return proto;
}

v1::TrayProfit TrayProfitOf(const v1::TrayPricing& pricing, const Tariff& tariff,
                            const Distribution& received) {
  const Fraction cost = tariff.CostOf(received.Mean());
  v1::TrayProfit proto;
  *proto.mutable_pricing() = pricing;
  proto.set_break_even_price(NearestDouble(cost));
  if (const std::optional<Fraction>& price = tariff.sheet().price) {
    proto.set_expected_profit(NearestDouble(*price - cost));
    proto.set_loss_chance(NearestDouble(received.AtLeast(tariff.LeastLoss())));
  }
  return proto;
}

v1::TrayBundleOdds DescribeBundle(const PricedBundle& bundle, const tray::Rules& rules,
                                  const tray::Odds& odds, std::span<const double> levels) {
  v1::TrayBundleOdds proto;
  proto.set_bought(bundle.bags);
  *proto.mutable_received() = ReceivedToProto(odds.received, levels);
  for (const tray::Event event : rules.PossibleEvents()) {
    v1::TrayEventOdds& shown = *proto.add_events();
    shown.set_event(ToProto(event));
    shown.set_count(odds.events[event]);
    shown.set_bags(odds.events[event] * rules.award(event));
    if (bundle.tariff)
      shown.set_cost(shown.bags() * NearestDouble(bundle.tariff->sheet().item_cost));
  }
  if (bundle.tariff) {
    *proto.mutable_profit() = TrayProfitOf(bundle.pricing, *bundle.tariff, odds.received);
  }
  return proto;
}

// Without lines, rules can be endless or past the budget where they were not; they get no figure.
absl::Status AddTrayRuleWorth(const tray::Rules& rules, std::span<const int> sizes,
                              const CallContext& context, TrayResponse& response) {
  int index = -1;
  for (const tray::Event event : rules.PossibleEvents()) {
    ++index;
    if (rules.award(event) == 0) continue;
    const absl::StatusOr<tray::Solver> solver =
        tray::Solver::Create(rules.Without(event), context.stop);
    RETURN_IF_ERROR(CheckNotStopped(context.stop));
    if (!solver.ok() || !solver->CheckBudget(sizes, context.limits.tray_steps).ok()) continue;
    for (v1::TrayBundleOdds& bundle : *response.mutable_bundles()) {
      const auto odds = solver->Calculate(bundle.bought(), context.limits.tray_steps, context.stop);
      RETURN_IF_ERROR(CheckNotStopped(context.stop));
      if (!odds.ok()) continue;
      bundle.mutable_events(index)->set_mean_without(NearestDouble(odds->received.Mean()));
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<TrayResponse> CalculateTrayOdds(const TrayRequest& request,
                                               const CallContext& context) {
  const std::span levels = SpanOf(request.quantiles());
  TrayResponse response;
  v1::TrayRules& resolved = *response.mutable_rules() = request.rules();
  ASSIGN_OR_RETURN(const tray::Rules rules, Within("rules", Resolve(resolved)));
  ASSIGN_OR_RETURN(const std::vector<PricedBundle> bundles, BundlesOf(request, rules.bags()));
  RETURN_IF_ERROR(CheckTrayQuantiles(levels));
  std::optional<StockPlan> stock;
  if (request.has_stream()) {
    v1::TrayStream stream = request.stream();
    ASSIGN_OR_RETURN(stock, Within("stream", Resolve(stream)));
  }
  std::vector<int> sizes;
  sizes.reserve(bundles.size());
  for (const PricedBundle& bundle : bundles) sizes.push_back(bundle.bags);
  const int64_t limit = context.limits.tray_steps;
  ASSIGN_OR_RETURN(const tray::Solver solver,
                   Within("rules", tray::Solver::Create(rules, context.stop)));
  RETURN_IF_ERROR(Within("rules", solver.CheckBudget(sizes, limit)));

  resolved.set_bags(sizes.front());
  *response.mutable_growth() = ToProto(solver.growth());
  response.set_left_out(tray::kLeftOut);
  for (const PricedBundle& bundle : bundles) {
    ASSIGN_OR_RETURN(const tray::Odds odds,
                     Within("rules", solver.Calculate(bundle.bags, limit, context.stop)));
    v1::TrayBundleOdds& shown = *response.add_bundles() =
        DescribeBundle(bundle, rules, odds, levels);
    if (stock) *shown.mutable_stock() = StockToProto(*stock, ChancesOf(odds.received));
  }
  if (request.include_rule_worth())
    RETURN_IF_ERROR(AddTrayRuleWorth(rules, sizes, context, response));
  return response;
}

}  // namespace oddswright::services
