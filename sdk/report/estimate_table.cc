#include "sdk/report/estimate_table.h"

#include <algorithm>
#include <cmath>

#include "oddswright/v1/values.pb.h"
#include "sdk/report/numbers.h"

namespace oddswright::report {
namespace {

constexpr double kSuspiciousZ = 4;

// Enough for two digits of the half-width.
int DecimalsFor(double half_width) {
  if (!(half_width > 0)) return 4;
  return std::clamp(1 - static_cast<int>(std::floor(std::log10(half_width))), 0, 12);
}

}  // namespace

EstimateTable::EstimateTable(const std::string& label_header)
    : table_({"<" + label_header, "Simulated", "95% interval", "Exact", "z", "<"}) {}

void EstimateTable::Add(const std::string& label, const v1::Estimate& estimate, Unit unit) {
  const EstimateText text = TextOf(estimate, unit);
  const bool suspicious = std::abs(estimate.z_score()) > kSuspiciousZ;
  table_.Add({label, text.value, text.interval.empty() ? "unknown" : text.interval, text.exact,
              text.z_score, suspicious ? "!" : ""},
             suspicious ? Style::kYellow : Style::kPlain);
}

EstimateText TextOf(const v1::Estimate& estimate, Unit unit) {
  const bool bounded = estimate.has_low() && estimate.has_high();
  const double half_width = bounded ? (estimate.high() - estimate.low()) / 2 : 0;
  const int decimals = DecimalsFor(unit == Unit::kPercent ? 100 * half_width : half_width);
  const auto show = [&](double number) {
    return unit == Unit::kPercent ? Percent(number, decimals) : Fixed(number, decimals);
  };
  EstimateText text{.value = show(estimate.value())};
  if (bounded) {
    text.interval = show(estimate.low()) + " to " + show(estimate.high());
    text.half_width = "± " + show(half_width);
  }
  if (estimate.has_exact()) text.exact = show(estimate.exact());
  if (estimate.has_z_score()) text.z_score = Fixed(estimate.z_score(), 2);
  return text;
}

std::string TextOf(const v1::ChiSquareTest& test) {
  return fmt::format(
      "chi-square {} on {} of freedom, p {}", Fixed(test.statistic(), 1),
      Counted(test.degrees_of_freedom(), "degree"),
      test.p_value() < 1e-300 ? "< 1e-300" : fmt::format("= {:.2g}", test.p_value()));
}

}  // namespace oddswright::report
