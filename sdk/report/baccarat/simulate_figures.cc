#include "sdk/report/baccarat/simulate_figures.h"

#include <algorithm>
#include <string>
#include <vector>

#include "sdk/report/baccarat/session_words.h"
#include "sdk/report/page/chart.h"

namespace oddswright::report {
namespace {

Axis BetsAxis(const v1::BaccaratResult& result) {
  Axis axis{"Bet"};
  for (const v1::BaccaratBetResult& bet : result.bets()) axis.names.push_back(bet.name());
  return axis;
}

Axis SystemsAxis(std::span<const v1::RunSimulationResponse> runs) {
  Axis axis{"Staking system"};
  for (const v1::RunSimulationResponse& run : runs) {
    axis.names.emplace_back(NameIn(kStakingSystems, run.betting().experiment().staking()));
  }
  return axis;
}

double PercentileOf(const v1::MoneyDistribution& amounts, int percent) {
  for (const auto& percentile : amounts.percentiles()) {
    if (percentile.percent() == percent) return percentile.amount();
  }
  return 0;
}

}  // namespace

Figure ReturnsFigure(const v1::BaccaratResult& result) {
  Series simulated{kSimulatedDots, Series::kDots};
  Series exact{"Exact, for a fresh shoe", Series::kDots};
  for (int i = 0; i < result.bets_size(); ++i) {
    const v1::BaccaratHandMean& mean = result.bets(i).net_return();
    simulated.points.push_back(PointOf(i, mean.whole_shoes()));
    exact.points.emplace_back(i, mean.fresh_shoe().value());
  }
  return Plot(
      {.title = "Return on each bet, placed on every hand",
       .x = BetsAxis(result),
       .y = {.label = "Net result per unit staked", .unit = Unit::kPercent, .with_zero = true},
       .series = {simulated, exact},
       .sideways = true});
}

Figure StrategyFigure(const v1::BaccaratResult& result) {
  Series simulated{kSimulatedDots, Series::kDots};
  Series expected{"By the exact odds of the bets placed", Series::kDots};
  for (int i = 0; i < result.bets_size(); ++i) {
    const v1::BaccaratStrategyResult& played = result.bets(i).strategy();
    simulated.points.push_back(PointOf(i, played.units_per_shoe()));
    if (!played.has_expected_units_per_shoe()) continue;
    expected.points.push_back(PointOf(i, played.expected_units_per_shoe()));
  }
  return Plot({.title = "What the strategy wins with each bet",
               .x = BetsAxis(result),
               .y = {.label = "Units won a shoe", .with_zero = true},
               .series = {simulated, expected},
               .sideways = true});
}

Figure ShoeTraceFigure(const v1::BaccaratTrace& trace) {
  Chart chart{.title = "Each bet's result through the shoe",
              .x = {.label = "Hand", .whole = true},
              .y = {"Units won so far"}};
  for (int bet = 0; bet < trace.experiment().bets_size(); ++bet) {
    std::vector<Point> nets = {{0, 0}};
    for (const v1::BaccaratTrace::Step& step : trace.steps()) {
      const v1::BaccaratTrace::Settlement& settled = step.bets(bet);
      nets.emplace_back(nets.size(),
                        !settled.has_placed() || settled.placed() ? settled.net().value() : 0);
    }
    chart.series.push_back({trace.experiment().bets(bet).name(), Series::kLine, Accumulated(nets)});
  }
  return Plot(chart);
}

Figure ProfitFigure(const v1::MoneyDistribution& profit, uint64_t sessions) {
  Series shares{"Simulated", Series::kBars};
  double width = 1;
  double tallest = 0;
  for (const v1::MoneyDistribution::Bar& bar : profit.bars()) {
    const double share = static_cast<double>(bar.count()) / static_cast<double>(sessions);
    shares.points.emplace_back((bar.low() + bar.high()) / 2, share);
    width = bar.high() - bar.low();
    tallest = std::max(tallest, share);
  }
  const auto upright = [&](const char* name, double amount) {
    return Series{name, Series::kLine, {{amount, 0}, {amount, tallest}}};
  };
  return Plot({.title = "How the sessions ended",
               .x = {"Profit"},
               .y = {"Share of sessions", Unit::kPercent},
               .series = {shares, upright("Mean", profit.mean().value()),
                          upright("Median", PercentileOf(profit, 50))},
               .bar_width = width});
}

Figure BalanceFigure(const v1::BettingTrace& trace) {
  std::vector<Point> nets = {{0, 0}};
  Series stakes{"Stake", Series::kLine};
  for (const v1::BettingTrace::Step& step : trace.steps()) {
    stakes.points.emplace_back(nets.size(), step.stake().value());
    nets.emplace_back(nets.size(), step.net().value());
  }
  return Plot({.title = "The session, hand by hand",
               .x = {.label = "Hand", .whole = true},
               .y = {"Amount"},
               .series = {{"Profit so far", Series::kLine, Accumulated(nets)}, stakes}});
}

Figure StakingProfitsFigure(std::span<const v1::RunSimulationResponse> runs) {
  Series medians{"Median, with the middle 98% of sessions", Series::kDots};
  Series means{"Mean", Series::kDots};
  for (const v1::RunSimulationResponse& run : runs) {
    const v1::MoneyDistribution& profit = run.betting().profit();
    medians.points.emplace_back(means.points.size(), PercentileOf(profit, 50)).interval = {
        PercentileOf(profit, 1), PercentileOf(profit, 99)};
    means.points.emplace_back(means.points.size(), profit.mean().value());
  }
  return Plot({.title = "Profit of a session",
               .x = SystemsAxis(runs),
               .y = {.label = "Profit", .with_zero = true},
               .series = {medians, means},
               .sideways = true});
}

Figure StakingLossesFigure(std::span<const v1::RunSimulationResponse> runs) {
  Series losses{kSimulatedDots, Series::kDots};
  Series edges{"House edge", Series::kDots};
  for (int i = 0; i < std::ssize(runs); ++i) {
    losses.points.push_back(PointOf(i, runs[i].betting().loss_per_unit_staked()));
    edges.points.emplace_back(i, runs[i].betting().house_edge());
  }
  return Plot(
      {.title = "Loss per unit staked",
       .x = SystemsAxis(runs),
       .y = {.label = "Share of the stakes lost", .unit = Unit::kPercent, .with_zero = true},
       .series = {losses, edges},
       .sideways = true});
}

}  // namespace oddswright::report
