#include "sdk/report/estimate_table.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.h"
#include "oddswright/v1/values.pb.h"
#include "sdk/report/numbers.h"

namespace oddswright::report {
namespace {

constexpr double kSuspiciousZ = 4;

// Enough for two digits of its error; without one, for about three of its own.
int DecimalsOf(const v1::Estimate& estimate, Unit unit) {
  const double factor = unit == Unit::kPercent ? 100 : 1;
  const double half_width = factor * (estimate.high() - estimate.low()) / 2;
  const double shown = factor * std::abs(estimate.value());
  const double error = estimate.has_high() && half_width > 0 ? half_width : shown / 100;
  if (!(error > 0)) return 0;
  const int decimals = std::clamp(1 - static_cast<int>(std::floor(std::log10(error))), 0, 12);
  return estimate.certain() ? std::min(DecimalsIn(shown), std::max(decimals, 4)) : decimals;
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
  const std::pair kind(shortfall.cause(), estimate.has_low());
  auto doubt = std::ranges::find(doubts_, kind, &Doubt::kind);
  if (doubt == doubts_.end()) doubt = doubts_.insert(doubt, {kind});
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

EstimateTable::EstimateTable(std::string heading)
    : table_(std::move(heading), {"<", "Simulated", "95% interval", "Exact", "z", "<"}) {}

void EstimateTable::Add(const std::string& label, const v1::Estimate& estimate, Unit unit) {
  const EstimateCells cells = CellsOf(estimate, unit);
  const int exact_decimals = std::max(DecimalsOf(estimate, unit), 2);
  const bool suspicious = std::abs(estimate.z_score()) > kSuspiciousZ;
  table_.Add({label, cells.value, cells.interval,
              estimate.has_exact() ? Number(estimate.exact(), exact_decimals, unit) : "",
              estimate.has_z_score() ? Number(estimate.z_score(), 2) : "",
              suspicious ? "!" : doubts_.Note(estimate)},
             suspicious ? Style::kYellow : Style::kPlain);
}

void EstimateTable::Print(Report& out, const std::function<void()>& lead) const {
  table_.Print(out, lead);
  doubts_.Print(out);
}

EstimateCells CellsOf(const v1::Estimate& estimate, Unit unit) {
  const int decimals = DecimalsOf(estimate, unit);
  const auto show = [&](double number) { return Number(number, decimals, unit); };
  const Cell value = show(estimate.value());
  if (estimate.certain()) return {value, "certain", "", value};
  if (!estimate.has_low() || !estimate.has_high()) return {value, "unknown", "", value};
  const double longer_side =
      std::max(estimate.high() - estimate.value(), estimate.value() - estimate.low());
  const Cell half_width =
      show(estimate.has_shortfall() ? longer_side : (estimate.high() - estimate.low()) / 2);
  return {value, show(estimate.low()) + " to " + show(estimate.high()), half_width,
          value + " ± " + half_width};
}

std::string Stated(const v1::Estimate& estimate, Unit unit) {
  const EstimateCells cells = CellsOf(estimate, unit);
  if (cells.half_width.empty() && !estimate.certain()) {
    return cells.value.Text() + " (give or take an unknown amount)";
  }
  const double below = estimate.value() - estimate.low();
  const double above = estimate.high() - estimate.value();
  const bool lopsided = !estimate.certain() && std::max(below, above) > 2 * std::min(below, above);
  return (lopsided ? cells.value + " (" + cells.interval + ")" : cells.with_error).Text();
}

std::string TextOf(const v1::ChiSquareTest& test) {
  return fmt::format(
      "chi-square {} on {} of freedom, p {}", Fixed(test.statistic(), 1),
      Counted(test.degrees_of_freedom(), "degree"),
      test.p_value() < 1e-300 ? "< 1e-300" : fmt::format("= {:.2g}", test.p_value()));
}

}  // namespace oddswright::report
