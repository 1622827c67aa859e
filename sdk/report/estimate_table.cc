#include "sdk/report/estimate_table.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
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

std::string DoubtText(const v1::Shortfall& shortfall) {
  if (shortfall.cause().empty()) return "the trials are too few";
  const std::string prize = Printable(shortfall.cause());
  if (shortfall.has_hits() && shortfall.hits() == 0) return prize + " has not come up";
  if (shortfall.has_hits()) {
    return fmt::format("{} has come up only {}", prize,
                       shortfall.hits() == 1 ? "once" : Counted(shortfall.hits(), "time"));
  }
  if (!shortfall.has_expected_hits()) return prize + " has come up too seldom";
  const double hits = shortfall.expected_hits();
  return fmt::format("{} comes up only {} times, on average, in a run of this length", prize,
                     hits < 10 ? fmt::format("{:.2g}", hits) : Roughly(hits));
}

// Two digits are all that a forecast has.
std::string TrialsText(const v1::Shortfall& shortfall) {
  const bool open_ended =
      shortfall.has_hits() && shortfall.hits() == 0 && !shortfall.has_expected_hits();
  const double step =
      std::pow(10, std::floor(std::log10(std::max(shortfall.trials_needed(), 10.0))) - 1);
  return fmt::format("{} {} trials", open_ended ? "at least" : "about",
                     Roughly(step * std::ceil(shortfall.trials_needed() / step)));
}

}  // namespace

std::string Doubts::Note(const v1::Estimate& estimate) {
  if (!estimate.has_shortfall()) {
    unexplained_ |= !estimate.has_low() && !estimate.certain();
    return "";
  }
  const v1::Shortfall& shortfall = estimate.shortfall();
  auto doubt = std::ranges::find(doubts_, shortfall.cause(), &Doubt::prize);
  if (doubt == doubts_.end()) doubt = doubts_.insert(doubt, {shortfall.cause()});
  if (shortfall.trials_needed() >= doubt->trials_needed) {
    doubt->trials_needed = shortfall.trials_needed();
    doubt->text = fmt::format("{}, as {}. An ordinary interval needs {}.",
                              estimate.has_low() ? "Widened by the rules" : "Unknown",
                              DoubtText(shortfall), TrialsText(shortfall));
  }
  return fmt::format("[{}]", doubt - doubts_.begin() + 1);
}

void Doubts::Print(Report& out) const {
  for (size_t i = 0; i < doubts_.size(); ++i) {
    out.Paragraph(fmt::format("[{}] {}", i + 1, doubts_[i].text));
  }
  if (unexplained_) {
    out.Paragraph("A figure that has not varied from trial to trial has an unknown interval.");
  }
}

EstimateTable::EstimateTable(const std::string& label_header)
    : table_({"<" + label_header, "Simulated", "95% interval", "Exact", "z", "<"}) {}

void EstimateTable::Add(const std::string& label, const v1::Estimate& estimate, Unit unit) {
  const EstimateText text = TextOf(estimate, unit);
  const bool suspicious = std::abs(estimate.z_score()) > kSuspiciousZ;
  table_.Add({label, text.value, IntervalText(estimate, unit), text.exact, text.z_score,
              suspicious ? "!" : doubts_.Note(estimate)},
             suspicious ? Style::kYellow : Style::kPlain);
}

void EstimateTable::Print(Report& out) const {
  table_.Print(out);
  doubts_.Print(out);
}

std::string IntervalText(const v1::Estimate& estimate, Unit unit) {
  if (estimate.certain()) return "certain";
  return estimate.has_low() ? TextOf(estimate, unit).interval : "unknown";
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
    const double longer_side =
        std::max(estimate.high() - estimate.value(), estimate.value() - estimate.low());
    text.half_width = "± " + show(estimate.has_shortfall() ? longer_side : half_width);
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
