#include "services/convert/values.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/stats/rare_prizes.h"
#include "services/handler/limits.h"

namespace oddswright::services {

v1::ExactNumber ToProto(const Fraction& number) {
  v1::ExactNumber proto;
  proto.set_numerator(number.get_num().get_str());
  proto.set_denominator(number.get_den().get_str());
  proto.set_value(NearestDouble(number));
  return proto;
}

v1::Estimate ToProto(const Estimate& estimate) {
  v1::Estimate proto;
  proto.set_value(estimate.value);
  if (estimate.exact) proto.set_exact(*estimate.exact);
  if (estimate.certain) {
    proto.set_certain(true);
    return proto;
  }
  if (std::isfinite(estimate.standard_error)) proto.set_standard_error(estimate.standard_error);
  if (std::isfinite(estimate.low)) proto.set_low(estimate.low);
  if (std::isfinite(estimate.high)) proto.set_high(estimate.high);
  if (estimate.z_score) proto.set_z_score(*estimate.z_score);
  if (const std::optional<Shortfall>& shortfall = estimate.shortfall) {
    v1::Shortfall& reason = *proto.mutable_shortfall();
    reason.set_cause(shortfall->prize);
    if (shortfall->hits) reason.set_hits(static_cast<uint64_t>(std::max(*shortfall->hits, 0.0)));
    if (shortfall->expected_hits) reason.set_expected_hits(*shortfall->expected_hits);
    reason.set_trials_needed(shortfall->trials_needed);
  }
  return proto;
}

v1::ChiSquareTest ToProto(const ChiSquareTest& test) {
  v1::ChiSquareTest proto;
  proto.set_statistic(test.statistic);
  proto.set_degrees_of_freedom(test.degrees_of_freedom);
  proto.set_p_value(test.p_value);
  return proto;
}

v1::ExactDistribution ToProto(const Distribution& distribution, std::span<const double> levels) {
  v1::ExactDistribution proto;
  for (int value = distribution.Min(), max = distribution.Max(); value <= max; ++value) {
    v1::ExactDistribution::Point& point = *proto.add_points();
    point.set_value(value);
    *point.mutable_chance() = ToProto(distribution.Chance(value));
    *point.mutable_at_most() = ToProto(distribution.AtMost(value));
    *point.mutable_at_least() = ToProto(distribution.AtLeast(value));
  }
  *proto.mutable_mean() = ToProto(distribution.Mean());
  *proto.mutable_variance() = ToProto(distribution.Variance());
  proto.set_standard_deviation(distribution.StandardDeviation());
  proto.set_median(distribution.Median());
  for (const double level : levels) *proto.add_quantiles() = QuantileToProto(distribution, level);
  return proto;
}

v1::Quantile QuantileToProto(const Distribution& distribution, double level) {
  v1::Quantile proto;
  proto.set_level(level);
  proto.set_value(distribution.Quantile(ShortestDecimal(level)));
  return proto;
}

absl::Status CheckQuantileLevels(std::string_view field, std::span<const double> levels) {
  RETURN_IF_ERROR(CheckLimit(field, levels.size(), kMaxQuantiles, "quantiles"));
  for (size_t i = 0; i < levels.size(); ++i) {
    if (levels[i] >= 0 && levels[i] <= 1) continue;
    return InvalidField(Element(field, i),
                        fmt::format("{} is out of range; it must be 0 to 1", levels[i]));
  }
  return absl::OkStatus();
}

v1::SimulatedDistribution HistogramToProto(std::span<const Int128> counts,
                                           std::span<const double> exact_chances) {
  const auto count = [&](size_t value) { return value < counts.size() ? counts[value] : 0; };
  const auto chance = [&](size_t value) -> std::optional<double> {
    if (exact_chances.empty()) return std::nullopt;
    return value < exact_chances.size() ? exact_chances[value] : 0;
  };
  const auto occurs = [&](size_t value) { return count(value) > 0 || chance(value) > 0.0; };
  size_t first = 0;
  size_t end = std::max(counts.size(), exact_chances.size());
  while (first < end && !occurs(first)) ++first;
  while (first < end && !occurs(end - 1)) --end;

  v1::SimulatedDistribution proto;
  const MeanSums sums = SumsOfHistogram(counts);
  double exact_mean = 0;
  for (size_t value = first; value < end; ++value) {
    v1::SimulatedDistribution::Point& point = *proto.add_points();
    point.set_value(static_cast<int>(value));
    point.set_count(static_cast<uint64_t>(count(value)));
    *point.mutable_chance() = ToProto(ProportionEstimate(count(value), sums.trials, chance(value)));
    exact_mean += static_cast<double>(value) * chance(value).value_or(0);
  }
  *proto.mutable_mean() = ToProto(HistogramMean(
      counts, exact_chances, exact_chances.empty() ? std::nullopt : std::optional(exact_mean)));
  proto.set_standard_deviation(StandardDeviation(sums));
  if (const auto fit = GoodnessOfFit(counts, exact_chances)) *proto.mutable_fit() = ToProto(*fit);
  return proto;
}

std::vector<double> ChancesOf(const Distribution& distribution) {
  std::vector<double> chances(distribution.size());
  for (int value = 0; value < distribution.size(); ++value) {
    chances[value] = NearestDouble(distribution.Chance(value));
  }
  return chances;
}

absl::Status CheckBetween(std::string_view field, double value, double min, double max) {
  if (value >= min && value <= max) return absl::OkStatus();
  return InvalidField(field,
                      fmt::format("{} is out of range; it must be {} to {}", value, min, max));
}

absl::StatusOr<Fraction> AmountFromProto(std::string_view field, std::string_view text) {
  if (std::optional<Fraction> amount = ParseFraction(text)) return *std::move(amount);
  return InvalidField(field,
                      fmt::format("{} is not a number; write it as 3, 2.50 or 1/3", Quoted(text)));
}

absl::StatusOr<Fraction> ShareFromProto(std::string_view field, std::string_view text) {
  const bool percent = text.ends_with('%');
  text.remove_suffix(percent ? 1 : 0);
  ASSIGN_OR_RETURN(const Fraction amount, AmountFromProto(field, text));
  return Fraction(amount / (percent ? 100 : 1));
}

}  // namespace oddswright::services
