#include <string>
#include <vector>

#include "oddswright/v1/pairs_odds.pb.h"
#include "sdk/report/distribution.h"
#include "sdk/report/numbers.h"
#include "sdk/report/pairs/reports.h"
#include "sdk/report/selling/profit.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using Odds = v1::CalculatePairsOddsResponse;

Cell Change(double value) { return Cell({.number = value, .decimals = 4, .is_signed = true}); }

std::string WithoutText(v1::PairsRuleWorth::Rule rule) {
  switch (rule) {
    case v1::PairsRuleWorth::RULE_WISH:
      return "A wish pair draws like any other";
    case v1::PairsRuleWorth::RULE_LUCK:
      return "Luck draws nothing";
    case v1::PairsRuleWorth::RULE_BONUS:
      return "There is no bonus";
    default:
      return "?";
  }
}

class OddsReport {
 public:
  OddsReport(const Odds& odds, bool fractions, Report& out)
      : odds_(odds), fractions_(fractions), out_(out) {}

  void Print() {
    out_.Title("Pairs: exact odds");
    out_.Answer(Answer());
    if (odds_.has_profit()) PrintProfit();
    if (odds_.has_position()) PrintPosition();
    PrintSummary();
    out_.Draw([&] { return CountFigure("Score", ChancesOf(odds_.score())); });
    out_.Draw([&] { return CountFigure("Cards drawn", ChancesOf(odds_.cards())); });
    PrintPairsRules(odds_.rules(), odds_.has_profit() ? &odds_.profit().pricing() : nullptr, out_);
    PrintRuleWorth();
    PrintEvents();
    PrintDistribution("Score", odds_.score());
    PrintDistribution("Cards drawn", odds_.cards());
  }

 private:
  // A table leaves out a column whose cells are empty.
  std::string Exactly(const v1::ExactNumber& number) const {
    return fractions_ ? FractionText(number) : "";
  }

  std::string Answer() const {
    const v1::PairsProfit& profit = odds_.profit();
    const auto rounded = [](const v1::ExactNumber& number) { return Fixed(number.value(), 2); };
    return fmt::format("A game scores {} and draws {} cards on average{}.",
                       rounded(odds_.score().mean()), rounded(odds_.cards().mean()),
                       odds_.has_profit() ? ProfitClauses(profit.break_even_price().value(),
                                                          profit.pricing().price(),
                                                          profit.expected_profit().value())
                                          : "");
  }

  void PrintPosition() {
    const v1::PairsPosition& position = odds_.position();
    Table table(position.draws_owed() > 0 ? "The game so far" : "The game is over", {"<", "<"});
    table.Add({"Wish number", Grouped(odds_.rules().wish())});
    table.Add({"Drawn", PairsCardsText(position.drawn())});
    table.Add({"Score", Grouped(position.score())});
    table.Add({"Tray", position.tray().empty() ? "-" : PairsCardsText(position.tray())});
    table.Add({"Draws owed", Grouped(position.draws_owed())});
    table.Print(out_);
  }

  void PrintSummary() {
    using Counts = const v1::ExactDistribution&;
    Table table("A game", {"<", "Score", "Cards drawn"});
    const auto add = [&](const std::string& label, const auto& text_of) {
      table.Add({label, text_of(odds_.score()), text_of(odds_.cards())});
    };
    add("Mean", [](Counts it) { return Fixed(it.mean().value(), 4); });
    add("Standard deviation", [](Counts it) { return Fixed(it.standard_deviation(), 4); });
    add("Median", [](Counts it) { return Grouped(it.median()); });
    for (int i = 0; i < odds_.score().quantiles_size(); ++i) {
      add(fmt::format("{:.10g}% quantile", 100 * odds_.score().quantiles(i).level()),
          [i](Counts it) { return Grouped(it.quantiles(i).value()); });
    }
    add("Highest possible", [](Counts it) { return Grouped(it.points().rbegin()->value()); });

    table.Print(out_);
    if (!fractions_) return;
    out_.Heading("The means, exactly");
    out_.Line("Mean score  {}", FractionText(odds_.score().mean()));
    out_.Line("Mean cards  {}", FractionText(odds_.cards().mean()));
  }

  void PrintEvents() {
    Table table("How often each rule comes up", {"<A game with", "Chance", "<Exactly"});
    const auto add = [&](const std::string& event, const v1::ExactNumber& chance) {
      table.Add({event, Chance(chance.value()), Exactly(chance)});
    };
    add("a luck card", odds_.luck_chance());
    add("a wish pair", odds_.wish_pair_chance());
    add("the bonus", odds_.bonus_chance());

    table.Print(out_);
  }

  void PrintDistribution(const std::string& name, const v1::ExactDistribution& distribution) {
    std::vector<std::string> fractions;
    for (const auto& point : distribution.points()) {
      if (fractions_) fractions.push_back(FractionText(point.chance()));
    }
    CountsTable(name + " in one game", name, ChancesOf(distribution), fractions).Print(out_);
  }

  void PrintRuleWorth() {
    Table table("What each rule is worth", {"<If", "Mean score", "Change", "Mean cards", "Change"});
    for (const v1::PairsRuleWorth& worth : odds_.rule_worth()) {
      table.Add({WithoutText(worth.rule()), Fixed(worth.mean_score_without().value(), 4),
                 Change(-worth.added_score().value()), Fixed(worth.mean_cards_without().value(), 4),
                 Change(-worth.added_cards().value())});
    }
    table.Print(out_);
  }

  void PrintProfit() {
    const v1::PairsProfit& profit = odds_.profit();
    Table table("For the seller, a game", {"<", "", "<"});
    const auto add = [&](const std::string& label, const v1::ExactNumber& amount) {
      table.Add({label, Number(amount.value(), 4), Exactly(amount)});
    };
    add("Break-even price", profit.break_even_price());
    if (profit.pricing().has_price()) {
      add("Expected profit", profit.expected_profit());
      table.Add({"Chance of a loss", Chance(profit.loss_chance().value()),
                 Exactly(profit.loss_chance())});
    }

    table.Print(out_);
  }

  const Odds& odds_;
  bool fractions_;
  Report& out_;
};

}  // namespace

void PrintPairsOdds(const Odds& odds, bool fractions, Report& out) {
  OddsReport(odds, fractions, out).Print();
}

}  // namespace oddswright::report
