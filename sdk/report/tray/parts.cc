#include "sdk/report/tray/parts.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/numbers.h"
#include "sdk/report/selling/counts.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

std::string SupplyText(const v1::TrayRules& rules) {
  if (rules.has_box()) {
    return fmt::format("a box of {} colours, {} of each", rules.colours(), Grouped(rules.box()));
  }
  if (rules.weights().empty()) return fmt::format("{} colours, equally likely", rules.colours());
  return fmt::format("{} colours, weighted {}; the first is the wish", rules.colours(),
                     fmt::join(rules.weights(), " : "));
}

std::string WishText(const v1::TrayRules& rules) {
  if (rules.wish() == 0) return "none";
  const char* when = "at once";
  if (rules.wish_paid() == v1::TrayRules::WISH_PAID_AFTER_DEAL) when = "after the deal";
  if (rules.wish_paid() == v1::TrayRules::WISH_PAID_ON_REMOVAL) when = "as it leaves the tray";
  return fmt::format("{}, {}", Counted(rules.wish(), "bag"), when);
}

}  // namespace

std::string TrayEventName(v1::TrayEvent event) {
  switch (event) {
    case v1::TRAY_EVENT_WISH:
      return "Wish 许愿色";
    case v1::TRAY_EVENT_HIDDEN:
      return "Hidden 隐藏";
    case v1::TRAY_EVENT_FAMILY:
      return "Family 全家福";
    case v1::TRAY_EVENT_LINE:
      return "Line 连线";
    case v1::TRAY_EVENT_PAIR:
      return "Pair 对对碰";
    case v1::TRAY_EVENT_CLEAR:
      return "Clear 清台";
    default:
      return "?";
  }
}

void PrintTrayRules(const v1::TrayRules& rules, const v1::TrayGrowth& growth,
                    const v1::TrayPricing& pricing, Report& out) {
  out.Heading("The rules");
  Table table({"<", "<"});
  table.Add({"Bags 盲袋", SupplyText(rules)});
  table.Add({TrayEventName(v1::TRAY_EVENT_WISH), WishText(rules)});
  table.Add({TrayEventName(v1::TRAY_EVENT_HIDDEN),
             fmt::format("{}, with a chance of {}", Counted(rules.hidden(), "bag"),
                         rules.hidden_chance())});
  table.Add({TrayEventName(v1::TRAY_EVENT_FAMILY), Counted(rules.family(), "bag")});
  table.Add({TrayEventName(v1::TRAY_EVENT_LINE),
             rules.line() == 0 ? "none" : Counted(rules.line(), "bag")});
  table.Add({TrayEventName(v1::TRAY_EVENT_PAIR), Counted(rules.pair(), "bag")});
  table.Add({TrayEventName(v1::TRAY_EVENT_CLEAR), Counted(rules.clear(), "bag")});
  if (growth.earned_per_bag() > 0) {
    table.Add({"In all", fmt::format("{} bags earned for each one opened, in the long run",
                                     growth.has_standard_error()
                                         ? "about " + Fixed(growth.earned_per_bag(), 2)
                                         : Fixed(growth.earned_per_bag(), 4))});
  }
  if (pricing.has_bag_cost()) {
    table.Add({"Costs", fmt::format("{} for each bag received, and {} for any order",
                                    pricing.bag_cost(), pricing.fixed_cost())});
  }
  table.Print(out);
}

void PrintTrayWarning(const v1::TrayGrowth& growth, Report& out) {
  if (!growth.warning().empty()) out.Paragraph("Warning: " + Printable(growth.warning()));
}

std::string StockLabel(const v1::TrayStock& stock) {
  return fmt::format("Stock for {}, {:.10g}% sure", Counted(stock.stream().orders(), "order"),
                     100 * stock.stream().confidence());
}

std::string StockText(const v1::TrayStock& stock) {
  if (!stock.has_bags()) return "unknown";
  return Grouped(stock.bags()) +
         (stock.margin() >= 0.5 ? " ± " + Grouped(Fixed(stock.margin(), 0)) : "");
}

void PrintBagsReceived(std::span<const Point> chances, Report& out) {
  constexpr double kRarest = 1e-4;
  constexpr size_t kMostRows = 60;
  std::vector<double> at_least(chances.size() + 1);
  for (size_t i = chances.size(); i-- > 0;) at_least[i] = at_least[i + 1] + chances[i].y;
  size_t shown = 0;
  while (at_least[shown] >= kRarest) ++shown;
  const size_t step = shown / kMostRows + 1;
  std::vector<CountRow> rows;
  for (size_t first = 0; first < shown; first += step) {
    const size_t last = std::min(first + step, chances.size()) - 1;
    CountRow& row = rows.emplace_back();
    row.values = Grouped(Fixed(chances[first].x, 0));
    if (last > first) row.values += " to " + Grouped(Fixed(chances[last].x, 0));
    for (size_t i = first; i <= last; ++i) row.chance += chances[i].y;
    row.at_least = first == 0 ? 1 : at_least[first];
  }
  PrintCounts("Bags received", rows, out);
}

}  // namespace oddswright::report
