#include <algorithm>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "fmt/format.h"
#include "sdk/report/numbers.h"
#include "sdk/report/roads/reports.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using Audit = v1::AuditHistoryResponse;

constexpr int kFaultsShown = 20;
constexpr int kRunsShown = 10;

std::string FaultName(v1::HandFault::Kind kind) {
  return NameIn({"missing card", "player's draw", "banker's draw", "wrong total", "wrong winner",
                 "card in excess", "pair mark", "natural mark", "hand in excess", "unreadable row",
                 "wrong payout"},
                kind);
}

// The verdict, and what it rests on.
std::string VerdictOnLog(const Audit& audit) {
  std::vector<std::string> found;
  for (const Audit::FaultCount& row : audit.fault_counts()) {
    found.push_back(fmt::format("{} ({})", FaultName(row.kind()), Grouped(row.count())));
  }
  int64_t alarms = std::ranges::count_if(audit.tests(), &v1::RandomnessTest::alarm) +
                   std::ranges::count_if(audit.running_returns(), &v1::RunningReturn::has_alarm);
  for (const v1::CardFrequencyTest& test : audit.frequency_tests()) {
    alarms += std::ranges::count_if(test.counts(), &v1::CardFrequencyTest::Count::alarm);
  }
  for (const v1::RunSearch& search : audit.run_searches()) alarms += search.alarms();

  return fmt::format(
      "Verdict: {}. {}{}. The tests raise {}.",
      NameIn({"faults found", "unlikely by chance", "too little data", "nothing found"},
             audit.verdict()),
      audit.replayed_hands() == 0
          ? "The log has no cards, so no hand was replayed"
          : Counted(audit.replayed_hands(), "hand was", "hands were") + " replayed from the cards",
      !found.empty()               ? ". At fault: " + Listed(found)
      : audit.replayed_hands() > 0 ? ", without a fault"
                                   : "",
      alarms == 0 ? "no alarm" : Counted(alarms, "alarm"));
}

void PrintFaults(const Audit& audit, Report& out) {
  Table counts("Faults, by kind", {"<Fault", "Count"});
  int64_t total = 0;
  for (const Audit::FaultCount& row : audit.fault_counts()) {
    counts.Add({FaultName(row.kind()), Grouped(row.count())});
    total += row.count();
  }
  Table faults("Faults", {"Line", "Shoe", "Hand", "<What is wrong"});
  for (int i = 0; i < std::min(audit.faults_size(), kFaultsShown); ++i) {
    const v1::HandFault& fault = audit.faults(i);
    faults.Add({fault.line() == 0 ? "" : std::to_string(fault.line()),
                std::to_string(fault.shoe() + 1), std::to_string(fault.hand() + 1),
                fault.description()});
  }
  faults.Print(out);
  if (total > kFaultsShown) {
    out.Line("and {} more; {} lists the first {}", Grouped(total - kFaultsShown),
             out.controls().raw_answer, Grouped(audit.faults_size()));
    counts.Print(out);
  }
}

// `biases` are the least that the log would show, of those that a table could have at all.
std::string PowerText(std::string_view lead, const std::vector<std::string>& biases) {
  if (biases.empty()) return "This log is too short to show such a bias.";
  return fmt::format("A log of this length shows, four times in five, {} {}.", lead,
                     fmt::join(biases, ", or "));
}

void PrintTests(const Audit& audit, Report& out) {
  Table table("Tests of the results", {"<Test", "Observed", "By chance", "p-value", "<"});
  for (const v1::RandomnessTest& test : audit.tests()) {
    const std::string name = NameIn({"banker's wins", "ties", "streaks", "next hand (chi-square)",
                                     "next ten decisions (chi-square)"},
                                    test.kind());
    if (!test.has_p_value()) {
      table.Add({name, "", "", "", "too little data"}, Style::kFaint);
      continue;
    }
    const bool is_count = test.kind() <= v1::RandomnessTest::KIND_RUNS;
    table.Add({name, Number(test.observed(), is_count ? 0 : 1), Grouped(Fixed(test.expected(), 1)),
               PValue(test.p_value()), test.alarm() ? "ALARM" : ""},
              test.alarm() ? Style::kRed : Style::kPlain);
  }

  table.Print(out);
  std::vector<std::string> shifts;
  for (const auto& [shift, most, where] :
       {std::tuple(audit.detectable_banker_shift(), 0.5, "banker's share of the decisions"),
        std::tuple(audit.detectable_tie_shift(), 0.9, "the chance of a tie")}) {
    if (shift >= most) continue;
    shifts.push_back(fmt::format("{} points in {}", Fixed(100 * shift, 2), where));
  }
  out.Paragraph(fmt::format(
      "A p-value below {:.2g} is an alarm, so at most {:g}% of fair logs raise one. {}",
      audit.alarm_level(), 100 * audit.settings().significance(), PowerText("a shift of", shifts)));
}

// Every count that raised an alarm, or else the one furthest out.
void AddCounts(const v1::CardFrequencyTest& test, Table& table) {
  using Count = v1::CardFrequencyTest::Count;
  const auto furthest = std::ranges::max_element(test.counts(), {}, [](const Count& count) {
    const double excess = static_cast<double>(count.observed()) - count.expected();
    return std::pair(-count.p_value(), excess * excess / count.expected());
  });
  for (const Count& count : test.counts()) {
    if (!count.alarm() && &count != &*furthest) continue;
    const bool too_few = static_cast<double>(count.observed()) < count.expected();
    table.Add({NameIn({"ranks", "suits"}, test.kind()), count.name(), Grouped(count.observed()),
               Grouped(Fixed(count.expected(), 1)), PValue(count.p_value()),
               count.alarm() ? fmt::format("ALARM: too {}", too_few ? "few" : "many") : ""},
              count.alarm() ? Style::kRed : Style::kPlain);
  }
}

void PrintCardTests(const Audit& audit, Report& out) {
  if (audit.frequency_tests().empty()) return;
  Table table("Tests of the cards",
              {"<Test", "<Furthest out", "Observed", "By chance", "p-value", "<"});
  std::vector<std::string> shortages;
  for (const v1::CardFrequencyTest& test : audit.frequency_tests()) {
    if (test.counts().empty()) continue;
    AddCounts(test, table);
    const std::string kind(NameIn({"rank", "suit"}, test.kind()));
    const double lacking = test.counts(0).detectable_cards();
    if (lacking > audit.settings().decks() * (kind == "rank" ? 4 : 13)) continue;
    shortages.push_back(fmt::format("{} cards of one {}", Fixed(lacking, 2), kind));
  }

  table.Print(out);
  out.Paragraph(PowerText("that the average shoe lacks", shortages));
}

std::string PlaceText(const v1::RunSearch::Place& place) {
  return fmt::format("shoe {}, hand {}{}", place.shoe() + 1, place.hand() + 1,
                     place.line() == 0 ? "" : fmt::format(" (line {})", place.line()));
}

void PrintRunSearches(const Audit& audit, Report& out) {
  if (audit.run_searches().empty()) return;
  Table searches("Runs, within and across shoes", {"<Search", "Shortest it shows", "Found", "<"});
  Table runs("The runs that were found", {"<Run", "<Starts at", "<As before at", "p-value"});
  int64_t unshown = 0;
  for (const v1::RunSearch& search : audit.run_searches()) {
    const char* unit = search.kind() == v1::RunSearch::KIND_REPEATED_RESULTS ? "result" : "card";
    const bool alarm = search.alarms() > 0;
    searches.Add(
        {NameIn({"repeated cards", "repeated results", "cards in order"}, search.kind()),
         Counted(search.detectable_length(), unit), Grouped(search.alarms()), alarm ? "ALARM" : ""},
        alarm ? Style::kRed : Style::kPlain);
    const int shown = std::min(search.runs_size(), kRunsShown);
    unshown += search.alarms() - shown;
    for (int i = 0; i < shown; ++i) {
      const v1::RunSearch::Run& run = search.runs(i);
      runs.Add({Counted(run.length(), unit) + (run.has_earlier() ? "" : " in order"),
                PlaceText(run.place()), run.has_earlier() ? PlaceText(run.earlier()) : "",
                PValue(run.p_value())});
    }
  }
  searches.Print(out);
  runs.Print(out);
  if (unshown > 0) {
    out.Line("and {} more; {} lists the first 1,000 of each search", Grouped(unshown),
             out.controls().raw_answer);
  }
}

void PrintReturns(const Audit& audit, Report& out) {
  Table table(fmt::format("Returns on a unit a hand, with bands of {:g} standard errors",
                          audit.settings().band_z()),
              {"<Bet", "Net units", "Return", "Exact", "Band", "<"});
  for (const Audit::BetReturn& row : audit.returns()) {
    const v1::FlatReturn& flat = row.flat_return();
    table.Add({row.bet(), Grouped(Fixed(flat.net(), 2)), Percent(flat.actual(), 2),
               Percent(flat.exact(), 2), "±" + Percent(flat.band(), 2),
               flat.within_band() ? "inside" : "outside"});
  }
  table.Print(out);
}

}  // namespace

void PrintHistoryAudit(const Audit& audit, Report& out) {
  out.Title(fmt::format("{}, {}", Counted(audit.shoes(), "shoe"), OutcomesText(audit.outcomes())));
  out.Answer(VerdictOnLog(audit));
  if (audit.shoes_unmarked()) {
    out.Paragraph("The log does not say where its shoes end, so no card or hand can be in excess.");
  }
  PrintFaults(audit, out);
  PrintRunningReturns(audit.running_returns(), out);
  PrintTests(audit, out);
  PrintCardTests(audit, out);
  PrintRunSearches(audit, out);
  if (audit.running_returns().empty()) PrintReturns(audit, out);
  out.Paragraph("This is evidence about one log. It certifies nothing.");
}

}  // namespace oddswright::report
