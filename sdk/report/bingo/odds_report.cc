#include "sdk/report/bingo/odds_report.h"

#include <algorithm>
#include <string>
#include <vector>

#include "sdk/report/bingo/call_figures.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/distribution.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using Response = v1::CalculateBingoOddsResponse;

void AddSpreadOfCalls(const auto& calls, Table& table) {
  table.Add({"Standard deviation", Number(calls.standard_deviation(), 4)});
  table.Add({"Median call", Grouped(calls.median())});
  for (const v1::Quantile& quantile : calls.quantiles()) {
    table.Add(
        {fmt::format("{:.10g}% quantile", 100 * quantile.level()), Grouped(quantile.value())});
  }
}

void PrintOneCard(const v1::ExactDistribution& calls, Report& out) {
  Table table("One card", {"<", "", "<"});
  table.Add({"Mean calls", Number(calls.mean().value(), 4), "= " + FractionText(calls.mean())});
  AddSpreadOfCalls(calls, table);
  table.Print(out);
}

void PrintOneCardCalls(const Response& odds, BingoOddsStyle style, Report& out) {
  const std::vector<Point> chances = ChancesOf(odds.one_card());
  const std::vector<Bin> bins =
      Binned(chances, StepsOfCalls(style.fractions ? Listing::kAll : style.listing));
  Table table("The chance that one card wins",
              {"Call", "On it", "By it", "", "|", "<By it, exactly"});
  for (const Bin& bin : bins) {
    const v1::ExactNumber& won = odds.one_card().points(static_cast<int>(bin.end) - 1).at_most();
    table.Add({bin.label, Chance(bin.chance), Chance(bin.at_most), OneIn(bin.at_most),
               style.fractions ? "" : bin.bar, style.fractions ? FractionText(won) : ""});
  }
  table.Print(out, [&] {
    if (odds.has_room()) return;
    DrawCalls([&] { return std::vector<Series>{{"Exact", Series::kBars, chances}}; }, out);
  });
  if (bins.size() < chances.size()) PointToEveryCall(out);
}

void PrintExplanation(const Response& odds, Report& out) {
  Table table("Inclusion and exclusion",
              {"Shapes", "Cells", "Subsets", "Weight", "Term of the mean"});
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

std::string AnswerOnOdds(const Response& odds) {
  if (!odds.has_room()) {
    return fmt::format("One card wins after {} calls on average, and half the time by call {}.",
                       Fixed(odds.one_card().mean().value(), 2), odds.one_card().median());
  }
  const v1::BingoRoomOdds& room = odds.room();
  std::string text;
  if (const auto& payout = room.payout(); payout.has_return_to_player()) {
    text += fmt::format("The return to player is {} at {} a card. ",
                        Percent(payout.return_to_player()), AmountText(payout.card_price()));
  } else if (room.has_payout()) {
    text += fmt::format("The expected payout is {}. ", Number(payout.expected_payout(), 4).Text());
  }
  if (room.has_player()) {
    text +=
        fmt::format("The chance that a player with {} wins is {}. ",
                    Counted(room.player().cards(), "card"), ChanceText(room.player().win_chance()));
  }
  return text + RoomAnswer(Counted(room.cards(), odds.format().balls() == 90 ? "ticket" : "card"),
                           Fixed(room.mean_calls(), 2),
                           room.cards() > 1 ? Number(room.mean_winners(), 2).Text() : "",
                           ChanceText(room.shared_prize_chance()));
}

void PrintRoom(const Response& odds, Report& out) {
  const v1::BingoRoomOdds& room = odds.room();
  Table table("A room of " + RoomCardsText(odds), {"<", ""});
  table.Add({"Mean calls", Number(room.mean_calls(), 4)});
  AddSpreadOfCalls(room, table);
  if (room.cards() > 1) {
    table.Add({"Mean winners", Number(room.mean_winners(), 4)});
    table.Add({"Chance of a shared prize", Chance(room.shared_prize_chance())});
    if (room.has_mean_one_to_go()) {
      table.Add({"Mean cards one to go", Number(room.mean_one_to_go(), 4)});
    }
  }
  table.Print(out);
}

void PrintRoomCalls(const Response& odds, Listing listing, Report& out) {
  const v1::BingoRoomOdds& room = odds.room();
  const Series exact = ExactCalls(room);
  const std::vector<Bin> bins = Binned(exact.points, StepsOfCalls(listing));
  Table table("The chance that the game ends", {"Call", "On it", "By it", "If independent", "|"});
  for (const Bin& bin : bins) {
    // A double rounds up to 1 long before the last possible call.
    const double approximate =
        std::min(room.calls(static_cast<int>(bin.end) - 1).approximate_at_most(), 1 - 1e-12);
    table.Add({bin.label, Chance(bin.chance), Chance(bin.at_most),
               room.cards() > 1 ? Chance(bin.at_most == 1 ? 1 : approximate) : "", bin.bar});
  }
  table.Print(out,
              [&] { DrawCalls([&] { return std::vector{exact, ApproximateCalls(room)}; }, out); });
  if (bins.size() < exact.points.size()) PointToEveryCall(out);
  if (room.cards() == 1) return;
  const bool in_strips = odds.format().balls() == 90 && !room.single_tickets();
  out.Paragraph(fmt::format(
      "\"If independent\" is 1 - (1 - p)^N, as in many published tables, with a mean of {} calls. "
      "It is only an approximation, since the cards of a room share the calls{}.",
      Fixed(room.approximate_mean_calls(), 3),
      in_strips ? ", and the tickets of a strip share no number" : ""));
}

void PrintWinners(const v1::BingoRoomOdds::WinnerCounts& counts, Report& out) {
  std::vector<Point> chances;
  for (const double chance : counts.chances()) chances.emplace_back(chances.size() + 1, chance);
  if (counts.more() > 0) chances.emplace_back(chances.size() + 1, counts.more());
  Table table("How many cards win", {"Winners", "Chance", "|"});
  for (Bin& bin : Binned(chances, Steps::kWidening)) {
    if (counts.more() > 0 && bin.end == chances.size()) {
      bin.label = Grouped(bin.begin + 1) + " or more";
    }
    table.Add({bin.label, Chance(bin.chance), bin.bar});
  }
  table.Print(out);
}

void PrintPlayer(const v1::BingoRoomOdds::Player& player, Report& out) {
  Table table("A player with " + Counted(player.cards(), "card"), {"<", "", "<"});
  table.Add({"Chance of a win", Chance(player.win_chance()), OneIn(player.win_chance())});
  table.Add({"Chance of winning alone", Chance(player.sole_win_chance()),
             OneIn(player.sole_win_chance())});
  table.Add({"Expected share of the prize", Chance(player.expected_share().value()),
             "= " + FractionText(player.expected_share())});
  table.Print(out);
}

void PrintPayout(const Response& odds, Report& out) {
  const v1::BingoRoomOdds::Payout& payout = odds.room().payout();

  Table table("Prizes", {"<Prize", "Chance", "", "Expected payout"});
  for (const auto& prize : payout.prizes()) {
    table.Add({PrizeText(prize.prize(), odds.format()), Chance(prize.chance()),
               OneIn(prize.chance()), Grouped(Fixed(prize.expected_payout(), 4))});
  }
  table.Add({"Total", "", "", Grouped(Fixed(payout.expected_payout(), 4))}, Style::kBold);
  table.Print(out);
}

}  // namespace

void PrintBingoOdds(const Response& odds, BingoOddsStyle style, Report& out) {
  out.Title(BingoTitle(odds.pattern(), odds.format()));
  out.Answer(AnswerOnOdds(odds));
  if (style.draw_shapes) DrawPattern(odds.format(), odds.pattern(), out);
  if (const v1::BingoRoomOdds& room = odds.room(); odds.has_room()) {
    if (room.has_payout()) PrintPayout(odds, out);
    if (room.has_player()) PrintPlayer(room.player(), out);
    PrintRoom(odds, out);
    PrintRoomCalls(odds, style.listing, out);
    if (room.cards() > 1) PrintWinners(room.winner_counts(), out);
  }
  PrintOneCard(odds.one_card(), out);
  if (style.fractions || !odds.has_room()) PrintOneCardCalls(odds, style, out);
  if (!odds.subset_classes().empty()) PrintExplanation(odds, out);
}

}  // namespace oddswright::report
