#include "core/stats/rare_prizes.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/stats/tails.h"
#include "fmt/core.h"

namespace oddswright {
namespace {

// Up to this skewness of a total, its 95% interval holds the truth about 93 times in 100 or more.
// A count of rare events has a skewness of 1 / sqrt(hits), and so passes it at 16.
constexpr double kMostSkew = 0.25;
constexpr double kEnoughHits = 20;

// A prize of unknown chance is taken to be as common as the centre of Wilson's interval.
constexpr double kUnseenHits = 2;

// A kind of step in a total: `count` of them, each `size` from the usual.
struct Jump {
  double size = 0;
  double count = 0;
  std::optional<double> hits;
  std::optional<double> expected_hits;

  // Its third moment. A step beyond the reach of the rest does harm only by the bias that its
  // absence leaves, so one that is vast but all but impossible weighs little.
  double Weight(double squared_reach) const {
    return count * size * std::min(size * size, squared_reach);
  }
};

double WeightOf(std::span<const Jump> jumps, double squared_reach) {
  double weight = 0;
  for (const Jump& jump : jumps) weight += jump.Weight(squared_reach);
  return weight;
}

double VarianceOfTotal(const Estimate& estimate, const Exposure& exposure) {
  const double error = estimate.standard_error * exposure.divisor;
  return std::isfinite(error) ? error * error : 0;
}

// The jump that is most to blame, if they skew too much a total that showed this variance.
std::optional<size_t> FindCulprit(std::span<const Jump> jumps, double variance) {
  const double weight = WeightOf(jumps, variance);
  if (variance > 0 && std::abs(weight) <= kMostSkew * std::pow(variance, 1.5)) return std::nullopt;
  std::optional<size_t> culprit;
  double most = 0;
  for (size_t i = 0; i < jumps.size(); ++i) {
    const Jump& jump = jumps[i];
    const double blame =
        variance > 0 ? weight * jump.Weight(variance) : jump.count * std::abs(jump.size);
    if (blame <= most) continue;
    most = blame;
    culprit = i;
  }
  return culprit;
}

// Skewness falls as the square root of the trials, once the culprit is part of the variance.
double TrialsNeeded(std::span<const Jump> jumps, const Jump& culprit, double variance,
                    double trials) {
  constexpr double kLeastGrowth = 1.5;
  const double seen = culprit.hits > 0.0 ? *culprit.hits : kUnseenHits;
  const double count = culprit.expected_hits.value_or(seen);
  const double square = culprit.size * culprit.size;
  const double weight = WeightOf(jumps, std::max(variance, square));
  const double full_variance = std::max(variance, count * square);
  const double growth = kEnoughHits * weight * weight / std::pow(full_variance, 3);
  return std::ceil(trials * std::max(kLeastGrowth, std::min(growth, kEnoughHits / count)));
}

Estimate Withheld(const Estimate& estimate, std::string name, std::span<const Jump> jumps,
                  size_t culprit, double variance, double trials) {
  const Jump& jump = jumps[culprit];
  return WithShortfall(estimate, {std::move(name), jump.hits, jump.expected_hits,
                                  TrialsNeeded(jumps, jump, variance, trials)});
}

// The nearer a prize comes to being won half of the time, the less it skews.
Jump JumpOf(const RarePrize& prize, double occasions) {
  Jump jump{.size = std::abs(prize.amount), .hits = prize.hits};
  if (prize.chance) jump.expected_hits = *prize.chance * occasions;
  const double hits = prize.chance ? *jump.expected_hits : *prize.hits;
  jump.count = (prize.chance ? hits : hits + kUnseenHits) * std::max(0.0, 1 - 2 * hits / occasions);
  return jump;
}

RarePrize RarerSideOf(const RarePrize& prize, double occasions) {
  if (prize.chance.value_or(*prize.hits / occasions) <= 0.5) return prize;
  RarePrize miss{"a miss of " + prize.name, -prize.amount, occasions - *prize.hits};
  if (prize.chance) miss.chance = 1 - *prize.chance;
  return miss;
}

// How far the true number of hits may lie below and above the count.
std::pair<double, double> ReachOfCount(const RarePrize& prize, double occasions) {
  if (prize.chance) {
    const double reach = kNormal95 * std::sqrt(occasions * *prize.chance * (1 - *prize.chance));
    return {reach + std::min(1.0, *prize.hits), reach};
  }
  const Estimate chance =
      ProportionEstimate(static_cast<Int128>(*prize.hits), static_cast<Int128>(occasions));
  return {occasions * (chance.value - chance.low), occasions * (chance.high - chance.value)};
}

bool IsSettled(const Estimate& estimate, const Exposure& exposure) {
  return estimate.certain || estimate.shortfall || exposure.trials < 2 || exposure.occasions <= 0;
}

Estimate AllowForNamedPayoffs(const Estimate& estimate, const Exposure& exposure,
                              std::span<const Payoff> payoffs,
                              absl::FunctionRef<std::string(const Payoff&)> name_of) {
  double mean = 0;
  double least = kUnknownError;
  double most = -kUnknownError;
  for (const Payoff& payoff : payoffs) {
    if (payoff.chance <= 0) continue;
    mean += payoff.chance * payoff.amount;
    least = std::min(least, payoff.amount);
    most = std::max(most, payoff.amount);
  }
  if (IsSettled(estimate, exposure)) return estimate;
  const double scale = exposure.occasions / exposure.divisor;
  if (least == most && !std::isfinite(estimate.standard_error)) {
    return CertainEstimate(estimate.value);
  }

  std::vector<Jump> jumps;
  double exact_variance = 0;
  for (const Payoff& payoff : payoffs) {
    const double size = payoff.amount - mean;
    const double expected = payoff.chance * exposure.occasions;
    jumps.push_back({.size = size, .count = expected, .expected_hits = expected});
    exact_variance += expected * size * size;
  }
  // A lucky run must not vouch for itself by its own great variance.
  const double variance = std::min(VarianceOfTotal(estimate, exposure), exact_variance);
  const std::optional<size_t> culprit = FindCulprit(jumps, variance);
  if (!culprit) return Clamped(estimate, least * scale, most * scale);

  // The long tail of a skewed total is allowed one more hit than the normal curve gives it.
  Estimate wide =
      Withheld(estimate, name_of(payoffs[*culprit]), jumps, *culprit, variance, exposure.trials);
  const double hit = jumps[*culprit].size / exposure.divisor;
  wide.standard_error = std::sqrt(exact_variance) / exposure.divisor;
  wide.low = wide.value - kNormal95 * wide.standard_error - std::max(hit, 0.0);
  wide.high = wide.value + kNormal95 * wide.standard_error - std::min(hit, 0.0);
  return Clamped(wide, least * scale, most * scale);
}

}  // namespace

Estimate AllowForPayoffs(const Estimate& estimate, const Exposure& exposure,
                         std::span<const Payoff> payoffs) {
  return AllowForNamedPayoffs(estimate, exposure, payoffs,
                              [](const Payoff& payoff) { return payoff.name; });
}

Estimate AllowForPrizes(const Estimate& estimate, const Exposure& exposure,
                        std::span<const RarePrize> prizes) {
  if (IsSettled(estimate, exposure)) return estimate;
  const double occasions = exposure.occasions;
  std::vector<RarePrize> rarer;
  std::vector<Jump> jumps;
  for (const RarePrize& prize : prizes) {
    if (*prize.hits > occasions) continue;  // It is common, and the sample shows its spread.
    jumps.push_back(JumpOf(rarer.emplace_back(RarerSideOf(prize, occasions)), occasions));
  }
  const double variance = VarianceOfTotal(estimate, exposure);
  const std::optional<size_t> culprit = FindCulprit(jumps, variance);
  if (!culprit) return estimate;

  // Each prize's own reach, and that of the variance which they leave unexplained, add as squares.
  // That variance comes from the sample, so its factor is Student's.
  double rest = variance;
  double below = 0;
  double above = 0;
  for (const RarePrize& prize : rarer) {
    const double square = prize.amount * prize.amount;
    auto [fewer, more] = ReachOfCount(prize, occasions);
    if (prize.amount < 0) std::swap(fewer, more);
    below += square * fewer * fewer;
    above += square * more * more;
    rest -= square * *prize.hits * (occasions - *prize.hits) / (occasions - 1);
  }
  rest = std::pow(StudentQuantile(0.975, exposure.trials - 1), 2) * std::max(rest, 0.0);
  Estimate wide =
      Withheld(estimate, rarer[*culprit].name, jumps, *culprit, variance, exposure.trials);
  wide.low = wide.value - std::sqrt(rest + below) / exposure.divisor;
  wide.high = wide.value + std::sqrt(rest + above) / exposure.divisor;
  return wide;
}

Estimate WithholdForPrizes(const Estimate& estimate, const Exposure& exposure,
                           std::span<const RarePrize> prizes) {
  if (IsSettled(estimate, exposure)) return estimate;
  std::vector<Jump> jumps;
  for (const RarePrize& prize : prizes) {
    // By then the sample knows the amount better than a rough figure does.
    jumps.push_back(prize.hits >= kEnoughHits ? Jump{} : JumpOf(prize, exposure.occasions));
  }
  const double variance = VarianceOfTotal(estimate, exposure);
  const std::optional<size_t> culprit = FindCulprit(jumps, variance);
  if (!culprit) return estimate;
  return Withheld(estimate, prizes[*culprit].name, jumps, *culprit, variance, exposure.trials);
}

Estimate WithholdIfSkewed(const Estimate& estimate, std::span<const Int128> counts,
                          absl::FunctionRef<double(size_t)> value_of, std::string_view name) {
  if (estimate.shortfall || !std::isnormal(estimate.standard_error)) return estimate;
  std::vector<double> values;
  std::vector<Jump> jumps;
  double trials = 0;
  double total = 0;
  for (size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] == 0) continue;
    const auto hits = static_cast<double>(counts[i]);
    values.push_back(value_of(i));
    jumps.push_back({.size = values.back(), .count = hits, .hits = hits});
    trials += hits;
    total += hits * values.back();
  }
  if (jumps.size() < 2) return estimate;
  double variance = 0;
  for (Jump& jump : jumps) {
    jump.size -= total / trials;
    variance += jump.count * jump.size * jump.size;
  }
  const std::optional<size_t> culprit = FindCulprit(jumps, variance);
  if (!culprit) return estimate;
  return Withheld(estimate, fmt::format(fmt::runtime(name), values[*culprit]), jumps, *culprit,
                  variance, trials);
}

Estimate HistogramMean(std::span<const Int128> counts, std::span<const double> exact_chances,
                       std::optional<double> exact_mean, std::string_view name) {
  const MeanSums sums = SumsOfHistogram(counts);
  const Estimate mean = MeanEstimate(sums, exact_mean);
  const auto value_of = [](size_t value) { return static_cast<double>(value); };
  if (exact_chances.empty()) {
    return Clamped(WithholdIfSkewed(mean, counts, value_of, name), 0, value_of(counts.size()) - 1);
  }
  std::vector<Payoff> payoffs;
  for (size_t value = 0; value < exact_chances.size(); ++value) {
    if (exact_chances[value] > 0) payoffs.push_back({"", value_of(value), exact_chances[value]});
  }
  return AllowForNamedPayoffs(
      mean, Exposure::OncePerTrial(sums.trials), payoffs,
      [&](const Payoff& payoff) { return fmt::format(fmt::runtime(name), payoff.amount); });
}

}  // namespace oddswright
