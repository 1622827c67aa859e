#include "sdk/report/baccarat/odds_report.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "oddswright/io/playing_cards.h"
#include "sdk/report/baccarat/bet_text.h"
#include "sdk/report/baccarat/dealing_text.h"
#include "sdk/report/baccarat/odds_figures.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using Response = v1::CalculateBaccaratOddsResponse;
using ShoeOdds = v1::BaccaratShoeOdds;

constexpr int kTotals = 10;

std::string ShownText(const google::protobuf::RepeatedPtrField<v1::PlayingCard>& cards) {
  return cards.empty() ? "no card" : CardsText(cards);
}

void PrintCardsShown(const Response& response, Report& out) {
  if (!response.has_table()) return;
  out.Line("Player shows {}, and banker {}", ShownText(response.table().player()),
           ShownText(response.table().banker()));
}

// A bet that favours the bettor stands out.
Style StyleOf(const ShoeOdds::Bet& bet) {
  return bet.house_edge().value() < 0 ? Style::kGreen : Style::kPlain;
}

std::string HouseEdgeText(const ShoeOdds::Bet& bet) {
  return bet.has_house_edge() ? Percent(bet.house_edge().value()) : "not offered";
}

std::string EdgesText(const ShoeOdds& odds) {
  std::vector<std::pair<double, std::string>> edges;
  for (const ShoeOdds::Bet& bet : odds.bets()) {
    if (!bet.has_house_edge()) continue;
    edges.emplace_back(bet.house_edge().value(),
                       HouseEdgeText(bet) + " on " + Printable(bet.name()));
  }
  if (edges.empty()) return "No bet is offered.";
  return fmt::format(
      "The house edge {}.{}", IsOrRunsFrom(edges),
      std::ranges::min(edges).first < 0 ? " Below zero, a bet favours the bettor." : "");
}

void PrintTerms(const Response& response, const ShoeOdds& odds, Report& out) {
  for (int i = 0; i < odds.bets_size(); ++i) {
    const std::string terms = TermsText(response.bets(i), odds.bets(i));
    if (!terms.empty()) out.Paragraph(Printable(odds.bets(i).name()) + ". " + terms);
  }
}

void PrintWinners(const ShoeOdds& odds, Report& out) {
  Table table("Who wins", {"<Winner", "Ways", "Chance"});
  table.Add({"banker", Grouped(odds.banker().ways()), Chance(odds.banker().chance().value())});
  table.Add({"player", Grouped(odds.player().ways()), Chance(odds.player().chance().value())});
  table.Add({"tie", Grouped(odds.tie().ways()), Chance(odds.tie().chance().value())});
  table.Add({"all deals", Grouped(odds.deals())}, Style::kFaint);
  table.Print(out);
}

void PrintBets(const ShoeOdds& odds, Report& out) {
  Table table("The bets",
              {"<Bet", "House edge", "Return", "Hit rate", "Push rate", "Variance", "Std dev"});
  for (const ShoeOdds::Bet& bet : odds.bets()) {
    std::vector<Cell> row = {bet.name(), HouseEdgeText(bet)};
    if (const v1::BaccaratBetSheet& sheet = bet.sheet(); bet.has_sheet()) {
      row.insert(row.end(),
                 {Percent(sheet.return_to_player().value()), Chance(sheet.hit_rate().value()),
                  Chance(sheet.push_rate().value()), Number(sheet.variance().value(), 4),
                  Number(sheet.standard_deviation(), 4)});
    }
    table.Add(row, StyleOf(bet));
  }
  table.Print(out);
}

void PrintLines(const Response& response, const ShoeOdds& odds, Report& out) {
  Table table("The lines of each bet",
              {"<Bet", "<Line", "Pays", "Ways", "Chance", "", "Contribution"});
  const auto add = [&](const std::string& bet, const std::string& label, const std::string& pays,
                       const v1::BaccaratBetSheet::Line& line) {
    table.Add({bet, label, pays, Grouped(line.ways()), Chance(line.chance().value()),
               line.chance().value() < 0.05 ? OneIn(line.chance().value()) : "",
               Fixed(line.contribution().value(), 6)});
  };
  for (int i = 0; i < odds.bets_size(); ++i) {
    if (!odds.bets(i).has_sheet()) continue;
    const v1::BaccaratBet& bet = response.bets(i);
    const v1::BaccaratBetSheet& sheet = odds.bets(i).sheet();
    for (int line = 0; line < sheet.lines_size(); ++line) {
      add(line == 0 ? bet.name() : "", LineLabel(bet, line), PaysText(bet.lines(line)),
          sheet.lines(line));
    }
    add("", "otherwise", "lose", sheet.otherwise());
  }

  table.Print(out);
}

void PrintTotals(const ShoeOdds& odds, Report& out) {
  std::vector<std::string> headers = {"<Player"};
  for (int total = 0; total < kTotals; ++total) headers.push_back(std::to_string(total));
  Table table("The chance of each final total: player's down, banker's across", headers);
  std::vector<Cell> row;
  for (const ShoeOdds::Totals& cell : odds.totals()) {
    if (cell.banker() == 0) row = {std::to_string(cell.player())};
    row.emplace_back(Percent(cell.chance().value()));
    if (cell.banker() == kTotals - 1) table.Add(row);
  }
  table.Print(out);
}

void PrintShoe(const Response& response, int index, Report& out) {
  const ShoeOdds& odds = response.shoes(index);
  out.Blank();
  out.Title(fmt::format("{}: exact odds from {}",
                        response.shoes_size() > 1 ? fmt::format("Shoe {}", index + 1) : "Baccarat",
                        odds.shoe().has_decks() ? Counted(odds.shoe().decks(), "deck")
                                                : Counted(odds.cards(), "card")));
  PrintCardsShown(response, out);
  out.Answer(EdgesText(odds));
  PrintBets(odds, out);
  PrintTerms(response, odds, out);
  out.Draw([&] { return HouseEdgesFigure(odds); });
  PrintLines(response, odds, out);
  for (int i = 0; i < odds.bets_size(); ++i) {
    if (!odds.bets(i).has_sheet()) continue;
    out.Draw([&] { return SheetFigure(response.bets(i), odds.bets(i).sheet()); });
  }
  PrintWinners(odds, out);
  PrintTotals(odds, out);
}

void PrintShoesInRows(const Response& response, Report& out) {
  out.Title(fmt::format("Baccarat: exact odds from {}", Counted(response.shoes_size(), "shoe")));
  PrintCardsShown(response, out);
  const auto favours_bettor = [](const ShoeOdds& odds) {
    return std::ranges::any_of(odds.bets(),
                               [](const auto& bet) { return bet.house_edge().value() < 0; });
  };
  const auto beaten = std::ranges::count_if(response.shoes(), favours_bettor);
  out.Answer(beaten == 0 ? "No bet favours the bettor in any of these shoes."
                         : "A bet favours the bettor in " + Grouped(beaten) + " of these shoes.");
  out.Draw([&] { return EdgesByShoeFigure(response); });
  std::vector<std::string> headers = {"Shoe", "Cards", "Banker wins", "Player wins", "Tie"};
  for (const v1::BaccaratBet& bet : response.bets()) headers.push_back("Edge: " + bet.name());
  Table table("Each shoe's chances and house edges", headers);
  for (int i = 0; i < response.shoes_size(); ++i) {
    const ShoeOdds& odds = response.shoes(i);
    std::vector<Cell> row = {
        Grouped(i + 1), Grouped(odds.cards()), Chance(odds.banker().chance().value()),
        Chance(odds.player().chance().value()), Chance(odds.tie().chance().value())};
    for (const ShoeOdds::Bet& bet : odds.bets()) row.emplace_back(HouseEdgeText(bet));
    table.Add(row);
  }
  table.Print(out);
}

}  // namespace

std::string TermsText(const v1::BaccaratBet& bet, const ShoeOdds::Bet& odds) {
  std::vector<std::string> sentences;
  if (odds.offered().ways() > 0) {
    sentences.push_back(
        fmt::format("It is offered on {} of hands, and its figures are per bet placed.",
                    Percent(odds.offered().chance().value())));
  }
  if (!bet.meter().empty()) {
    sentences.push_back(
        fmt::format("The meter stands at {} stakes.", bet.meter().find('/') == std::string::npos
                                                          ? Grouped(Printable(bet.meter()))
                                                          : Printable(bet.meter())));
  }
  if (const double even = odds.break_even_meter().value(); odds.has_break_even_meter()) {
    sentences.push_back(even > 0
                            ? fmt::format("The bet breaks even at {}.", Grouped(Fixed(even, 2)))
                            : "The bettor has the edge even with an empty meter.");
  }
  return fmt::to_string(fmt::join(sentences, " "));
}

void PrintBaccaratOdds(const Response& response, Report& out) {
  const auto has_sheets = [](const ShoeOdds& odds) {
    return std::ranges::any_of(odds.bets(), &ShoeOdds::Bet::has_sheet);
  };
  if (response.shoes_size() > 1 && std::ranges::none_of(response.shoes(), has_sheets) &&
      response.shoes(0).totals().empty()) {
    return PrintShoesInRows(response, out);
  }
  for (int index = 0; index < response.shoes_size(); ++index) PrintShoe(response, index, out);
}

}  // namespace oddswright::report
