#include "sdk/report/baccarat/odds_figures.h"

#include <string>
#include <vector>

#include "sdk/report/baccarat/bet_text.h"
#include "sdk/report/page/chart.h"

namespace oddswright::report {
namespace {

constexpr int kMostShoesAsDots = 40;

}  // namespace

Figure HouseEdgesFigure(const v1::BaccaratShoeOdds& odds) {
  Axis bets{"Bet"};
  std::vector<Point> edges;
  for (const v1::BaccaratShoeOdds::Bet& bet : odds.bets()) {
    if (!bet.has_house_edge()) continue;
    edges.emplace_back(edges.size(), bet.house_edge().value());
    bets.names.push_back(bet.name());
  }
  return Plot({.title = "House edge of each bet",
               .x = bets,
               .y = {"Expected loss per unit staked", Unit::kPercent},
               .series = BarsBySign(edges, "Favours the house", "Favours the bettor"),
               .sideways = true});
}

Figure EdgesByShoeFigure(const v1::CalculateBaccaratOddsResponse& response) {
  Chart chart{.title = "House edge in each shoe",
              .x = {.label = "Shoe", .whole = true},
              .y = {.label = "House edge", .unit = Unit::kPercent, .with_zero = true},
              .note = "Below zero, a bet favours the bettor."};
  for (int bet = 0; bet < response.bets_size(); ++bet) {
    Series& series = chart.series.emplace_back(
        Series{response.bets(bet).name(),
               response.shoes_size() > kMostShoesAsDots ? Series::kLine : Series::kDots});
    for (int shoe = 0; shoe < response.shoes_size(); ++shoe) {
      const v1::BaccaratShoeOdds::Bet& odds = response.shoes(shoe).bets(bet);
      if (odds.has_house_edge()) series.points.emplace_back(shoe + 1, odds.house_edge().value());
    }
  }
  return Plot(chart);
}

Figure SheetFigure(const v1::BaccaratBet& bet, const v1::BaccaratBetSheet& sheet) {
  Axis lines{"Pay line"};
  std::vector<Point> contributions;
  const auto add = [&](const std::string& name, const v1::BaccaratBetSheet::Line& line) {
    contributions.emplace_back(contributions.size(), line.contribution().value());
    lines.names.push_back(name);
  };
  for (int i = 0; i < sheet.lines_size(); ++i) {
    add(fmt::format("{} ({})", LineLabel(bet, i), PaysText(bet.lines(i))), sheet.lines(i));
  }
  add("otherwise (lose)", sheet.otherwise());
  return Plot({.title = bet.name() + ": what each line contributes",
               .x = lines,
               .y = {"Chance × net result, of the stake", Unit::kPercent},
               .series = BarsBySign(contributions, "Wins", "Loses"),
               .sideways = true});
}

Figure RemovalFigure(const v1::CalculateRemovalEffectsResponse::Bet& bet) {
  Axis cards{"Card removed"};
  std::vector<Point> effects;
  for (int i = 0; i < bet.effects_size(); ++i) {
    effects.emplace_back(i, bet.effects(i).value());
    cards.names.push_back(ValueName(i));
  }
  return Plot({.title = bet.name() + ": effects of removal",
               .x = cards,
               .y = {"Change in expected value", Unit::kPercent},
               .series = BarsBySign(effects, "Helps the bettor", "Helps the house")});
}

}  // namespace oddswright::report
