#include "sdk/cli/tray/flags.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "base/errors.h"
#include "base/text.h"

namespace oddswright::cli {
namespace {

using TrayRules = v1::TrayRules;

absl::Status SetWishPaid(const std::string& text, TrayRules& rules) {
  for (const auto& [name, when] : {std::pair{"at-once", TrayRules::WISH_PAID_AT_ONCE},
                                   {"after-deal", TrayRules::WISH_PAID_AFTER_DEAL},
                                   {"on-removal", TrayRules::WISH_PAID_ON_REMOVAL}}) {
    if (!absl::EqualsIgnoreCase(text, name)) continue;
    rules.set_wish_paid(when);
    return absl::OkStatus();
  }
  return InvalidField("", fmt::format("{} is not at-once, after-deal or on-removal", Quoted(text)));
}

absl::Status SetPrices(const std::vector<std::string>& prices, const TraySale& sale,
                       TrayBundles& bundles) {
  const size_t wanted = std::max<size_t>(bundles.bags.size(), 1);
  if (prices.size() != wanted) {
    return InvalidField("",
                        fmt::format("it lists {} and --bags {}; give one price for each bundle, "
                                    "with a point for decimals",
                                    prices.size(), wanted));
  }
  if (wanted == 1) sale.pricing()->set_price(prices.front());
  if (wanted > 1) bundles.prices = prices;
  return absl::OkStatus();
}

}  // namespace

void AddTrayRulesFlags(Command& command, const std::function<TrayRules*()>& rules) {
  using Text = const std::string&;
  const auto count = [&](const char* name, const char* help, void (TrayRules::*set)(int32_t)) {
    command.Option<int>(name, "N", help, [rules, set](int n) { (rules()->*set)(n); });
  };
  count("--colours", "Colours of the pieces (default 9)", &TrayRules::set_colours);
  count("--pair", "Bags that a pair earns (default 1)", &TrayRules::set_pair);
  count("--line", "Bags that a line earns, or 0 for no lines (default 3)", &TrayRules::set_line);
  count("--family", "Bags that nine different colours earn (default 5)", &TrayRules::set_family);
  count("--clear", "Bags that a cleared tray earns (default 5)", &TrayRules::set_clear);
  count("--wish", "Bags that a piece of the wish colour earns (default 1)", &TrayRules::set_wish);
  command.Option<std::string>("--wish-paid", "WHEN",
                              "When it earns them: at-once (default), after-deal or on-removal",
                              [rules](Text when) { return SetWishPaid(when, *rules()); });
  count("--hidden", "Bags that a hidden piece earns (default 2)", &TrayRules::set_hidden);
  command.Option<std::string>(
      "--hidden-chance", "CHANCE",
      "The chance that a bag holds a hidden piece, such as 1/50 (default 0)",
      [rules](Text chance) { rules()->set_hidden_chance(chance); });
  command.Option<std::vector<std::string>>(
      "--weights", "LIST",
      "The colours' chances in proportion, such as 1,3,3,3; the first is the wish",
      [rules](const std::vector<std::string>& weights) {
        rules()->mutable_weights()->Assign(weights.begin(), weights.end());
      });
  count("--box", "Draw from a box of N pieces of each colour", &TrayRules::set_box);
}

const TrayBundles& AddTraySaleFlags(Command& command, const TraySale& sale) {
  using Text = const std::string&;
  auto& bundles = command.State<TrayBundles>();
  command.Option<std::vector<int32_t>>(
      "--bags", "N|LIST", "Bags bought (default 10), or several bundles such as 5,10,20",
      [sale, &bundles](const std::vector<int32_t>& bags) {
        if (bags.size() == 1) sale.rules()->set_bags(bags.front());
        if (bags.size() > 1) bundles.bags = bags;
      });
  AddTrayRulesFlags(command, sale.rules);
  command.Option<std::vector<std::string>>(
      "--price", "AMOUNT|LIST", "What the buyer pays for the bundle, or for each: 15,29,55",
      [sale, &bundles](const std::vector<std::string>& prices) {
        return SetPrices(prices, sale, bundles);
      });
  command.Option<std::string>("--bag-cost", "AMOUNT", "What each bag received costs the seller",
                              [sale](Text amount) { sale.pricing()->set_bag_cost(amount); });
  command.Option<std::string>("--fixed-cost", "AMOUNT", "What any order costs the seller",
                              [sale](Text amount) { sale.pricing()->set_fixed_cost(amount); });
  command.Option<int>("--orders", "N", "Also the bags to stock for a stream of N orders",
                      [sale](int orders) { sale.stream()->set_orders(orders); });
  command.Option<double>("--confidence", "LEVEL", "The chance that this stock lasts (default 99%)",
                         [sale](double level) {
                           sale.stream()->set_confidence(level);
                           return sale.stream()->orders() != 0
                                      ? absl::OkStatus()
                                      : InvalidField("", "it needs --orders");
                         });
  return bundles;
}

}  // namespace oddswright::cli
