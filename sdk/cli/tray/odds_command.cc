#include "oddswright/v1/tray_odds.pb.h"
#include "sdk/cli/tray/commands.h"
#include "sdk/cli/tray/flags.h"
#include "sdk/report/tray/reports.h"

namespace oddswright::cli {
namespace {

absl::Status AskTrayOdds(v1::CalculateTrayOddsRequest request, const TrayBundles& bundles,
                         Context& context) {
  if (request.quantiles().empty()) {
    for (const double level : {0.05, 0.95, 0.99, 0.999}) request.add_quantiles(level);
  }
  if (!bundles.bags.empty()) request.clear_bundles();
  for (size_t i = 0; i < bundles.bags.size(); ++i) {
    v1::CalculateTrayOddsRequest::Bundle& bundle = *request.add_bundles();
    bundle.set_bags(bundles.bags[i]);
    if (!bundles.prices.empty()) bundle.set_price(bundles.prices[i]);
  }
  return context.AnswerWithPage(context.client().CalculateTrayOdds(request, context.call()),
                                report::PrintTrayOdds);
}

}  // namespace

void AddTrayOdds(Command& tray) {
  Command& command = tray.Subcommand(
      "odds", "Exact odds of the bags received, what each rule costs, prices and stock",
      "oddswright tray odds --line 0 --bags 5,10,20 --price 15,29,55 --bag-cost 1.20");
  auto& request = command.Request<v1::CalculateTrayOddsRequest>();
  const TrayBundles& bundles =
      AddTraySaleFlags(command, {.rules = [&] { return request.mutable_rules(); },
                                 .pricing = [&] { return request.mutable_pricing(); },
                                 .stream = [&] { return request.mutable_stream(); }});
  command.OfferQuantiles("Of the bags received, such as 0.9,0.99", *request.mutable_quantiles());
  command.Flag("--rule-worth", "Also work the game out without each rule, which takes longer",
               [&] { request.set_include_rule_worth(true); });
  command.OfferPage();
  command.Run([&](Context& context) { return AskTrayOdds(request, bundles, context); });
}

}  // namespace oddswright::cli
