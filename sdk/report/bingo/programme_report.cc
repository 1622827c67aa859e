#include "sdk/report/bingo/programme_report.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using PricedPayout = v1::BingoProgrammeResult::Payout;
using PricedPrize = v1::BingoProgrammeResult::Prize;

constexpr int kMostGamesInFull = 3;
constexpr char kNotExact[] = "not exact";

std::string BreakEvenText(const v1::BingoProgrammeResult::BreakEven& break_even) {
  if (break_even.never()) return "never";
  const v1::Estimate& cards = break_even.cards();
  const auto whole = [](double count) { return Grouped(Fixed(count, 0)); };
  if (!break_even.has_cards()) return "";
  if (cards.certain()) return Counted(static_cast<int>(cards.value()), "card");
  if (!cards.has_high()) return whole(cards.low()) + " cards or more";
  return fmt::format("about {} cards ({} to {})", whole(cards.value()), whole(cards.low()),
                     whole(cards.high()));
}

// The exact and the simulated report differ only in how they set a figure out.
class PricingPrinter {
 public:
  PricingPrinter(const v1::BingoProgrammeResult& pricing, bool simulated, Report& out)
      : pricing_(pricing), simulated_(simulated), out_(out) {}

  void Print(Listing listing) {
    const int games = pricing_.games_size();
    if (games == 1) {
      const v1::BingoProgramme& game = pricing_.games(0);
      out_.Title("Bingo programme" + (game.name().empty() ? "" : ": " + Printable(game.name())));
      out_.Line("{}", RoomOf(0));
      out_.Answer(Answer());
      PrintPayout("The game", pricing_.night().games(0).payout(), pricing_.break_even_by_game(0));
      PrintPrizes(0);
    } else {
      out_.Title("A bingo night of " + Counted(games, "game"));
      out_.Answer(Answer());
      PrintPayout("The night", pricing_.night().payout(), pricing_.break_even());
      PrintGames();
      const bool in_full = games <= kMostGamesInFull || listing == Listing::kAll;
      for (int game = 0; in_full && game < games; ++game) {
        PrintPayout(fmt::format("{} ({})", GameTitle(pricing_.games(game), game), RoomOf(game)),
                    pricing_.night().games(game).payout(), pricing_.break_even_by_game(game));
        PrintPrizes(game);
      }
      if (!in_full)
        out_.Paragraph("For each game's prizes, see " + out_.controls().whole_list + ".");
    }
    if (!pricing_.by_room_size().empty()) PrintRoomSizes();
    if (!simulated_) PrintWhatIsNotExact();
  }

 private:
  std::string RoomOf(int game) const {
    return RoomText(pricing_.games(game), !pricing_.cards_digest().empty());
  }

  std::string Answer() {
    const PricedPayout& payout = pricing_.night().payout();
    if (payout.sales() == 0) {
      return fmt::format("The expected payout is {}.",
                         simulated_ ? Stated(payout.expected_payout()) : PayoutCell(payout).Text());
    }
    std::string text = fmt::format(
        "The return to player is {}, on sales of {}{}.",
        simulated_ ? Stated(payout.return_with_exact_costs(), Unit::kPercent)
                   : ReturnCell(payout).Text(),
        Number(payout.sales(), 2).Text(),
        simulated_ && payout.exact_costs() > 0 ? ", using the costs that are exact" : "");
    if (const v1::Estimate& loss = payout.loss_chance(); payout.has_loss_chance()) {
      text += fmt::format(" The chance of a loss is {}.",
                          loss.certain() ? ChanceText(loss.value()) : Stated(loss, Unit::kPercent));
    }
    const v1::BingoProgrammeResult::BreakEven& break_even =
        pricing_.games_size() == 1 ? pricing_.break_even_by_game(0) : pricing_.break_even();
    if (break_even.never()) return text + " It never breaks even.";
    const std::string even = BreakEvenText(break_even);
    return even.empty() ? text : text + " It breaks even at " + even + ".";
  }

  Cell FigureCell(bool known, const v1::Estimate& figure, Unit unit = Unit::kNumber) {
    if (!known) return simulated_ ? "" : kNotExact;
    if (figure.certain() && !simulated_) return Number(figure.value(), 4, unit);
    const std::string mark = doubts_.Note(figure);
    return CellsOf(figure, unit).with_error + (mark.empty() ? "" : " " + mark);
  }

  Cell ReturnCell(const PricedPayout& payout) {
    if (payout.sales() == 0) return "";
    if (!payout.has_return_to_player())
      return "at least " + Percent(payout.exact_costs() / payout.sales());
    return FigureCell(true,
                      simulated_ ? payout.return_with_exact_costs() : payout.return_to_player(),
                      Unit::kPercent);
  }

  Cell LossCell(const PricedPayout& payout) {
    if (payout.sales() == 0) return "";
    if (payout.loss_chance().certain()) return Chance(payout.loss_chance().value());
    return FigureCell(payout.has_loss_chance(), payout.loss_chance(), Unit::kPercent);
  }

  Cell PayoutCell(const PricedPayout& payout) {
    if (!payout.has_expected_payout()) return "at least " + Number(payout.exact_costs(), 4).Text();
    return FigureCell(true, payout.expected_payout());
  }

  Cell DeviationCell(const PricedPayout& payout) {
    return FigureCell(payout.has_standard_deviation(), payout.standard_deviation());
  }

  void PrintReturns(const Table& table) {
    table.Print(out_);
    if (simulated_) out_.Paragraph("These returns use the costs that are exact.");
    std::exchange(doubts_, {}).Print(out_);
  }

  void PrintPayout(const std::string& heading, const PricedPayout& payout,
                   const v1::BingoProgrammeResult::BreakEven& break_even) {
    const bool sold = payout.sales() > 0;
    if (!simulated_) {
      const std::string even = BreakEvenText(break_even);
      Table table(heading, {"<", ""});
      if (sold) table.Add({"Return to player", ReturnCell(payout)}, Style::kBold);
      table.Add({"Expected payout", PayoutCell(payout)});
      table.Add({"Standard deviation", DeviationCell(payout)});
      if (sold) table.Add({"Chance of a loss", LossCell(payout)});
      if (sold) table.Add({"Breaks even", even.empty() ? kNotExact : even});
      return table.Print(out_);
    }
    EstimateTable table(heading);
    if (sold) table.Add("Return to player", payout.return_to_player(), Unit::kPercent);
    const v1::Estimate& finer = payout.return_with_exact_costs();
    if (sold && !finer.certain() && finer.value() != payout.return_to_player().value()) {
      table.Add("With the costs that are exact", finer, Unit::kPercent);
    }
    table.Add("Expected payout", payout.expected_payout());
    table.Add("Standard deviation", payout.standard_deviation());
    if (sold) table.Add("Chance of a loss", payout.loss_chance(), Unit::kPercent);
    table.Print(out_);
  }

  // In a night, a heading says which game it is about.
  std::string HeadingOf(const std::string& what, int game) const {
    return pricing_.games_size() == 1 ? what : fmt::format("{}, in game {}", what, game + 1);
  }

  void PrintPrizes(int index) {
    const v1::BingoProgramme& programme = pricing_.games(index);
    const v1::BingoProgrammeResult::Game& game = pricing_.night().games(index);
    Table terms(HeadingOf("The prizes", index), {"<Prize", "<Pattern", "<Pays"});
    for (const v1::BingoProgramme::Prize& prize : programme.prizes()) {
      const std::string name = PatternName(prize.pattern(), programme.format());
      terms.Add({prize.name(),
                 name.empty() ? PatternText(prize.pattern(), programme.format()) : name,
                 TermsText(prize)});
    }
    terms.Print(out_);
    if (simulated_) {
      PrintSimulatedPrizes(index);
    } else {
      PrintExactPrizes(index);
    }
    DrawPrizeCalls(game, out_);
    for (int prize = 0; prize < game.prizes_size(); ++prize) {
      if (programme.prizes(prize).has_progressive()) PrintProgressive(game.prizes(prize));
    }
  }

  void PrintExactPrizes(int game) {
    Table table(
        HeadingOf("What each prize costs", game),
        {"<Prize", "Expected cost", "Chance", "", "Mean call", "Mean winners", "Chance shared"});
    for (const PricedPrize& prize : pricing_.night().games(game).prizes()) {
      const double chance = prize.chance().value();
      const auto cell = [&](bool known, const v1::Estimate& figure) {
        return known || !prize.not_exact().empty() ? FigureCell(known, figure) : "";
      };
      table.Add(
          {prize.name(), cell(prize.has_expected_payout(), prize.expected_payout()),
           prize.has_chance() ? Chance(chance) : kNotExact, OneIn(chance),
           cell(prize.has_mean_call(), prize.mean_call()),
           cell(prize.has_mean_winners(), prize.mean_winners()),
           prize.has_shared_prize_chance() ? Chance(prize.shared_prize_chance().value()) : ""});
    }
    table.Print(out_);
  }

  void PrintSimulatedPrizes(int game) {
    EstimateTable costs(HeadingOf("Expected cost", game));
    EstimateTable chances(HeadingOf("Chance of being paid", game));
    EstimateTable calls(HeadingOf("Mean call, when paid", game));
    EstimateTable winners(HeadingOf("Mean winners, when paid", game));
    for (const PricedPrize& prize : pricing_.night().games(game).prizes()) {
      costs.Add(prize.name(), prize.expected_payout());
      if (!prize.chance().certain()) chances.Add(prize.name(), prize.chance(), Unit::kPercent);
      if (!prize.has_mean_call()) continue;
      calls.Add(prize.name(), prize.mean_call());
      winners.Add(prize.name(), prize.mean_winners());
    }
    for (const EstimateTable* table : {&costs, &chances, &calls, &winners}) table->Print(out_);
  }

  void PrintProgressive(const PricedPrize& prize) {
    const std::string heading = "The progressive " + Printable(prize.name());
    if (!prize.has_games_between_wins()) {
      out_.Heading(heading);
      return out_.Line("{}", simulated_                  ? "No game won it."
                             : prize.not_exact().empty() ? "It is never won."
                                                         : "How often it is won is not exact.");
    }
    EstimateTable estimates(heading);
    Table exact(heading, {"<", ""});
    for (const auto& [label, figure] :
         {std::pair("Mean games between wins", &prize.games_between_wins()),
          {"Mean size when won", &prize.size_when_won()},
          {"Long-run cost of a game", &prize.expected_payout()}}) {
      estimates.Add(label, *figure);
      exact.Add({label, Number(figure->value(), 4)});
    }
    return simulated_ ? estimates.Print(out_) : exact.Print(out_);
  }

  void PrintGames() {
    Table table("The games",
                {"<Game", "Cards", "Sales", "Return to player", "Chance of a loss", "Breaks even"});
    for (int index = 0; index < pricing_.games_size(); ++index) {
      const v1::BingoProgrammeResult::Game& game = pricing_.night().games(index);
      const std::string& name = pricing_.games(index).name();
      table.Add({fmt::format("{}{}", index + 1, name.empty() ? "" : "  " + name),
                 Grouped(game.cards()), Number(game.payout().sales(), 2), ReturnCell(game.payout()),
                 LossCell(game.payout()), BreakEvenText(pricing_.break_even_by_game(index))});
    }

    PrintReturns(table);
  }

  void PrintRoomSizes() {
    Table table("By the size of the room", {"Cards", "Sales", "Return to player", "Expected payout",
                                            "Standard deviation", "Chance of a loss"});
    for (const v1::BingoProgrammeResult::Night& night : pricing_.by_room_size()) {
      const PricedPayout& payout = night.payout();
      const bool sold = payout.sales() > 0;
      table.Add({Grouped(night.games(0).cards()), sold ? Number(payout.sales(), 2) : "",
                 ReturnCell(payout), sold ? "" : PayoutCell(payout), DeviationCell(payout),
                 LossCell(payout)});
    }

    PrintReturns(table);
    DrawReturns(pricing_, out_);
  }

  void PrintWhatIsNotExact() {
    Table table("What is not exact", {"<Game", "<Prize", "<Lacks", "<Because"});
    for (int index = 0; index < pricing_.games_size(); ++index) {
      for (const PricedPrize& prize : pricing_.night().games(index).prizes()) {
        if (prize.not_exact().empty()) continue;
        table.Add({pricing_.games_size() > 1 ? std::to_string(index + 1) : "", prize.name(),
                   !prize.has_expected_payout() ? "its cost" : "when, and by how many",
                   prize.not_exact()});
      }
    }
    const PricedPayout& payout = pricing_.night().payout();
    if (table.empty() && payout.has_standard_deviation()) return;

    table.Print(out_);
    out_.Paragraph(std::string(payout.has_standard_deviation()
                                   ? ""
                                   : "The spread and the chance of a loss are exact where a game's "
                                     "payout turns on one pattern's winning call. ") +
                   "A simulation gives every figure.");
  }

  const v1::BingoProgrammeResult& pricing_;
  bool simulated_;
  Report& out_;
  Doubts doubts_;
};

}  // namespace

void PrintExactPricing(const v1::BingoProgrammeResult& pricing, Listing listing, Report& out) {
  PricingPrinter(pricing, /*simulated=*/false, out).Print(listing);
}

void PrintSimulatedPricing(const v1::BingoProgrammeResult& pricing, Listing listing, Report& out) {
  if (pricing.plays() == 0) return out.Title("Bingo programme");
  PricingPrinter(pricing, /*simulated=*/true, out).Print(listing);
  out.Paragraph(fmt::format("Each room hears 256 orders of calls, so {} was played {}.",
                            pricing.games_size() > 1 ? "the night" : "the game",
                            Counted(pricing.plays(), "time")));
}

}  // namespace oddswright::report
