#include "sdk/report/baccarat/removal_report.h"

#include <string>
#include <string_view>
#include <utility>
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

std::string AnswerOnRemoval(const Removal::Bet& bet) {
  if (!bet.has_correlation()) {
    return fmt::format("No count with a tag for each card's value can help on {}.",
                       Printable(bet.name()));
  }
  return fmt::format(
      "The best tags for {}, ace to ten, are {}; their correlation with the effects is {}{}.",
      Printable(bet.name()), fmt::join(bet.tags().begin(), bet.tags().end(), ","),
      Fixed(bet.correlation(), 4),
      bet.has_given_tags_correlation()
          ? ", and that of yours " + Fixed(bet.given_tags_correlation(), 4)
          : "");
}

std::string AnswerOnRemovals(const Removal& response) {
  constexpr int kMostAnswered = 4;
  std::vector<std::string> answers;
  std::vector<std::pair<double, std::string>> correlations;
  for (const Removal::Bet& bet : response.results()) {
    answers.push_back(AnswerOnRemoval(bet));
    if (!bet.has_correlation()) continue;
    correlations.emplace_back(bet.correlation(),
                              Fixed(bet.correlation(), 4) + " on " + Printable(bet.name()));
  }
  if (response.results_size() <= kMostAnswered) return fmt::format("{}", fmt::join(answers, " "));
  if (correlations.empty()) return "No count with a tag for each card's value can help on any.";
  return fmt::format(
      "Of {} bets, {} can be counted. The best tags' correlation with the effects {}.",
      answers.size(), correlations.size(), IsOrRunsFrom(correlations));
}

void PrintCardEffects(const Removal::Bet& bet, Report& out) {
  constexpr std::string_view kRankLetters = "A23456789TJQK";
  const int suits = bet.card_effects_size() / static_cast<int>(kRankLetters.size());
  const std::string heading = bet.name() + ": the effect of each card";
  Table table = suits == 1 ? Table(heading, {"<Rank", "Effect"})
                           : Table(heading, {"<Rank", "Clubs", "Diamonds", "Hearts", "Spades"});
  auto effect = bet.card_effects().begin();
  for (const char rank : kRankLetters) {
    std::vector<Cell> row = {std::string(1, rank)};
    for (int suit = 0; suit < suits; ++suit) row.emplace_back(Percent(effect++->value(), 6));
    table.Add(row);
  }
  table.Print(out);
  out.Paragraph(
      "Cards of one value differ for this bet. A count by value sees only their means, and so may "
      "understate how far it can be beaten.");
}

void PrintBet(const Removal::Bet& bet, const Removal& response, Report& out) {
  const std::string heading =
      fmt::format("{}: house edge {}", Printable(bet.name()), Percent(bet.house_edge().value()));
  if (bet.has_correlation()) {
    const bool given = !response.given_tags().empty();
    Table table(heading, {"<Card", "Effect", "Tag", "Your tag"});
    for (int i = 0; i < bet.effects_size(); ++i) {
      table.Add({ValueName(i), Percent(bet.effects(i).value(), 6), std::to_string(bet.tags(i)),
                 given ? std::to_string(response.given_tags(i)) : ""});
    }
    table.Print(out, [&] { out.Draw([&] { return RemovalFigure(bet); }); });
    out.Line("{}{}", out.controls().before_tags,
             fmt::join(bet.tags().begin(), bet.tags().end(), ","));
  } else if (bet.card_effects().empty()) {
    out.Heading(heading);
    out.Line("Every effect is zero, so no linear count, with a tag for each card, can help.");
    out.Paragraph("A bet on pairs can still be beaten by tracking every rank.");
  } else {
    out.Heading(heading);
    out.Line("The mean effect of each value is zero.");
  }
  if (!bet.card_effects().empty()) PrintCardEffects(bet, out);
}

}  // namespace

void PrintRemovalEffects(const Removal& response, Report& out) {
  out.Title(fmt::format("Baccarat: effects of removal from {}", Counted(response.decks(), "deck")));
  out.Answer(AnswerOnRemovals(response));
  for (const Removal::Bet& bet : response.results()) PrintBet(bet, response, out);
  out.Paragraph(fmt::format(
      "An effect is the change in the bet's expected value when one such card leaves the shoe; "
      "positive helps the bettor. The tags are the best from -{0} to {0} that sum to zero over a "
      "deck.",
      response.level()));
}

}  // namespace oddswright::report
