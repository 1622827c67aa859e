#include "sdk/report/bingo/odds_report.h"

#include <algorithm>
#include <string>
#include <vector>

#include "sdk/report/bingo/call_figures.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using Response = v1::CalculateBingoOddsResponse;

constexpr int kOddsBarWidth = 20;
constexpr double kUnseenTail = 5e-7;  // Rows with less chance than this are left out.

void AddQuantiles(const google::protobuf::RepeatedPtrField<v1::Quantile>& quantiles, Table& table) {
  for (const v1::Quantile& quantile : quantiles) {
    table.Add({fmt::format("Quantile {}", quantile.level()), std::to_string(quantile.value())});
  }
}

void PrintOneCard(const v1::ExactDistribution& calls, Report& out) {
  out.Heading("One card");
  Table table({"<", "<"});
  table.Add({"Mean calls", Fixed(calls.mean().value(), 9) + " = " + FractionText(calls.mean())});
  table.Add({"Standard deviation", Fixed(calls.standard_deviation(), 9)});
  table.Add({"Median call", std::to_string(calls.median())});
  AddQuantiles(calls.quantiles(), table);
  table.Print(out);
}

void PrintOneCardCalls(const v1::ExactDistribution& calls, bool fractions, Report& out) {
  double peak = 0;
  for (const auto& point : calls.points()) peak = std::max(peak, point.chance().value());
  Table table({"Call", "Wins on it", "Won by it", "Odds by it", "|", "<Won by it, exactly"});
  for (const auto& point : calls.points()) {
    table.Add({std::to_string(point.value()), Chance(point.chance().value()),
               Chance(point.at_most().value()), OneIn(point.at_most().value()),
               fractions ? "" : Bar(point.chance().value() / peak, kOddsBarWidth),
               fractions ? FractionText(point.at_most()) : ""});
  }
  out.Blank();
  table.Print(out);
}

void PrintExplanation(const Response& odds, Report& out) {
  out.Heading("Inclusion and exclusion");
  Table table({"Shapes", "Cells", "Subsets", "Weight", "Term of the mean"});
  int subsets = 0;
  for (const v1::BingoSubsetClass& term : odds.subset_classes()) {
    subsets += term.subsets();
    table.Add({std::to_string(term.shapes()), std::to_string(term.cells()), Grouped(term.subsets()),
               fmt::format("{:+}", term.weight()), FractionText(term.mean_term())});
  }
  table.Print(out);
  out.Paragraph(fmt::format(
      "{} of the shapes in {}. The terms add up to the mean, {}. The chance of a win by call t is "
      "the sum of subsets x weight x C(t, cells) / C({}, cells).",
      Counted(subsets, "subset"), Counted(odds.subset_classes_size(), "class", "classes"),
      FractionText(odds.one_card().mean()), odds.format().balls()));
}

std::string RoomCardsText(const Response& odds) {
  constexpr int kStrip = 6;
  const int cards = odds.room().cards();
  if (odds.format().balls() != 90) return Counted(cards, "random card");
  if (odds.room().single_tickets() || cards == 1) return Counted(cards, "single ticket");
  const std::string tickets = Counted(cards, "ticket");
  if (cards <= kStrip) return tickets + " of one strip";
  return fmt::format("{}: {}{}", tickets, Counted(cards / kStrip, "strip"),
                     cards % kStrip == 0 ? "" : fmt::format(", and {} of another", cards % kStrip));
}

void PrintRoom(const Response& odds, Report& out) {
  const v1::BingoRoomOdds& room = odds.room();
  out.Heading("A room of " + RoomCardsText(odds));
  Table table({"<", "<"});
  table.Add({"Mean calls", Fixed(room.mean_calls(), 9)});
  table.Add({"Standard deviation", Fixed(room.standard_deviation(), 9)});
  table.Add({"Median call", std::to_string(room.median())});
  AddQuantiles(room.quantiles(), table);
  table.Add({"Mean winners", Fixed(room.mean_winners(), 9)});
  table.Add({"Shared prize", Chance(room.shared_prize_chance())});
  if (room.has_mean_one_to_go() && room.cards() > 1) {
    table.Add({"Mean cards one to go", Fixed(room.mean_one_to_go(), 9)});
  }
  table.Print(out);
}

// Nine decimals: a room's chances are good to twelve.
std::string RoomChance(double chance) {
  return chance < 1e-3 || chance == 1 ? Chance(chance) : Fixed(std::min(chance, 1 - 1e-9), 9);
}

void PrintRoomCalls(const Response& odds, Report& out) {
  const v1::BingoRoomOdds& room = odds.room();
  double peak = 0;
  for (const auto& call : room.calls()) peak = std::max(peak, call.chance());
  Table table({"Call", "Ends on it", "Ended by it", "If independent", "|"});
  for (const auto& call : room.calls()) {
    // A double rounds up to 1 long before the last possible call.
    const double most = &call == &*room.calls().rbegin() ? 1 : 1 - 1e-9;
    table.Add({std::to_string(call.call()), RoomChance(call.chance()),
               RoomChance(std::min(call.at_most(), most)),
               Chance(std::min(call.approximate_at_most(), most)),
               Bar(call.chance() / peak, kOddsBarWidth)});
    if (1 - call.at_most() < kUnseenTail) break;
  }
  out.Blank();
  table.Print(out);
  if (room.cards() == 1) return;
  const bool in_strips = odds.format().balls() == 90 && !room.single_tickets();
  out.Paragraph(fmt::format(
      "\"If independent\" is 1 - (1 - p)^N, as in many published tables, with a mean of {} calls. "
      "It is only an approximation, since the cards of a room share the calls{}.",
      Fixed(room.approximate_mean_calls(), 3),
      in_strips ? ", and the tickets of a strip share no number" : ""));
}

// Each count to 10, then 11 to 20, 21 to 50, 51 to 100 and so on.
int LastOfRange(int first) {
  if (first <= 10) return first;
  int power = 10;
  while (power * 10 < first) power *= 10;
  return power * (first <= 2 * power ? 2 : first <= 5 * power ? 5 : 10);
}

void PrintWinners(const v1::BingoRoomOdds::WinnerCounts& counts, int cards, Report& out) {
  Table table({"Winners", "Chance", "|"});
  for (int first = 1, last = 0; first <= counts.chances_size(); first = last + 1) {
    last = std::min(LastOfRange(first), cards);
    double chance = 0;
    for (int winners = first; winners <= std::min(last, counts.chances_size()); ++winners) {
      chance += counts.chances(winners - 1);
    }
    if (chance < kUnseenTail) continue;
    table.Add({first == last ? Grouped(first) : Grouped(first) + " to " + Grouped(last),
               Chance(chance), Bar(chance, kOddsBarWidth)});
  }
  if (counts.more() >= kUnseenTail) {
    table.Add({"over " + Grouped(counts.chances_size()), Chance(counts.more())});
  }
  out.Blank();
  table.Print(out);
}

void PrintPlayer(const v1::BingoRoomOdds::Player& player, Report& out) {
  out.Heading("A player with " + Counted(player.cards(), "card"));
  Table table({"<", "<", "<"});
  table.Add({"Wins", RoomChance(player.win_chance()), OneIn(player.win_chance())});
  table.Add({"Wins alone", RoomChance(player.sole_win_chance()), OneIn(player.sole_win_chance())});
  table.Add({"Expected share", RoomChance(player.expected_share().value()),
             FractionText(player.expected_share())});
  table.Print(out);
}

void PrintPayout(const Response& odds, Report& out) {
  const v1::BingoRoomOdds::Payout& payout = odds.room().payout();
  out.Heading("Prizes");
  Table table({"<Prize", "Chance", "Odds", "Expected payout"});
  for (const auto& prize : payout.prizes()) {
    table.Add({PrizeText(prize.prize(), odds.format()), RoomChance(prize.chance()),
               OneIn(prize.chance()), Grouped(Fixed(prize.expected_payout(), 4))});
  }
  table.Add({"Total", "", "", Grouped(Fixed(payout.expected_payout(), 4))}, Style::kBold);
  table.Print(out);
  if (!payout.has_return_to_player()) return;
  out.Paragraph(fmt::format("Return to player at {} a card: {}", AmountText(payout.card_price()),
                            Percent(payout.return_to_player())));
}

}  // namespace

void PrintBingoOdds(const Response& odds, BingoOddsStyle style, Report& out) {
  out.Title(fmt::format("Bingo, {}: {}", FormatText(odds.format()), PatternText(odds.pattern())));
  if (style.draw_shapes) DrawPattern(odds.format(), odds.pattern(), out);
  PrintOneCard(odds.one_card(), out);
  if (!odds.has_room())
    DrawCalls(
        [&] { return std::vector<Series>{{"Exact", Series::kBars, ChancesOf(odds.one_card())}}; },
        out);
  if (style.fractions || !odds.has_room()) PrintOneCardCalls(odds.one_card(), style.fractions, out);
  if (!odds.subset_classes().empty()) PrintExplanation(odds, out);
  if (!odds.has_room()) return;

  const v1::BingoRoomOdds& room = odds.room();
  PrintRoom(odds, out);
  DrawCalls([&] { return std::vector{ExactCalls(room), ApproximateCalls(room)}; }, out);
  PrintRoomCalls(odds, out);
  if (room.has_winner_counts() && room.cards() > 1) {
    PrintWinners(room.winner_counts(), room.cards(), out);
  }
  if (room.has_player()) PrintPlayer(room.player(), out);
  if (room.has_payout()) PrintPayout(odds, out);
}

}  // namespace oddswright::report
