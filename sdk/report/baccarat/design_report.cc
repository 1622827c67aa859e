#include "sdk/report/baccarat/design_report.h"

#include <string>
#include <vector>

#include "base/text.h"
#include "sdk/report/baccarat/bet_text.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using PayTable = v1::BaccaratPayTable;

void PrintDesignVerdict(const v1::DesignBaccaratBetResponse& design, Report& out) {
  const double best = design.tables(0).house_edge().value();
  const double tolerance = 100 * design.tolerance().value();
  const std::string points = fmt::format("{:g} point{}", tolerance, tolerance == 1 ? "" : "s");
  out.Answer(design.on_target()
                 ? fmt::format("Table 1 has an edge of {}. It is the roundest and least changed "
                               "within {}.",
                               Percent(best), points)
                 : fmt::format("No table is within {}. The nearest has an edge of {}.", points,
                               Percent(best)));
  if (!design.on_target()) out.Paragraph(Printable(design.obstacle()));
  if (design.cut_short()) {
    out.Paragraph("There were too many tables to weigh them all, so a better one may exist.");
  }
}

}  // namespace

void PrintBetDesign(const v1::DesignBaccaratBetResponse& design, Report& out) {
  const v1::BaccaratBet& bet = design.original().bet();
  out.Title(fmt::format("Pay tables for {} with a house edge of {:g}%, on {}",
                        Printable(bet.name()), 100 * design.house_edge().value(),
                        Counted(design.decks(), "deck")));
  PrintDesignVerdict(design, out);

  std::vector<std::string> headers = {"<Line", "Original"};
  for (int i = 1; i <= design.tables_size(); ++i) headers.push_back(fmt::format("Table {}", i));
  Table odds("Odds", headers);
  for (int line = 0; line < bet.lines_size(); ++line) {
    std::vector<Cell> row = {LineLabel(bet, line), PaysText(bet.lines(line))};
    for (const PayTable& table : design.tables())
      row.emplace_back(PaysText(table.bet().lines(line)));
    odds.Add(row);
  }

  odds.Print(out);

  Table figures(
      bet.has_offered() ? "Figures, per bet placed" : "Figures",
      {"<Table", "House edge", "Hit rate", "Variance", "Removal effect", "Counter's units a shoe"});
  const auto add = [&](const std::string& name, const PayTable& table, Style style) {
    figures.Add({name, Percent(table.house_edge().value()), Chance(table.hit_rate().value()),
                 Number(table.variance().value(), 4), Percent(table.removal_effect()),
                 Fixed(table.counter_units_per_shoe(), 3)},
                style);
  };
  add("original", design.original(), Style::kFaint);
  for (int i = 0; i < design.tables_size(); ++i) {
    add(std::to_string(i + 1), design.tables(i), i == 0 ? Style::kBold : Style::kPlain);
  }

  figures.Print(out);
  out.Paragraph(
      design.original().removal_effect() == 0
          ? "Removing one card changes nothing, so no linear count gains. Tracking each rank may."
          : "The removal effect is the root mean square over a deck. The counter's units are an "
            "estimate, for the best linear count with 14 cards cut off; a simulation measures "
            "them.");
}

}  // namespace oddswright::report
