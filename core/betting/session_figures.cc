#include "core/betting/session_figures.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/baccarat/simulation/shoe_figures.h"
#include "core/math/fraction.h"
#include "core/stats/rare_prizes.h"

namespace oddswright::betting {
namespace {

// A session's large results have no set amounts. They come from three things, and while one of them
// is rare the figures that it moves have no interval: a system's climb to its highest stake, an
// ending other than the usual one, and a bet's long shots.
class SessionReader {
 public:
  SessionReader(const SessionExperiment& sessions, const Tally& tally)
      : plan_(sessions.plan()),
        slots_(sessions.tally()),
        tally_(tally),
        sums_(slots_.Read(tally)),
        per_session_(Exposure::OncePerTrial(tally.trials())) {
    const Plan::Amounts& amounts = plan_.amounts();
    const Money highest =
        HighestStake(plan_.staking(), amounts.unit, amounts.table_maximum, plan_.hands() + 1);
    const Money most_lost = highest * plan_.hands();
    may_be_ruined_ = most_lost + highest > amounts.bankroll;
    may_end_early_ = may_be_ruined_ || amounts.stop_win ||
                     (amounts.stop_loss && most_lost >= *amounts.stop_loss);
    stakes_alike_ = highest == amounts.unit;
    top_stake_ = std::min({highest, amounts.bankroll, 2 * amounts.stop_loss.value_or(kMostMoney)});
  }

  SessionFigures Read(const std::array<baccarat::BetSheet, 2>& sheets) const {
    SessionFigures figures;
    ReadChances(figures);
    ReadLengths(figures);
    ReadMoney(sheets, figures);
    return figures;
  }

 private:
  double InCurrency(Money ticks) const { return NearestDouble(plan_.InCurrency(ticks)); }

  MeanSums InCurrency(MeanSums sums) const {
    sums.scale = plan_.ticks_in_one();
    return sums;
  }

  void ReadChances(SessionFigures& figures) const {
    figures.ahead = ProportionEstimate(sums_.ahead, tally_.trials());
    figures.behind = ProportionEstimate(sums_.behind, tally_.trials());
    for (int i = 0; i < kEndings; ++i) {
      const auto ending = static_cast<Ending>(i);
      std::optional<double> exact;
      if (ending == Ending::kRuin && !may_be_ruined_) exact = 0;
      if (!may_end_early_) exact = ending == Ending::kAllHands ? 1 : 0;
      figures.endings[i] = ProportionEstimate(sums_.endings[i], tally_.trials(), exact);
    }
  }

  void ReadLengths(SessionFigures& figures) const {
    const double hands = plan_.hands();
    const auto length = [&](const MeanSums& sums, bool fixed, double most, bool by_stakes) {
      const Estimate mean = MeanEstimate(sums);
      if (fixed && !may_end_early_ && sums.trials > 0) return CertainEstimate(mean.value);
      std::vector<RarePrize> prizes = {OtherEnding(mean.value, most)};
      if (by_stakes && !stakes_alike_) prizes.push_back(TopStake());
      return WithholdForPrizes(mean, per_session_, prizes);
    };
    const bool bets_always = plan_.sides().kind == SideRule::Kind::kSequence &&
                             !plan_.bets()[0].terms().offered && !plan_.bets()[1].terms().offered;
    figures.hands = Clamped(length(sums_.hands, true, hands, false), 0, hands);
    figures.bets = Clamped(length(sums_.bets, bets_always, hands, false), 0, hands);
    figures.staked = Clamped(length(InCurrency(sums_.staked), bets_always && stakes_alike_,
                                    hands * InCurrency(top_stake_), true),
                             0, InCurrency(plan_.MostStaked()));
  }

  void ReadMoney(const std::array<baccarat::BetSheet, 2>& sheets, SessionFigures& figures) const {
    const std::array prizes = {TopStake(),
                               OtherEnding(0, InCurrency(top_stake_) * std::sqrt(plan_.hands()))};
    const MeanSums drawdown = InCurrency(sums_.drawdown);
    figures.drawdown_deviation = StandardDeviation(drawdown);
    figures.drawdown =
        Clamped(UnlessSkewed(WithholdForPrizes(MeanEstimate(drawdown), per_session_, prizes),
                             slots_.drawdowns(), "a drawdown of {:.6g}"),
                0);

    const MeanSums profit = InCurrency(sums_.profit);
    figures.profit_deviation = StandardDeviation(profit);
    figures.profit = MeanEstimate(profit);
    if (sums_.staked.x == 0) return;

    const auto ticks = static_cast<double>(sums_.staked.x);
    const double staked = ticks / static_cast<double>(plan_.ticks_in_one());
    const double on_player = static_cast<double>(sums_.staked_on_player) / ticks;
    const auto bets = static_cast<double>(sums_.bets.x);
    const std::vector<RarePrize> wins = Wins(sheets, staked / bets, on_player);
    const auto won = [&](Estimate estimate, double divisor) {
      const double trials = per_session_.trials;
      estimate = WithholdForPrizes(estimate, {trials, bets, divisor}, wins);
      estimate = WithholdForPrizes(estimate, {trials, trials, divisor}, prizes);
      return UnlessSkewed(estimate, slots_.profits(), "a profit of {:.6g}");
    };
    figures.profit = Clamped(won(figures.profit, per_session_.divisor),
                             -InCurrency(std::min(plan_.amounts().bankroll, plan_.MostStaked())),
                             InCurrency(plan_.MostWon()));
    figures.loss_per_unit_staked =
        Rescaled(Clamped(won(RatioEstimate(sums_.profit_by_staked), staked), -1), -1);
    const double banker_edge = NearestDouble(sheets[0].HouseEdge());
    figures.house_edge =
        banker_edge + (NearestDouble(sheets[1].HouseEdge()) - banker_edge) * on_player;
  }

  // A system that has climbed so far, and lost, is down by half of that stake or more.
  RarePrize TopStake() const {
    const Money loss = (top_stake_ + 1) / 2;
    const std::span<const Int128> counts =
        tally_[slots_.profits().slot].first(slots_.profits().bins.BinOf(-loss) + 1);
    return {.name = "a loss of " + AmountText(plan_.InCurrency(loss)) + " or more",
            .amount = stakes_alike_ ? 0 : InCurrency(top_stake_),
            .hits = static_cast<double>(std::accumulate(counts.begin(), counts.end(), Int128{0}))};
  }

  // It moves a figure by about one amount if most sessions last, and by the other if most do not.
  RarePrize OtherEnding(double if_cut_short, double if_prolonged) const {
    const auto usual = std::ranges::max_element(sums_.endings);
    const double others = per_session_.trials - static_cast<double>(*usual);
    if (usual - sums_.endings.begin() != static_cast<int>(Ending::kAllHands)) {
      return {"a session that ends otherwise than most", if_prolonged, others};
    }
    return {"a session that ends early", may_end_early_ ? if_cut_short : 0, others};
  }

  std::vector<RarePrize> Wins(const std::array<baccarat::BetSheet, 2>& sheets, double mean_stake,
                              double share_on_player) const {
    std::vector<RarePrize> wins;
    for (size_t side = 0; side < sheets.size(); ++side) {
      for (RarePrize& win :
           baccarat::WinsAmong(PayoffsOf(plan_.bets()[side], sheets[side]), mean_stake)) {
        *win.chance *= side == 0 ? 1 - share_on_player : share_on_player;
        wins.push_back(std::move(win));
      }
    }
    return wins;
  }

  Estimate UnlessSkewed(const Estimate& estimate, const SessionTally::Histogram& histogram,
                        std::string_view name) const {
    const double hundredth = InCurrency(plan_.amounts().unit) / kHundredths;
    const auto amount = [&](size_t bin) {
      return hundredth * static_cast<double>(histogram.bins.LowEdge(bin));
    };
    return WithholdIfSkewed(estimate, tally_[histogram.slot], amount, name);
  }

  const Plan& plan_;
  const SessionTally& slots_;
  const Tally& tally_;
  SessionSums sums_;
  Exposure per_session_;
  bool may_be_ruined_;
  bool may_end_early_;
  bool stakes_alike_;
  Money top_stake_;  // The highest that the system, the table and the player's limits allow.
};

}  // namespace

SessionFigures ReadFigures(const SessionExperiment& sessions,
                           const std::array<baccarat::BetSheet, 2>& sheets, const Tally& tally) {
  return SessionReader(sessions, tally).Read(sheets);
}

}  // namespace oddswright::betting
