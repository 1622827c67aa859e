#include "services/convert/baccarat_odds.h"

#include "services/convert/baccarat.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

using baccarat::BetSheet;
using baccarat::Ways;
using baccarat::Winner;

template <typename Message>
void SetChance(Ways ways, Ways deals, Message& proto) {
  proto.set_ways(ways);
  *proto.mutable_chance() = ToProto(Ratio(ways, deals));
}

void SetSheet(const baccarat::Bet& bet, const BetSheet& sheet, v1::BaccaratBetSheet& proto) {
  for (int i = bet.first_line(); i <= bet.no_line(); ++i) {
    v1::BaccaratBetSheet::Line& line =
        i < bet.no_line() ? *proto.add_lines() : *proto.mutable_otherwise();
    SetChance(sheet.line_ways()[i], sheet.deals(), line);
    *line.mutable_contribution() = ToProto(sheet.Contribution(i));
  }
  *proto.mutable_return_to_player() = ToProto(sheet.ReturnToPlayer());
  *proto.mutable_hit_rate() = ToProto(sheet.HitRate());
  *proto.mutable_push_rate() = ToProto(sheet.PushRate());
  *proto.mutable_variance() = ToProto(sheet.Variance());
  proto.set_standard_deviation(sheet.StandardDeviation());
}

void SetFigures(const baccarat::Bet& bet, const BetSheet& placed, bool with_sheet,
                v1::BaccaratShoeOdds::Bet& proto) {
  *proto.mutable_house_edge() = ToProto(placed.HouseEdge());
  if (const auto meter = BreakEvenMeter(bet, placed)) {
    *proto.mutable_break_even_meter() = ToProto(*meter);
  }
  if (with_sheet) SetSheet(bet, placed, *proto.mutable_sheet());
}

void AddTotals(const baccarat::TotalWays& totals, v1::BaccaratShoeOdds& proto) {
  for (int player = 0; player < baccarat::kValues; ++player) {
    for (int banker = 0; banker < baccarat::kValues; ++banker) {
      v1::BaccaratShoeOdds::Totals& cell = *proto.add_totals();
      cell.set_player(player);
      cell.set_banker(banker);
      SetChance(totals[player][banker], proto.deals(), cell);
    }
  }
}

}  // namespace

v1::BaccaratShoeOdds ShoeOddsToProto(const baccarat::Shoe& shoe,
                                     std::span<const baccarat::Bet> bets,
                                     const baccarat::HandOdds& odds, bool with_sheets) {
  v1::BaccaratShoeOdds proto;
  *proto.mutable_shoe() = ToProto(shoe);
  proto.set_cards(shoe.size());
  proto.set_deals(odds.winners.deals);
  SetChance(odds.winners.of(Winner::kBanker), proto.deals(), *proto.mutable_banker());
  SetChance(odds.winners.of(Winner::kPlayer), proto.deals(), *proto.mutable_player());
  SetChance(odds.winners.of(Winner::kTie), proto.deals(), *proto.mutable_tie());
  for (size_t i = 0; i < bets.size(); ++i) {
    v1::BaccaratShoeOdds::Bet& bet = *proto.add_bets();
    bet.set_name(bets[i].name());
    if (!bets[i].terms().offered) {
      SetFigures(bets[i], odds.sheets[i], with_sheets, bet);
      continue;
    }
    const std::optional<BetSheet> placed = odds.sheets[i].Placed();
    SetChance(placed ? placed->deals() : 0, proto.deals(), *bet.mutable_offered());
    if (placed) SetFigures(bets[i], *placed, with_sheets, bet);
  }
  if (odds.totals) AddTotals(*odds.totals, proto);
  return proto;
}

int64_t MaxShoeOddsBytes(std::span<const baccarat::Bet> bets, bool with_sheets, bool with_totals) {
  // Ways have up to 19 digits, a bet's unit 10 and its net results 16.
  constexpr int64_t kChance = 72;
  constexpr int64_t kAmount = 88;
  constexpr int64_t kShoe = 128;
  int64_t bytes = kShoe + (baccarat::kWinners + (with_totals ? 100 : 0)) * kChance;
  for (const baccarat::Bet& bet : bets) {
    bytes += std::ssize(bet.name()) + kAmount;
    if (bet.terms().offered) bytes += kChance;
    // Shares have denominators of their own.
    if (bet.terms().meter) bytes += 2 * kAmount + bet.no_line() * kChance;
    if (with_sheets) bytes += (bet.no_line() + 1) * (kChance + kAmount) + 2 * kChance + 3 * kAmount;
  }
  return bytes;
}

}  // namespace oddswright::services
