#include "sdk/report/bingo/audit_report.h"

#include <algorithm>
#include <cmath>
#include <string>

#include <vector>
#include "oddswright/v1/values.pb.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using Audit = v1::AuditBingoCardsResponse;
using Uniformity = v1::BingoUniformity;

constexpr int kFindingsShown = 20;
constexpr size_t kLongestFractionShown = 12;

void PrintFindings(const std::string& heading, const v1::BingoCardFindings& found,
                   const io::CardFile* file, Report& out) {
  Table table(heading, {"<Card", "Line", "<Problem", "<Earlier card"});
  const int shown = std::min(found.findings_size(), kFindingsShown);
  for (int i = 0; i < shown; ++i) {
    const v1::BingoCardFindings::Finding& finding = found.findings(i);
    const auto line = [&](const v1::BingoCardReference& card, int cell) {
      return file == nullptr ? "" : std::to_string(file->LineOf(card.index(), cell));
    };
    std::string other = finding.other_card().id();
    if (finding.has_other_card() && file != nullptr) {
      other += ", line " + line(finding.other_card(), 0);
    }
    table.Add(
        {finding.card().id(), line(finding.card(), finding.cell()), finding.problem(), other});
  }
  table.Print(out);
  if (found.count() > shown) {
    out.Line("and {} more; {} lists the first 1,000", Grouped(found.count() - shown),
             out.controls().raw_answer);
  }
}

std::string StripsText(const v1::BingoStripCheck& strips) {
  if (strips.all_in_strips()) return "yes: " + Counted(strips.whole(), "strip");
  if (strips.whole() == 0) return "no";
  return fmt::format("partly: {}, {} broken, {} left over", Counted(strips.whole(), "strip"),
                     Grouped(strips.broken().count()), Counted(strips.left_over(), "ticket"));
}

std::string ColumnLengthsText(const Audit& audit) {
  const auto columns = [&](int length) {
    return audit.columns_by_length(length) == 0 ? "none" : Grouped(audit.columns_by_length(length));
  };
  return fmt::format("{} of one number, {} of two, {} of three", columns(1), columns(2),
                     columns(3));
}

std::string VerdictText(Uniformity::Verdict verdict) {
  switch (verdict) {
    case Uniformity::VERDICT_UNEVEN:
      return "uneven";
    case Uniformity::VERDICT_CONSISTENT_WITH_CHANCE:
      return "consistent with chance";
    case Uniformity::VERDICT_MORE_EVEN_THAN_CHANCE:
      return "more even than chance";
    default:
      return "too few cards to say";
  }
}

std::string VerdictOnCards(const Audit& audit) {
  std::vector<std::string> faults;
  const auto add = [&](const v1::BingoCardFindings& found, std::string_view name) {
    if (found.count() > 0) faults.push_back(Counted(found.count(), name));
  };
  add(audit.invalid(), audit.has_strips() ? "invalid ticket" : "invalid card");
  add(audit.duplicates(), "duplicate");
  add(audit.repeated_ids(), "repeated id");
  if (audit.strips().whole() > 0) add(audit.strips().broken(), "broken strip");
  std::string text = !faults.empty() ? "Verdict: faults found. The set has " + Listed(faults) + "."
                     : audit.cards() == 1 ? "Verdict: it is valid."
                                          : "Verdict: all are valid, and no two are the same.";
  if (audit.warnings().count() > 0) {
    text +=
        fmt::format(" There {}.", audit.warnings().count() == 1 ? "is a warning" : "are warnings");
  }
  if (audit.uniformity().verdict() == Uniformity::VERDICT_UNEVEN) {
    text += " The numbers are used more unevenly than chance explains.";
  }
  return text;
}

void PrintSummary(const Audit& audit, Report& out) {
  Table table("Summary", {"<", "<"});
  const auto add_faults = [&](const std::string& name, const v1::BingoCardFindings& found) {
    table.Add({name, Grouped(found.count())}, found.count() > 0 ? Style::kRed : Style::kPlain);
  };
  table.Add({"Valid", Grouped(audit.valid_cards())});
  add_faults("Invalid", audit.invalid());
  add_faults("Duplicates", audit.duplicates());
  if (audit.repeated_ids().count() > 0) add_faults("Repeated ids", audit.repeated_ids());
  if (audit.warnings().count() > 0) add_faults("Warnings", audit.warnings());
  if (audit.has_strips()) table.Add({"In strips", StripsText(audit.strips())});
  if (audit.columns_by_length_size() > 3) table.Add({"Columns", ColumnLengthsText(audit)});
  table.Add({"Use of numbers", VerdictText(audit.uniformity().verdict())});

  table.Print(out);
}

void PrintUniformity(const Uniformity& uniformity, Report& out) {
  Table table("Use of numbers",
              {"<Column", "Least", "Most", "Chi-square", "df", "p-value", "<Verdict"});
  const auto add = [&](const std::string& name, const std::string& least, const std::string& most,
                       const v1::ChiSquareTest& test, Uniformity::Verdict verdict) {
    table.Add(
        {name, least, most, Fixed(test.statistic(), 2), std::to_string(test.degrees_of_freedom()),
         PValue(test.p_value()), VerdictText(verdict)},
        verdict == Uniformity::VERDICT_UNEVEN ? Style::kRed : Style::kPlain);
  };
  for (const Uniformity::Column& column : uniformity.columns()) {
    const auto [least, most] = std::minmax_element(column.uses().begin(), column.uses().end());
    add(column.name(), Grouped(*least), Grouped(*most), column.test(), column.verdict());
  }
  add("All", "", "", uniformity.test(), uniformity.verdict());
  table.Print(out);
}

std::string ShortFraction(const v1::ExactNumber& number) {
  const std::string fraction = FractionText(number);
  const bool shown = fraction.size() <= kLongestFractionShown && number.denominator() != "1";
  return shown ? "= " + fraction : "";
}

void PrintFigures(const Audit& audit, Report& out) {
  Table table("Beside random cards", {"<", "This set", "<", "By chance", "<"});
  const auto add = [&](const std::string& name, const v1::BingoSetFigure& figure) {
    table.Add({name, Fixed(figure.observed().value(), 4), ShortFraction(figure.observed()),
               Fixed(figure.expected().value(), 4), ShortFraction(figure.expected())});
  };
  if (audit.has_row_variance()) add("Row variance", audit.row_variance());
  if (audit.has_mean_overlap()) add("Mean overlap", audit.mean_overlap());
  if (audit.has_similarity()) {
    const v1::BingoSimilarity& similarity = audit.similarity();
    const std::string error = Fixed(1.96 * similarity.mean_jaccard_standard_error(), 4);
    table.Add({"Mean Jaccard", Fixed(similarity.mean_jaccard(), 4),
               similarity.sampled() ? "± " + error + " (sampled)" : "",
               Fixed(similarity.expected_jaccard(), 4)});
  }
  table.Print(out);
}

std::string ExpectedText(double count) { return count < 0.005 ? "<0.01" : Number(count, 2).Text(); }

void PrintOverlaps(const v1::BingoSimilarity& similarity, Report& out) {
  Table table(
      fmt::format("Numbers shared by two cards, over {}{}",
                  similarity.sampled() ? "a sample of " : "", Counted(similarity.pairs(), "pair")),
      {"Shared", "Jaccard", "Pairs", "By chance"});
  for (const v1::BingoSimilarity::Point& point : similarity.distribution()) {
    const double expected = point.chance() * static_cast<double>(similarity.pairs());
    if (point.pairs() == 0 && expected < 0.5) continue;
    table.Add({std::to_string(point.overlap()), Fixed(point.jaccard(), 3), Grouped(point.pairs()),
               ExpectedText(expected)});
  }
  table.Print(out);
}

void PrintClosest(const v1::BingoSimilarity& similarity, Report& out) {
  Table table(
      similarity.sampled() ? "Closest pairs found (not all were compared)" : "Closest pairs",
      {"<Card", "<Card", "Shared", "Jaccard", "As close by chance"});
  for (const v1::BingoSimilarity::Pair& pair : similarity.closest()) {
    table.Add({pair.first().id(), pair.second().id(), std::to_string(pair.overlap()),
               Fixed(pair.jaccard(), 3), ExpectedText(pair.expected_pairs()) + " pairs"});
  }
  table.Print(out);
}

}  // namespace

void PrintBingoAudit(const Audit& audit, const io::CardFile* file, Report& out) {
  out.Title(fmt::format("Audit of {}: {}",
                        Counted(audit.cards(), audit.has_strips() ? "ticket" : "card"),
                        FormatText(audit.format())));
  out.Answer(VerdictOnCards(audit));
  PrintSummary(audit, out);
  PrintFindings("Invalid", audit.invalid(), file, out);
  PrintFindings("Duplicates", audit.duplicates(), file, out);
  PrintFindings("Repeated ids", audit.repeated_ids(), file, out);
  PrintFindings("Warnings", audit.warnings(), file, out);
  // Tickets that never were in strips are not at fault for it.
  if (audit.strips().whole() > 0)
    PrintFindings("Broken strips", audit.strips().broken(), file, out);
  if (audit.valid_cards() == 0) return;
  PrintUniformity(audit.uniformity(), out);
  PrintFigures(audit, out);
  if (!audit.has_similarity()) return;
  PrintOverlaps(audit.similarity(), out);
  PrintClosest(audit.similarity(), out);
}

}  // namespace oddswright::report
