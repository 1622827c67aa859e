#include "sdk/report/tray/parts.h"

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/numbers.h"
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
  Table table("The rules", {"<", "<"});
  table.Add({"Bags 盲袋", SupplyText(rules)});
  table.Add({TrayEventName(v1::TRAY_EVENT_WISH), WishText(rules)});
  table.Add({TrayEventName(v1::TRAY_EVENT_HIDDEN),
             rules.hidden_chance() == "0"
                 ? "none"
                 : fmt::format("{}, with a chance of {}", Counted(rules.hidden(), "bag"),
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

}  // namespace oddswright::report
