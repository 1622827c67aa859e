#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "base/text.h"
#include "oddswright/io/output.h"
#include "sdk/report/baccarat/bet_text.h"
#include "sdk/report/baccarat/odds_report.h"

namespace oddswright::report {
namespace {

// Of a response's "10%", "2.5" or "1/3".
double ShareValue(const std::string& text) {
  const size_t slash = text.find('/');
  const double divisor = slash != std::string::npos ? std::strtod(&text[slash + 1], nullptr)
                         : text.ends_with('%')      ? 100
                                                    : 1;
  return std::strtod(text.c_str(), nullptr) / divisor;
}

// The net result of a unit stake.
double NetOf(const v1::BaccaratBet& bet, const v1::BaccaratBet::Line& line) {
  if (line.has_pays()) return static_cast<double>(line.pays().win()) / line.pays().stake();
  if (line.has_lose_share()) return -ShareValue(line.lose_share());
  if (line.has_meter_share()) return ShareValue(line.meter_share()) * ShareValue(bet.meter()) - 1;
  return line.push() ? 0 : -1;
}

// The table may go to a terminal, so of the control characters only tabs and line feeds stay.
std::string NameCell(std::string_view name) {
  std::string text;
  for (size_t end = 0; (end = name.find_first_of("\t\n")) != std::string_view::npos;
       name.remove_prefix(end + 1)) {
    text += Printable(name.substr(0, end)) + name[end];
  }
  return io::CsvText(text + Printable(name));
}

void PrintBetRows(int shoe, int64_t deals, const v1::BaccaratBet& bet,
                  const v1::BaccaratShoeOdds::Bet& odds, Report& out) {
  const std::string name = NameCell(bet.name());
  if (odds.has_offered()) {
    deals = odds.offered().ways();
    out.Line("{},offered,{},,,{},{},,,,,,,", shoe, name, deals, odds.offered().chance().value());
    if (deals == 0) return;
  }
  const v1::BaccaratBetSheet& sheet = odds.sheet();
  const auto print = [&](std::string_view label, double net,
                         const v1::BaccaratBetSheet::Line& line) {
    out.Line("{},line,{},{},{},{},{},{},,,,,,", shoe, name, NameCell(label), net, line.ways(),
             line.chance().value(), line.contribution().value());
  };
  for (int line = 0; line < sheet.lines_size(); ++line) {
    // A number, since a spreadsheet takes "8:1" for a time of day.
    print(LineLabel(bet, line), NetOf(bet, bet.lines(line)), sheet.lines(line));
  }
  print("otherwise", -1, sheet.otherwise());
  out.Line("{},bet,{},,,{},1,{},{},{},{},{},{},{}", shoe, name, deals,
           0 - odds.house_edge().value(), odds.house_edge().value(),
           sheet.return_to_player().value(), sheet.hit_rate().value(), sheet.push_rate().value(),
           sheet.variance().value(), sheet.standard_deviation());
}

}  // namespace

void PrintBaccaratOddsCsv(const v1::CalculateBaccaratOddsResponse& response, Report& out) {
  out.Line(
      "shoe,kind,bet,line,pays,ways,chance,contribution,house_edge,return_to_player,hit_rate,"
      "push_rate,variance,standard_deviation");
  for (int shoe = 1; shoe <= response.shoes_size(); ++shoe) {
    const v1::BaccaratShoeOdds& odds = response.shoes(shoe - 1);
    for (int bet = 0; bet < odds.bets_size(); ++bet) {
      PrintBetRows(shoe, odds.deals(), response.bets(bet), odds.bets(bet), out);
    }
    for (const v1::BaccaratShoeOdds::Totals& cell : odds.totals()) {
      out.Line("{},totals,,player {} banker {},,{},{},,,,,,,", shoe, cell.player(), cell.banker(),
               cell.ways(), cell.chance().value());
    }
  }
}

}  // namespace oddswright::report
