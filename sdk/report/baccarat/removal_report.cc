#include "sdk/report/baccarat/removal_report.h"

#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/baccarat/bet_text.h"
#include "sdk/report/baccarat/odds_figures.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using Removal = v1::CalculateRemovalEffectsResponse;

void PrintCardEffects(const Removal::Bet& bet, Report& out) {
  constexpr std::string_view kRankLetters = "A23456789TJQK";
  const int suits = bet.card_effects_size() / static_cast<int>(kRankLetters.size());
  Table table = suits == 1 ? Table({"<Rank", "Effect"})
                           : Table({"<Rank", "Clubs", "Diamonds", "Hearts", "Spades"});
  auto effect = bet.card_effects().begin();
  for (const char rank : kRankLetters) {
    std::vector<std::string> row = {std::string(1, rank)};
    for (int suit = 0; suit < suits; ++suit) row.push_back(Percent(effect++->value(), 6));
    table.Add(row);
  }
  table.Print(out);
  out.Paragraph(
      "Cards of one value differ for this bet. A count by value sees only their means, and so may "
      "understate how far it can be beaten.");
}

void PrintBet(const Removal::Bet& bet, const Removal& response, Report& out) {
  out.Heading(
      fmt::format("{}: house edge {}", Printable(bet.name()), Percent(bet.house_edge().value())));
  if (!bet.card_effects().empty()) {
    PrintCardEffects(bet, out);
    if (!bet.has_correlation()) return out.Paragraph("Those means are all zero.");
    out.Blank();
  }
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
