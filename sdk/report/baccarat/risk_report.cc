#include "sdk/report/baccarat/risk_report.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using Risk = v1::CalculateBaccaratRiskResponse;

class RiskReport {
 public:
  RiskReport(const Risk& risk, Report& out) : risk_(risk), out_(out) {
    for (const Risk::Stake& stake : risk.stakes()) {
      decimals_ =
          std::max(decimals_, 2 - static_cast<int>(std::floor(std::log10(stake.amount().value()))));
    }
  }

  void Print() {
    std::vector<std::string> stakes;
    for (const Risk::Stake& stake : risk_.stakes()) {
      stakes.push_back(fmt::format("{} on {}",
                                   Grouped(fmt::format("{:.13g}", stake.amount().value())),
                                   Printable(stake.name())));
    }
    out_.Title(fmt::format("Baccarat: the house's risk with {}", fmt::join(stakes, ", ")));
    out_.Answer(Answer());
    if (risk_.has_rebate()) PrintRebate(risk_.rebate());
    if (risk_.has_play()) PrintPlay(risk_.play());
    PrintHand();
    if (risk_.stakes_size() > 1) PrintCovariances();
    out_.Paragraph(fmt::format(
        "Hands are taken as independent, each from {}.{} No figure comes from a simulation or a "
        "normal curve.",
        Counted(risk_.decks(), "full deck"),
        bounded_ ? " Where two figures are given, the exact one is sure to lie between them."
                 : ""));
  }

 private:
  std::string Money(double amount, int more_decimals = 0) const {
    return Grouped(Fixed(amount, decimals_ + more_decimals));
  }

  std::string Between(const std::string& low, const std::string& high) {
    if (low == high) return low;
    bounded_ = true;
    return low + " to " + high;
  }

  std::string MoneyBetween(const Risk::Bounds& bounds) {
    return Between(Money(bounds.low()), Money(bounds.high()));
  }

  // Rounded up, since any less is not enough. The allowance is for the rounding of doubles.
  std::string Bankroll(double amount) const {
    const double scale = std::pow(10, decimals_);
    return Money(std::ceil(amount * scale * (1 - 1e-15)) / scale);
  }

  std::string BankrollBetween(const Risk::Bounds& bounds) {
    return Between(Bankroll(bounds.low()), Bankroll(bounds.high()));
  }

  Cell ChanceBetween(const Risk::Bounds& chance) {
    constexpr double kLeastShown = 1e-8;
    if (chance.high() > 0 && chance.high() < kLeastShown) return "<" + Percent(kLeastShown, 6);
    const Cell low = Chance(chance.low());
    const Cell high = Chance(chance.high());
    if (low.Text() == high.Text() || chance.high() - chance.low() < kLeastShown / 10) {
      return Chance((chance.low() + chance.high()) / 2);
    }
    bounded_ = true;
    return low + " to " + high;
  }

  std::string Answer() {
    std::string text;
    if (const Risk::Rebate& rebate = risk_.rebate(); risk_.has_rebate()) {
      text = rebate.has_plays_on_from()
                 ? fmt::format(
                       "With this rebate a bettor can gain {} a trip; requiring {} stops that. ",
                       Money(rebate.gain(), 2), Counted(rebate.least_hands(), "hand"))
                 : "Even with this rebate, a bettor does best not to play at all. ";
    }
    const Risk::Play& play = risk_.play();
    const double mean = (risk_.has_play() ? play.result() : risk_.hand()).mean().value();
    const std::string wins = mean < 0 ? "loses" : "wins";
    if (!risk_.has_play()) {
      return text +
             fmt::format("On average the house {} {} a hand.", wins, Money(std::abs(mean), 2));
    }
    return text + fmt::format(
                      "Over {} the house {} {} on average, and the chance that it is behind is {}. "
                      "A bankroll of {} holds its risk of ruin to {:.6g}%.",
                      Counted(play.hands(), "hand"), wins, Money(std::abs(mean)),
                      ChanceBetween(play.chance_behind()).Text(), Bankroll(play.bankroll().high()),
                      100 * play.risk_of_ruin());
  }

  void PrintPlay(const Risk::Play& play) {
    Table table("The house over " + Counted(play.hands(), "hand"), {"<", ""});
    table.Add({"Mean win", Money(play.result().mean().value())});
    table.Add({"Standard deviation", Money(play.result().standard_deviation())});
    table.Add({"Chance of being behind", ChanceBetween(play.chance_behind())});
    for (const Risk::Quantile& quantile : play.quantiles()) {
      const double level = quantile.level();
      const Risk::Bounds& value = quantile.value();
      if (level < 0.5 && value.high() < 0) {
        table.Add({fmt::format("{:.6g}% loss", 100 - 100 * level),
                   Between(Money(-value.high()), Money(-value.low()))});
      } else if (level < 0.5) {
        table.Add({fmt::format("{:.6g}% loss: none, but a win of", 100 - 100 * level),
                   MoneyBetween(value)});
      } else {
        table.Add({level == 0.5 ? "Median win" : fmt::format("{:.6g}% win", 100 * level),
                   MoneyBetween(value)});
      }
    }
    table.Add({fmt::format("Bankroll for a {:.6g}% risk of ruin", 100 * play.risk_of_ruin()),
               BankrollBetween(play.bankroll())});
    table.Add({"The same if play never ends", play.has_bankroll_for_ever()
                                                  ? BankrollBetween(play.bankroll_for_ever())
                                                  : "none is enough"});

    table.Print(out_);
    if (risk_.has_bankroll()) PrintHighestStakes();
  }

  void PrintHighestStakes() {
    const double scale = std::pow(10, decimals_);
    Table table(fmt::format("What a bankroll of {} supports over those hands",
                            Money(risk_.bankroll().value())),
                {"<Bet", "Highest stake"});
    for (const Risk::Stake& stake : risk_.stakes()) {
      table.Add({stake.name(), stake.has_highest_amount()
                                   ? Money(std::floor(stake.highest_amount() * scale) / scale)
                                   : "any"});
    }
    table.Print(out_);
  }

  void PrintRebate(const Risk::Rebate& rebate) {
    Table table(fmt::format("A rebate of {:.6g}% of a trip's loss", 100 * rebate.share().value()),
                {"<", ""});
    if (rebate.has_plays_on_from()) {
      table.Add({"The bettor quits once ahead by more than", Money(rebate.plays_on_to())});
      table.Add({"Or behind by more than", Money(-rebate.plays_on_from())});
    }
    table.Add({"Hands to require, however he then quits", Grouped(rebate.least_hands())});
    table.Add({"Hands to require, if he plays no more", Grouped(rebate.least_fixed_hands())});
    table.Print(out_);
  }

  void PrintHand() {
    const auto commission = [](const auto& holder) {
      return holder.has_break_even_commission() ? Percent(holder.break_even_commission().value())
                                                : "";
    };
    Table table("The house on one hand",
                {"<Bet", "Stake", "House edge", "Mean win", "Deviation", "Rolling chips"});
    double staked = 0;
    for (const Risk::Stake& stake : risk_.stakes()) {
      table.Add({stake.name(), Money(stake.amount().value()), Percent(stake.house_edge().value()),
                 Money(stake.hand().mean().value(), 2), Money(stake.hand().standard_deviation(), 2),
                 commission(stake)});
      staked += stake.amount().value();
    }
    if (risk_.stakes_size() > 1) {
      table.Add({"Together", Money(staked), "", Money(risk_.hand().mean().value(), 2),
                 Money(risk_.hand().standard_deviation(), 2), commission(risk_)},
                Style::kBold);
    }

    table.Print(out_);
    const double worst = risk_.worst_hand().value();
    out_.Paragraph(fmt::format(
        "At worst it {} {}. Rolling chips break even at that commission on the stakes lost.",
        worst < 0 ? "loses" : "wins", Money(std::abs(worst))));
  }

  void PrintCovariances() {
    constexpr int kMostShown = 6;

    if (risk_.stakes_size() > kMostShown) {
      return out_.Paragraph("For the covariances of so many bets, see " +
                            out_.controls().raw_answer + ".");
    }
    std::vector<std::string> headers = {"<Bet"};
    for (const Risk::Stake& stake : risk_.stakes())
      headers.push_back(">" + Printable(stake.name()));
    Table table("Covariances on one hand", headers);
    for (const Risk::Stake& stake : risk_.stakes()) {
      std::vector<Cell> row = {stake.name()};
      for (const v1::ExactNumber& covariance : stake.covariances()) {
        row.emplace_back(Money(covariance.value(), decimals_));
      }
      table.Add(row);
    }
    table.Print(out_);
  }

  const Risk& risk_;
  Report& out_;
  int decimals_ = 2;      // Of money. Stakes below 1 have more.
  bool bounded_ = false;  // Some figure has been shown as two.
};

}  // namespace

void PrintBaccaratRisk(const Risk& risk, Report& out) { RiskReport(risk, out).Print(); }

}  // namespace oddswright::report
