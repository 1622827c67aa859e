#include <string>
#include <vector>

#include "sdk/report/numbers.h"
#include "sdk/report/roads/reports.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

std::vector<Cell> RowOf(const v1::SignalEvaluation& signal) {
  const std::string name =
      NameIn({"dragon", "single jump", "double jump", "one hall, two rooms", "big eye boy: red",
              "small road: red", "cockroach pig: red", "big eye boy: repeat", "small road: repeat",
              "cockroach pig: repeat"},
             signal.signal());
  const std::string finding = NameIn({"too few", "nothing", "DEPARTS"}, signal.finding());
  if (!signal.has_hit_rate()) return {name, "0", "", "", "", "", "", finding};
  const v1::SignalEvaluation::HitRate& rate = signal.hit_rate();
  return {name,
          Grouped(signal.hits() + signal.misses()),
          Percent(rate.value(), 2),
          Percent(rate.base(), 2),
          fmt::format("{} to {}", Percent(rate.low(), 2), Percent(rate.high(), 2)),
          Percent(signal.flat_return().actual(), 2),
          Percent(signal.flat_return().exact(), 2),
          finding};
}

}  // namespace

void PrintSignals(const v1::EvaluateRoadSignalsResponse& signals, Report& out) {
  out.Title(
      fmt::format("{}, {}", Counted(signals.shoes(), "shoe"), OutcomesText(signals.outcomes())));
  out.Answer(NameIn({"There is too little data to test any signal.",
                     "No signal did better or worse than chance allows.",
                     "A signal departs from chance, as if hands depended on the earlier ones."},
                    signals.finding()) +
             " This describes one log. It is no forecast for any other.");
  Table table("The signals",
              {"<Signal", "Decisions", "Hit", "Base", "Interval", "Return", "Exact", "<Found"});
  for (const v1::SignalEvaluation& signal : signals.signals()) {
    table.Add(RowOf(signal),
              signal.finding() == v1::SIGNAL_FINDING_DEPARTS ? Style::kRed : Style::kPlain);
  }

  table.Print(out);
  out.Paragraph(fmt::format(
      "A signal names the side that would continue a pattern, or draw a red or a repeated mark. "
      "Hit is how often that side won, and base how often it won in the whole log. The intervals "
      "hold "
      "together in {:g}% of fair logs. Return is from a unit on that side each time; exact is what "
      "a fair game returns on those bets.",
      100 * (1 - signals.settings().significance())));
}

}  // namespace oddswright::report
