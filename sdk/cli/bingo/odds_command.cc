#include <string>
#include <utility>
#include <vector>

#include "sdk/cli/bingo/commands.h"
#include "sdk/cli/bingo/rules_flags.h"
#include "sdk/cli/command/command.h"
#include "sdk/report/bingo/odds_report.h"

namespace oddswright::cli {

void AddBingoOdds(Command& bingo) {
  Command& command = bingo.Subcommand("odds", "Exact odds of a pattern, for one card or a room",
                                      "oddswright bingo odds --pattern line --cards 500 --mine 6");
  auto& request = command.Request<v1::CalculateBingoOddsRequest>();
  auto& style = command.State<report::BingoOddsStyle>();
  AddFormatFlags(command, [&]() -> auto& { return *request.mutable_format(); });
  AddPatternFlags(command, [&]() -> auto& { return *request.mutable_pattern(); });
  command.Option<int>("--cards", "N", "Also the odds of a room of N random cards", [&](int cards) {
    request.set_cards(cards);
    request.set_include_winner_counts(true);
  });
  command.Flag("--single-tickets", "90-ball tickets that are independent, not in strips",
               [&] { request.set_single_tickets(true); });
  command.Option<int>("--mine", "K", "Also the odds of a player who holds K of them",
                      [&](int cards) { request.set_my_cards(cards); });
  AddPrizeFlags(
      command, [&]() -> auto& { return *request.add_prizes(); },
      [&](std::string price) { request.set_card_price(std::move(price)); });
  command
      .Option<std::vector<double>>("--quantile", "LEVELS",
                                   "Quantiles of the winning call, such as 0.05,0.95",
                                   [&](const std::vector<double>& levels) {
                                     request.mutable_quantiles()->Add(levels.begin(), levels.end());
                                   })
      .Repeatable();
  command.Flag("--explain", "Show the terms of inclusion and exclusion (up to 16 shapes)",
               [&] { request.set_include_subset_classes(true); });
  command.Flag("--fractions", "Write one card's chances as fractions too",
               [&] { style.fractions = true; });
  command.OfferPage();
  command.Run([&](Context& context) {
    if (request.has_cards() && request.format().balls() != 90) request.set_include_one_to_go(true);
    style.draw_shapes = !request.pattern().shapes().empty();
    return context.AnswerWithPage(
        context.client().CalculateBingoOdds(request, context.call()),
        [&](const auto& odds, report::Report& out) { report::PrintBingoOdds(odds, style, out); });
  });
}

}  // namespace oddswright::cli
