#include <string>
#include <vector>

#include "oddswright/v1/tray_odds.pb.h"
#include "sdk/report/distribution.h"
#include "sdk/report/numbers.h"
#include "sdk/report/selling/profit.h"
#include "sdk/report/table.h"
#include "sdk/report/tray/parts.h"
#include "sdk/report/tray/reports.h"

namespace oddswright::report {
namespace {

using TrayOdds = v1::CalculateTrayOddsResponse;
using Bundle = const v1::TrayBundleOdds&;

std::string AnswerFor(Bundle bundle) {
  const auto& profit = bundle.profit();
  return fmt::format("An order of {} receives {} on average{}.", Counted(bundle.bought(), "bag"),
                     Fixed(bundle.received().mean(), 2),
                     bundle.has_profit()
                         ? ProfitClauses(profit.break_even_price(), profit.pricing().price(),
                                         profit.expected_profit())
                         : "");
}

void PrintBundles(const TrayOdds& odds, Report& out) {
  std::vector<std::string> headers = {"<Bought"};
  for (Bundle bundle : odds.bundles()) headers.push_back(Counted(bundle.bought(), "bag"));
  Table table("An order", headers);
  // A row that no bundle has a figure for is left out.
  const auto add = [&](const std::string& label, const auto& text_of, Style style = Style::kPlain) {
    std::vector<Cell> cells = {label};
    bool any = false;
    for (Bundle bundle : odds.bundles()) any |= !cells.emplace_back(text_of(bundle)).empty();
    if (any) table.Add(cells, style);
  };
  Bundle first = odds.bundles(0);
  add("Mean bags received", [](Bundle it) { return Fixed(it.received().mean(), 4); }, Style::kBold);
  add("Standard deviation", [](Bundle it) { return Fixed(it.received().standard_deviation(), 4); });
  add("Median", [](Bundle it) { return Grouped(it.received().median()); });
  for (int i = 0; i < first.received().quantiles_size(); ++i) {
    add(fmt::format("{:.10g}% quantile", 100 * first.received().quantiles(i).level()),
        [i](Bundle it) { return Grouped(it.received().quantiles(i).value()); });
  }

  add(
      "Break-even price",
      [](Bundle it) { return it.has_profit() ? Fixed(it.profit().break_even_price(), 4) : ""; },
      Style::kBold);
  add(
      "Expected profit",
      [](Bundle it) {
        return it.profit().has_expected_profit() ? Fixed(it.profit().expected_profit(), 4) : "";
      },
      Style::kBold);
  add(
      "Chance of a loss",
      [&](Bundle it) -> Cell {
        if (!it.profit().has_loss_chance()) return "";
        const double chance = it.profit().loss_chance();
        const double least = 10 * odds.left_out();
        return chance < least ? "<" + Significant(least, 1, Unit::kPercent).Text() : Chance(chance);
      },
      Style::kBold);
  add(
      StockLabel(first.stock()),
      [](Bundle it) { return it.has_stock() ? StockText(it.stock()) : ""; }, Style::kBold);

  table.Print(out);
}

void PrintTrayEvents(Bundle bundle, Report& out) {
  Table table("What each rule costs, in an order of " + Counted(bundle.bought(), "bag"),
              {"<Event", "Times a game", "", "Bags paid", "Their cost", "Bags saved without it"});
  for (const v1::TrayEventOdds& event : bundle.events()) {
    const double saved = bundle.received().mean() - event.mean_without();
    table.Add({TrayEventName(event.event()), Fixed(event.count(), 4), OneIn(event.count()),
               Fixed(event.bags(), 4), event.has_cost() ? Fixed(event.cost(), 4) : "",
               event.has_mean_without() ? Fixed(saved, 4) : ""});
  }
  table.Print(out);
}

std::vector<Point> ChancesOfBags(Bundle bundle) {
  std::vector<Point> chances;
  for (const auto& point : bundle.received().points()) {
    chances.emplace_back(point.value(), point.chance());
  }
  return chances;
}

}  // namespace

void PrintTrayOdds(const TrayOdds& odds, Report& out) {
  out.Title("The tray (对对碰): exact odds");
  std::string answer;
  for (Bundle bundle : odds.bundles()) answer += (answer.empty() ? "" : " ") + AnswerFor(bundle);
  out.Answer(answer);
  PrintTrayWarning(odds.growth(), out);
  if (odds.bundles().empty()) return;
  PrintBundles(odds, out);
  PrintTrayRules(odds.rules(), odds.growth(), odds.bundles(0).profit().pricing(), out);
  for (Bundle bundle : odds.bundles()) PrintTrayEvents(bundle, out);
  for (Bundle bundle : odds.bundles()) {
    const std::vector<Point> chances = ChancesOfBags(bundle);
    CountsTable(fmt::format("What an order of {} receives", Counted(bundle.bought(), "bag")),
                "Bags received", chances)
        .Print(out, [&] { out.Draw([&] { return CountFigure("Bags received", chances); }); });
  }
  out.Paragraph(
      fmt::format("A game has no greatest length. Those that these figures leave out have "
                  "a chance of at most {:g} in all.",
                  odds.left_out()));
}

}  // namespace oddswright::report
