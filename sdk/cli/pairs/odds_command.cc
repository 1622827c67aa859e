#include <string>

#include "oddswright/v1/pairs_odds.pb.h"
#include "sdk/cli/pairs/commands.h"
#include "sdk/cli/pairs/pricing_flags.h"
#include "sdk/cli/pairs/rules_flags.h"
#include "sdk/report/pairs/reports.h"

namespace oddswright::cli {
namespace {

using Request = v1::CalculatePairsOddsRequest;

struct View {
  bool rule_worth = true;
  bool fractions = false;
};

absl::Status Run(Request request, const View& view, Context& context) {
  if (request.quantiles().empty()) {
    for (const double level : {0.05, 0.25, 0.75, 0.95}) request.add_quantiles(level);
  }
  if (!view.rule_worth || request.drawn().empty()) request.set_include_rule_worth(view.rule_worth);
  return context.AnswerWithPage(context.client().CalculatePairsOdds(request, context.call()),
                                [&](const auto& odds, report::Report& out) {
                                  report::PrintPairsOdds(odds, view.fractions, out);
                                });
}

}  // namespace

void AddPairsOdds(Command& pairs) {
  Command& command =
      pairs.Subcommand("odds", "Exact odds under any house rules, and what a game costs its seller",
                       "oddswright pairs odds --luck-cards 2 --price 29.90 --card-cost 1.20");
  auto& request = command.Request<Request>();
  auto& view = command.State<View>();
  AddPairsRulesFlags(command, [&] { return request.mutable_rules(); });
  command.Option<std::string>(
      "--drawn", "CARDS", "Go on from a game's cards so far, in order, such as 3,7,L,3",
      [&](const std::string& text) { return SetPairsCards(text, *request.mutable_drawn()); });
  AddPairsPricingFlags(command, [&] { return request.mutable_pricing(); });
  command.OfferQuantiles("Of the score and the cards, such as 0.9,0.99",
                         *request.mutable_quantiles());
  command.Flag("--fractions", "Show exact fractions too", [&] { view.fractions = true; });
  command.Flag("--no-rule-worth", "Leave out what each rule is worth, which is most of the work",
               [&] { view.rule_worth = false; });
  command.OfferPage();
  command.Run([&](Context& context) { return Run(request, view, context); });
}

}  // namespace oddswright::cli
