#include <algorithm>
#include <string>

#include "sdk/report/numbers.h"
#include "sdk/report/roads/reports.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using Audit = v1::AuditHistoryResponse;

constexpr int kFaultsShown = 20;

std::string FaultName(v1::HandFault::Kind kind) {
  return NameIn({"missing card", "player's draw", "banker's draw", "wrong total", "wrong winner",
                 "card in excess", "pair mark", "natural mark", "hand in excess", "unreadable row"},
                kind);
}

void PrintFaults(const Audit& audit, Report& out) {
  out.Heading("Replay");
  if (audit.replayed_hands() == 0) {
    out.Line("The log has no cards, so no hand was replayed.");
  } else {
    out.Line("{} replayed from the cards{}.", Counted(audit.replayed_hands(), "hand"),
             audit.faults().empty() ? ", without a fault" : "");
  }
  if (audit.shoes_unmarked() && audit.replayed_hands() > 0) {
    out.Line("The log does not say where its shoes end, so their cards were not counted.");
  }
  if (audit.faults().empty()) return;

  Table counts({"<Fault", "Count"});
  int64_t total = 0;
  for (const Audit::FaultCount& row : audit.fault_counts()) {
    counts.Add({FaultName(row.kind()), Grouped(row.count())});
    total += row.count();
  }
  Table faults({"Line", "Shoe", "Hand", "<What is wrong"});
  for (int i = 0; i < std::min(audit.faults_size(), kFaultsShown); ++i) {
    const v1::HandFault& fault = audit.faults(i);
    faults.Add({fault.line() == 0 ? "" : std::to_string(fault.line()),
                std::to_string(fault.shoe() + 1), std::to_string(fault.hand() + 1),
                fault.description()});
  }
  for (const Table& table : {counts, faults}) {
    out.Blank();
    table.Print(out);
  }
  if (total > kFaultsShown) {
    out.Line("and {} more; {} lists the first {}", Grouped(total - kFaultsShown),
             out.controls().raw_answer, Grouped(audit.faults_size()));
  }
}

std::string PValueText(double p_value) { return p_value > 0 ? Chance(p_value) : "<1e-300"; }

void PrintTests(const Audit& audit, Report& out) {
  Table table({"<Test", "Observed", "By chance", "p-value", "<"});
  for (const v1::RandomnessTest& test : audit.tests()) {
    const std::string name = NameIn({"banker's wins", "ties", "streaks", "next hand (chi-square)",
                                     "next ten decisions (chi-square)"},
                                    test.kind());
    if (!test.has_p_value()) {
      table.Add({name, "", "", "", "too little data"}, Style::kFaint);
      continue;
    }
    const bool is_count = test.kind() <= v1::RandomnessTest::KIND_RUNS;
    table.Add({name, Grouped(Fixed(test.observed(), is_count ? 0 : 1)),
               Grouped(Fixed(test.expected(), 1)), PValueText(test.p_value()),
               test.alarm() ? "ALARM" : ""},
              test.alarm() ? Style::kRed : Style::kPlain);
  }
  out.Heading("Tests");
  table.Print(out);
  out.Paragraph(fmt::format(
      "A p-value below {:g} is an alarm, so at most {:g}% of fair logs raise one. A log of this "
      "length shows, four times in five, a shift of {} points in banker's share of the decisions, "
      "or of {} in the chance of a tie.",
      audit.alarm_level(), 100 * audit.settings().significance(),
      Fixed(100 * audit.detectable_banker_shift(), 2),
      Fixed(100 * audit.detectable_tie_shift(), 2)));
}

void PrintReturns(const Audit& audit, Report& out) {
  Table table({"<Bet", "Net units", "Return", "Exact", "Band", "<"});
  for (const Audit::BetReturn& row : audit.returns()) {
    const v1::FlatReturn& flat = row.flat_return();
    table.Add({row.bet(), Grouped(Fixed(flat.net(), 2)), Percent(flat.actual(), 2),
               Percent(flat.exact(), 2), "±" + Percent(flat.band(), 2),
               flat.within_band() ? "inside" : "outside"});
  }
  out.Heading(fmt::format("Returns on a unit a hand, with bands of {:g} standard errors",
                          audit.settings().band_z()));
  table.Print(out);
}

}  // namespace

void PrintHistoryAudit(const Audit& audit, Report& out) {
  out.Title(fmt::format("{}, {}", Counted(audit.shoes(), "shoe"), OutcomesText(audit.outcomes())));
  PrintFaults(audit, out);
  PrintTests(audit, out);
  PrintReturns(audit, out);
  out.Heading("Verdict: " +
              NameIn({"faults found", "unlikely by chance", "too little data", "nothing found"},
                     audit.verdict()));
  out.Line("This is evidence about one log. It certifies nothing.");
}

}  // namespace oddswright::report
