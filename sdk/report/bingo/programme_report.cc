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

std::string MoneyText(double money, int decimals = 4) { return Grouped(Fixed(money, decimals)); }

// Neither a tiny chance nor a great one is shown as a sure thing.
std::string PercentChance(double chance) {
  if (chance == 0 || chance == 1) return Percent(chance, 0);
  if (chance > 1 - 5e-7) return "over 99.9999%";
  return chance < 5e-7 ? "under 0.0001%" : Percent(chance);
}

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
      PrintGame(0);
    } else {
      out_.Title("A bingo night of " + Counted(games, "game"));
      PrintPayout(pricing_.night().payout(), pricing_.break_even());
      PrintGames();
      const bool in_full = games <= kMostGamesInFull || listing == Listing::kAll;
      for (int game = 0; in_full && game < games; ++game) {
        out_.Heading(GameTitle(pricing_.games(game), game));
        PrintGame(game);
      }
      if (!in_full)
        out_.Paragraph("For each game's prizes, see " + out_.controls().whole_list + ".");
    }
    if (!pricing_.by_room_size().empty()) PrintRoomSizes();
    if (!simulated_) PrintWhatIsNotExact();
  }

 private:
  // A figure in one cell, to `decimals` if it is exact.
  std::string Cell(bool known, const v1::Estimate& figure, Unit unit, int decimals = 4) {
    if (!known) return simulated_ ? "" : kNotExact;
    if (figure.certain()) {
      return unit == Unit::kPercent ? Percent(figure.value(), decimals)
                                    : MoneyText(figure.value(), decimals);
    }
    const EstimateText text = TextOf(figure, unit);
    const std::string mark = doubts_.Note(figure);
    return text.value + (text.half_width.empty() ? "" : " " + text.half_width) +
           (mark.empty() ? "" : " " + mark);
  }

  std::string ReturnCell(const PricedPayout& payout) {
    if (payout.sales() == 0) return "";
    if (!payout.has_return_to_player())
      return "at least " + Percent(payout.exact_costs() / payout.sales());
    return Cell(true, simulated_ ? payout.return_with_exact_costs() : payout.return_to_player(),
                Unit::kPercent);
  }

  std::string LossCell(const PricedPayout& payout) {
    if (payout.sales() == 0) return "";
    if (payout.loss_chance().certain()) return PercentChance(payout.loss_chance().value());
    return Cell(payout.has_loss_chance(), payout.loss_chance(), Unit::kPercent);
  }

  std::string PayoutCell(const PricedPayout& payout) {
    if (!payout.has_expected_payout()) return "at least " + MoneyText(payout.exact_costs());
    return Cell(true, payout.expected_payout(), Unit::kNumber);
  }

  std::string DeviationCell(const PricedPayout& payout) {
    return Cell(payout.has_standard_deviation(), payout.standard_deviation(), Unit::kNumber);
  }

  void PrintReturns(const Table& table) {
    table.Print(out_);
    if (simulated_) out_.Paragraph("These returns use the costs that are exact.");
    std::exchange(doubts_, {}).Print(out_);
  }

  void PrintPayout(const PricedPayout& payout,
                   const v1::BingoProgrammeResult::BreakEven& break_even) {
    const bool sold = payout.sales() > 0;
    const std::string even = BreakEvenText(break_even);
    out_.Blank();
    if (!simulated_) {
      Table table({"<", "<"});
      if (sold) table.Add({"Return to player", ReturnCell(payout)}, Style::kBold);
      table.Add(
          {"Expected payout",
           PayoutCell(payout) + (sold ? " of sales of " + MoneyText(payout.sales(), 2) : "")});
      table.Add({"Standard deviation", DeviationCell(payout)});
      if (sold) table.Add({"Chance of a loss", LossCell(payout)});
      if (sold) table.Add({"Breaks even", even.empty() ? kNotExact : even});
      return table.Print(out_);
    }
    EstimateTable table;
    if (sold) table.Add("Return to player", payout.return_to_player(), Unit::kPercent);
    const v1::Estimate& finer = payout.return_with_exact_costs();
    if (sold && !finer.certain() && finer.value() != payout.return_to_player().value()) {
      table.Add("With the costs that are exact", finer, Unit::kPercent);
    }
    table.Add("Expected payout", payout.expected_payout());
    table.Add("Standard deviation", payout.standard_deviation());
    if (sold) table.Add("Chance of a loss", payout.loss_chance(), Unit::kPercent);
    table.Print(out_);
    if (!sold) return;
    out_.Paragraph(fmt::format("Sales are {}. {}", MoneyText(payout.sales(), 2),
                               break_even.never() ? "It never breaks even."
                               : even.empty()     ? "Where it breaks even is not known."
                                                  : "It breaks even at " + even + "."));
  }

  void PrintGame(int index) {
    const v1::BingoProgramme& programme = pricing_.games(index);
    const v1::BingoProgrammeResult::Game& game = pricing_.night().games(index);
    out_.Line("{}", RoomText(programme, !pricing_.cards_digest().empty()));
    PrintPayout(game.payout(), pricing_.break_even_by_game(index));

    Table terms({"<Prize", "<Pattern", "<Pays"});
    for (const v1::BingoProgramme::Prize& prize : programme.prizes()) {
      const std::string& name = prize.pattern().name();
      terms.Add(
          {prize.name(), name.empty() ? PatternText(prize.pattern()) : name, TermsText(prize)});
    }
    out_.Heading("Prizes");
    terms.Print(out_);
    if (simulated_) {
      PrintSimulatedPrizes(game);
    } else {
      PrintExactPrizes(game);
    }
    DrawPrizeCalls(game, out_);
    for (int prize = 0; prize < game.prizes_size(); ++prize) {
      if (programme.prizes(prize).has_progressive()) PrintProgressive(game.prizes(prize));
    }
  }

  void PrintExactPrizes(const v1::BingoProgrammeResult::Game& game) {
    Table table(
        {"<Prize", "Expected cost", "Chance", "Odds", "Mean call", "Mean winners", "Shared"});
    for (const PricedPrize& prize : game.prizes()) {
      const double chance = prize.chance().value();
      const auto cell = [&](bool known, const v1::Estimate& figure) {
        return known || !prize.not_exact().empty() ? Cell(known, figure, Unit::kNumber) : "";
      };
      table.Add({prize.name(), cell(prize.has_expected_payout(), prize.expected_payout()),
                 prize.has_chance() ? PercentChance(chance) : kNotExact,
                 chance < 0.5 ? OneIn(chance) : "", cell(prize.has_mean_call(), prize.mean_call()),
                 cell(prize.has_mean_winners(), prize.mean_winners()),
                 prize.has_shared_prize_chance()
                     ? PercentChance(prize.shared_prize_chance().value())
                     : ""});
    }
    out_.Blank();
    table.Print(out_);
  }

  void PrintSimulatedPrizes(const v1::BingoProgrammeResult::Game& game) {
    EstimateTable costs("Expected cost");
    EstimateTable chances("Chance of being paid");
    EstimateTable calls("Mean call, when paid");
    EstimateTable winners("Mean winners, when paid");
    bool any_unsure = false;
    bool any_paid = false;
    for (const PricedPrize& prize : game.prizes()) {
      costs.Add(prize.name(), prize.expected_payout());
      if (!prize.chance().certain()) chances.Add(prize.name(), prize.chance(), Unit::kPercent);
      any_unsure |= !prize.chance().certain();
      if (!prize.has_mean_call()) continue;
      any_paid = true;
      calls.Add(prize.name(), prize.mean_call());
      winners.Add(prize.name(), prize.mean_winners());
    }
    for (const auto& [table, shown] : {std::pair(&costs, true),
                                       {&chances, any_unsure},
                                       {&calls, any_paid},
                                       {&winners, any_paid}}) {
      if (!shown) continue;
      out_.Blank();
      table->Print(out_);
    }
  }

  void PrintProgressive(const PricedPrize& prize) {
    out_.Heading("The progressive " + Printable(prize.name()));
    if (!prize.has_games_between_wins()) {
      return out_.Line("{}", simulated_                  ? "No game won it."
                             : prize.not_exact().empty() ? "It is never won."
                                                         : "How often it is won is not exact.");
    }
    EstimateTable estimates;
    Table exact({"<", ""});
    for (const auto& [label, figure] :
         {std::pair("Mean games between wins", &prize.games_between_wins()),
          {"Mean size when won", &prize.size_when_won()},
          {"Long-run cost of a game", &prize.expected_payout()}}) {
      estimates.Add(label, *figure);
      exact.Add({label, MoneyText(figure->value())});
    }
    return simulated_ ? estimates.Print(out_) : exact.Print(out_);
  }

  void PrintGames() {
    Table table({"<Game", "Cards", "Sales", "Return to player", "Chance of a loss", "Breaks even"});
    for (int index = 0; index < pricing_.games_size(); ++index) {
      const v1::BingoProgrammeResult::Game& game = pricing_.night().games(index);
      const std::string& name = pricing_.games(index).name();
      table.Add({fmt::format("{}{}", index + 1, name.empty() ? "" : "  " + name),
                 Grouped(game.cards()), MoneyText(game.payout().sales(), 2),
                 ReturnCell(game.payout()), LossCell(game.payout()),
                 BreakEvenText(pricing_.break_even_by_game(index))});
    }
    out_.Heading("The games");
    PrintReturns(table);
  }

  void PrintRoomSizes() {
    Table table({"Cards", "Sales", "Return to player", "Expected payout", "Standard deviation",
                 "Chance of a loss"});
    for (const v1::BingoProgrammeResult::Night& night : pricing_.by_room_size()) {
      const PricedPayout& payout = night.payout();
      const bool sold = payout.sales() > 0;
      table.Add({Grouped(night.games(0).cards()), sold ? MoneyText(payout.sales(), 2) : "",
                 ReturnCell(payout), sold ? "" : PayoutCell(payout), DeviationCell(payout),
                 LossCell(payout)});
    }
    out_.Heading("By the size of the room");
    PrintReturns(table);
    DrawReturns(pricing_, out_);
  }

  void PrintWhatIsNotExact() {
    Table table({"<Game", "<Prize", "<Lacks", "<Because"});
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
    out_.Heading("What is not exact");
    if (!table.empty()) table.Print(out_);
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
