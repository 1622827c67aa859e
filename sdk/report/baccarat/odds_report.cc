#include "sdk/report/baccarat/odds_report.h"

#include <algorithm>
#include <string>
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

void PrintTerms(const Response& response, const ShoeOdds& odds, Report& out) {
  for (int i = 0; i < odds.bets_size(); ++i) {
    const std::string terms = TermsText(response.bets(i), odds.bets(i));
    if (!terms.empty()) out.Paragraph(Printable(odds.bets(i).name()) + ". " + terms);
  }
}

void PrintWinners(const ShoeOdds& odds, Report& out) {
  Table table({"<Winner", "Ways", "Chance"});
  table.Add({"banker", Grouped(odds.banker().ways()), Chance(odds.banker().chance().value())});
  table.Add({"player", Grouped(odds.player().ways()), Chance(odds.player().chance().value())});
  table.Add({"tie", Grouped(odds.tie().ways()), Chance(odds.tie().chance().value())});
  table.Add({"all deals", Grouped(odds.deals())}, Style::kFaint);
  out.Blank();
  table.Print(out);
}

void PrintBets(const ShoeOdds& odds, Report& out) {
  Table table({"<Bet", "House edge", "Return", "Hit rate", "Push rate", "Variance", "Std dev"});
  for (const ShoeOdds::Bet& bet : odds.bets()) {
    std::vector<std::string> row = {bet.name(), HouseEdgeText(bet)};
    if (const v1::BaccaratBetSheet& sheet = bet.sheet(); bet.has_sheet()) {
      row.insert(row.end(),
                 {Percent(sheet.return_to_player().value()), Percent(sheet.hit_rate().value()),
                  Percent(sheet.push_rate().value()), Fixed(sheet.variance().value(), 4),
                  Fixed(sheet.standard_deviation(), 4)});
    }
    table.Add(row, StyleOf(bet));
  }
  out.Blank();
  table.Print(out);
}

void PrintLines(const Response& response, const ShoeOdds& odds, Report& out) {
  Table table({"<Bet", "<Line", "Pays", "Ways", "Chance", "Contribution"});
  const auto add = [&](const std::string& bet, const std::string& label, const std::string& pays,
                       const v1::BaccaratBetSheet::Line& line) {
    table.Add({bet, label, pays, Grouped(line.ways()), Chance(line.chance().value()),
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
  if (table.empty()) return;
  out.Blank();
  table.Print(out);
}

void PrintTotals(const ShoeOdds& odds, Report& out) {
  if (odds.totals().empty()) return;
  std::vector<std::string> headers = {"<Player"};
  for (int total = 0; total < kTotals; ++total) headers.push_back(std::to_string(total));
  Table table(headers);
  std::vector<std::string> row;
  for (const ShoeOdds::Totals& cell : odds.totals()) {
    if (cell.banker() == 0) row = {std::to_string(cell.player())};
    row.push_back(Fixed(100 * cell.chance().value(), 4));
    if (cell.banker() == kTotals - 1) table.Add(row);
  }
  out.Heading("Final totals, in percent: player's down, banker's across");
  table.Print(out);
}

void PrintShoe(const Response& response, int index, Report& out) {
  const ShoeOdds& odds = response.shoes(index);
  if (index > 0) out.Blank();
  out.Title(fmt::format("{}: exact odds from {}",
                        response.shoes_size() > 1 ? fmt::format("Shoe {}", index + 1) : "Baccarat",
                        odds.shoe().has_decks() ? Counted(odds.shoe().decks(), "deck")
                                                : Counted(odds.cards(), "card")));
  PrintCardsShown(response, out);
  PrintWinners(odds, out);
  PrintBets(odds, out);
  PrintTerms(response, odds, out);
  out.Draw([&] { return HouseEdgesFigure(odds); });
  PrintLines(response, odds, out);
  for (int i = 0; i < odds.bets_size(); ++i) {
    if (!odds.bets(i).has_sheet()) continue;
    out.Draw([&] { return SheetFigure(response.bets(i), odds.bets(i).sheet()); });
  }
  PrintTotals(odds, out);
}

void PrintShoesInRows(const Response& response, Report& out) {
  out.Title(fmt::format("Baccarat: exact odds from {}", Counted(response.shoes_size(), "shoe")));
  PrintCardsShown(response, out);
  out.Draw([&] { return EdgesByShoeFigure(response); });
  std::vector<std::string> headers = {"Shoe", "Cards", "Banker wins", "Player wins", "Tie"};
  for (const v1::BaccaratBet& bet : response.bets()) headers.push_back("Edge: " + bet.name());
  Table table(headers);
  for (int i = 0; i < response.shoes_size(); ++i) {
    const ShoeOdds& odds = response.shoes(i);
    std::vector<std::string> row = {
        Grouped(i + 1), Grouped(odds.cards()), Chance(odds.banker().chance().value()),
        Chance(odds.player().chance().value()), Chance(odds.tie().chance().value())};
    for (const ShoeOdds::Bet& bet : odds.bets()) row.push_back(HouseEdgeText(bet));
    table.Add(row);
  }
  out.Blank();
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
