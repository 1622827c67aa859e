#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "fmt/format.h"
#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/distribution.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/pairs/figures.h"
#include "sdk/report/pairs/reports.h"
#include "sdk/report/selling/profit.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

constexpr int kBarWidth = 44;
constexpr double kFewestShown = 0.05;  // Expected games, for a score that did not come up.
constexpr double kFewestForZ = 5;
constexpr double kBadlyMisplaced = 0.05;

void PrintEstimates(const v1::PairsResult& result, Report& out) {
  out.Answer(fmt::format("A game scores {} and draws {} cards on average{}.",
                         Stated(result.score().mean()), Stated(result.cards().mean()),
                         ProfitClauses(result.profit(), result.pricing().price())));
  EstimateTable table("A game");
  if (result.has_profit()) AddProfit(result.profit(), table);
  table.Add("Mean score", result.score().mean());
  table.Add("Mean cards drawn", result.cards().mean());
  table.Add("Games with a luck card", result.luck_chance(), Unit::kPercent);
  table.Add("Games with a wish pair", result.wish_pair_chance(), Unit::kPercent);
  table.Add("Games with the bonus", result.bonus_chance(), Unit::kPercent);
  table.Print(out);
}

// A bar and a point of the curve, each as a fraction of the width.
std::string Plot(double bar, double curve) {
  const int filled = static_cast<int>(std::lround(bar * kBarWidth));
  const int point = curve > 0 ? std::max(static_cast<int>(std::lround(curve * kBarWidth)), 1) : 0;
  std::string plot;
  for (int column = 1; column <= std::max(filled, point); ++column) {
    plot += column == point ? "●" : column <= filled ? "█" : " ";
  }
  return plot;
}

void PrintHistogram(const v1::PairsResult& result, double games, Report& out) {
  const auto& curve = result.normal_fit().chances();
  double tallest = curve.empty() ? 0 : *std::max_element(curve.begin(), curve.end());
  for (const auto& point : result.score().points()) {
    tallest = std::max(tallest, point.chance().value());
  }
  Table table("The scores", {"Score", "Games", "Expected", "z",
                             curve.empty() ? "|" : "|█ games  ● normal curve"});
  for (int i = 0; i < result.score().points_size(); ++i) {
    const auto& point = result.score().points(i);
    const v1::Estimate& chance = point.chance();
    const double expected = games * chance.exact();
    const double normal = i < curve.size() ? curve[i] : 0;
    if (point.count() == 0 && std::max(expected, games * normal) < kFewestShown) continue;
    table.Add({Grouped(point.value()), Grouped(point.count()),
               chance.has_exact() ? Grouped(Fixed(expected, 1)) : "",
               expected >= kFewestForZ && chance.has_z_score() ? Fixed(chance.z_score(), 2) : "",
               Plot(chance.value() / tallest, normal / tallest)});
  }
  table.Print(out, [&] { out.Draw([&] { return PairsHistogramFigure(result); }); });
}

// The scores whose exact chance is above that of both neighbours.
std::vector<int> PeaksOf(const v1::SimulatedDistribution& score) {
  const auto chance = [&](int i) {
    return i >= 0 && i < score.points_size() ? score.points(i).chance().exact() : 0;
  };
  std::vector<int> peaks;
  for (int i = 0; i < score.points_size(); ++i) {
    if (chance(i) > std::max(chance(i - 1), chance(i + 1)))
      peaks.push_back(score.points(i).value());
  }
  return peaks;
}

std::string VerdictOn(const v1::PairsNormalFit& fit) {
  if (!fit.has_test()) return "cannot be tested on so few games, or scores";
  if (fit.test().p_value() >= kSignificant) {
    return fmt::format("is not ruled out by these games ({})", TextOf(fit.test()));
  }
  return fmt::format("{}: it puts {} of the games at the wrong score ({})",
                     fit.misplaced_share() < kBadlyMisplaced ? "is close, but wrong" : "fits badly",
                     Percent(fit.misplaced_share(), 1), TextOf(fit.test()));
}

std::string AboutNormalCurve(const v1::PairsResult& result) {
  std::string text =
      fmt::format("The normal curve of mean {} and standard deviation {} {}.",
                  Fixed(result.score().mean().value(), 2),
                  Fixed(result.score().standard_deviation(), 2), VerdictOn(result.normal_fit()));
  if (const std::vector<int> peaks = PeaksOf(result.score()); peaks.size() == 2) {
    text += fmt::format(" The true distribution has two peaks, at {}.", fmt::join(peaks, " and "));
  }
  return text;
}

}  // namespace

void PrintPairsSimulation(const v1::RunSimulationResponse& run, Report& out) {
  const v1::PairsResult& result = run.pairs();
  out.Title(fmt::format("Pairs: {}", Counted(run.completed_trials(), "game")));
  if (run.completed_trials() > 0) PrintEstimates(result, out);
  PrintPairsRules(result.rules(), result.has_profit() ? &result.pricing() : nullptr, out);
  if (run.completed_trials() == 0) return;

  PrintHistogram(result, static_cast<double>(run.completed_trials()), out);
  PrintFit(result.score(), out);
  if (!result.score().mean().has_exact()) {
    out.Paragraph("These rules are beyond the budget for exact odds.");
  }
  if (result.has_normal_fit()) out.Paragraph(AboutNormalCurve(result));
  PrintPairsTrace(fmt::format("The best game: trial {}", result.best_trial()), result.best_game(),
                  out);
}

}  // namespace oddswright::report
