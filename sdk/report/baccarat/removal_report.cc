#include "sdk/report/baccarat/removal_report.h"

#include <string>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/baccarat/bet_text.h"
#include "sdk/report/baccarat/odds_figures.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using Removal = v1::CalculateRemovalEffectsResponse;

void PrintBet(const Removal::Bet& bet, const Removal& response, Report& out) {
  out.Heading(
      fmt::format("{}: house edge {}", Printable(bet.name()), Percent(bet.house_edge().value())));
  if (!bet.has_correlation()) {
    out.Line("Every effect is zero, so no linear count, with a tag for each card, can help.");
    return out.Paragraph(
        "A bet on pairs can still be beaten by tracking every rank. On player-pair, that wins "
        "about "
        "0.19 units a shoe, with 8 decks and the casino procedure.");
  }
  out.Draw([&] { return RemovalFigure(bet); });
  const bool given = !response.given_tags().empty();
  Table table({"<Card", "Effect", "Tag", "Your tag"});
  for (int i = 0; i < bet.effects_size(); ++i) {
    table.Add({ValueName(i), Percent(bet.effects(i).value(), 6), std::to_string(bet.tags(i)),
               given ? std::to_string(response.given_tags(i)) : ""});
  }
  table.Add({"correlation", "", Fixed(bet.correlation(), 4),
             bet.has_given_tags_correlation() ? Fixed(bet.given_tags_correlation(), 4) : ""});
  table.Print(out);
  out.Line("{}{}", out.controls().before_tags,
           fmt::join(bet.tags().begin(), bet.tags().end(), ","));
}

}  // namespace

void PrintRemovalEffects(const Removal& response, Report& out) {
  out.Title(fmt::format("Baccarat: effects of removal from {}", Counted(response.decks(), "deck")));
  for (const Removal::Bet& bet : response.results()) PrintBet(bet, response, out);
  out.Paragraph(fmt::format(
      "An effect is the change in the bet's expected value when one such card leaves the shoe; "
      "positive helps the bettor. The tags are the best from -{0} to {0} that sum to zero over a "
      "deck.",
      response.level()));
}

}  // namespace oddswright::report
