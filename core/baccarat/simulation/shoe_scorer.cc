#include "core/baccarat/simulation/shoe_scorer.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "core/baccarat/simulation/batch_watcher.h"
#include "core/baccarat/simulation/shoe_batch.h"

namespace oddswright::baccarat {
namespace {

constexpr int kShoes = ShoeBatch::kShoes;

class Scorer {
 public:
  Scorer(const ShoeExperiment& experiment, const PayTable& table)
      : experiment_(experiment),
        table_(table),
        batch_(experiment.procedure(), table.detail()),
        watcher_(batch_, experiment.procedure()),
        unseen_(table.detail()),
        running_counts_(experiment.procedure().cards() + 1),
        counted_outcomes_(batch_.outcomes().size()),
        flat_nets_(kShoes * table.width()),
        counted_nets_(kShoes * table.width()) {
    for (const ShoeExperiment::CardBet& card_bet : experiment.card_bets()) {
      const Bet& bet = experiment.columns()[card_bet.index];
      std::vector<int32_t>& nets = card_nets_.emplace_back();
      for (int line = 0; line <= bet.no_line(); ++line) {
        nets.push_back(static_cast<int32_t>(bet.Net(line)));
      }
    }
    if (card_nets_.empty()) return;
    first_rows_.resize(kShoes * table.width());
    hand_stretches_.resize(batch_.stretches());
    held_.resize(batch_.stretches());
    hand_nets_.resize(batch_.stretches());
  }

  // The first `shoes` of the batch that begins with `first`.
  void Score(const ShoeId& first, int shoes, Tally& tally) {
    batch_.Deal(first, experiment_.procedure().MostHands());
    for (int shoe = 0; shoe < shoes; ++shoe) {
      ++tally[experiment_.hands_slot()][batch_.hands(shoe)];
      first_nets_[shoe] = table_.Nets(FirstOutcome(shoe));
    }
    table_.SumColumns(batch_.outcomes(), kShoes, flat_nets_.data());
    if (const Count* count = experiment_.count()) {
      for (int shoe = 0; shoe < shoes; ++shoe) PickCountedHands(shoe, *count);
      table_.SumColumns(counted_outcomes_, kShoes, counted_nets_.data());
    }
    if (!card_nets_.empty()) {
      for (int shoe = 0; shoe < shoes; ++shoe) SettleCardBets(shoe);
    }
    if (!experiment_.line_counts().empty()) CountFirstLines(shoes, tally);

    for (size_t bet = 0; bet < experiment_.flat_slots().size(); ++bet) AddFlat(bet, shoes, tally);
    if (experiment_.count() != nullptr) {
      for (size_t bet = 0; bet < experiment_.bets().size(); ++bet) AddCounted(bet, shoes, tally);
    }
    if (experiment_.plays_perfectly()) PlayPerfectly(shoes, tally);
    if (const auto& effects = experiment_.cut_effects()) AddCutEffects(*effects, shoes, tally);
  }

 private:
  int FirstStretch(int shoe) const { return batch_.cards_before(shoe, 0) / ShoeBatch::kStretch; }
  OutcomeCode FirstOutcome(int shoe) const { return batch_.outcome(shoe, FirstStretch(shoe)); }

  void CountFirstLines(int shoes, Tally& tally) const {
    auto card_bet = experiment_.card_bets().begin();
    for (const ShoeExperiment::LineCount& count : experiment_.line_counts()) {
      const std::vector<uint16_t>& lines = count.line_of_code;
      const CardTable* cards = lines.empty() ? &card_bet++->table : nullptr;
      for (int shoe = 0; shoe < shoes; ++shoe) {
        // A bet on values has fewer codes, and the remainder drops the pairing.
        ++tally[count.slot][cards != nullptr ? cards->LineOf(batch_.held(shoe, FirstStretch(shoe)))
                                             : lines[FirstOutcome(shoe) % lines.size()]];
      }
    }
  }

  // Adds what the table of outcomes cannot tell to the shoe's nets.
  void SettleCardBets(int shoe) {
    const size_t row = shoe * table_.width();
    std::copy_n(first_nets_[shoe], table_.width(), &first_rows_[row]);
    first_nets_[shoe] = &first_rows_[row];

    size_t hands = 0;
    for (int stretch = 0; stretch < batch_.stretches(); ++stretch) {
      hand_stretches_[hands] = stretch;
      hands += batch_.outcome(shoe, stretch) == kNoHand ? 0 : 1;
    }
    for (size_t hand = 0; hand < hands; ++hand) {
      held_[hand] = batch_.held(shoe, hand_stretches_[hand]);
    }
    for (size_t i = 0; i < card_nets_.size(); ++i) {
      const ShoeExperiment::CardBet& bet = experiment_.card_bets()[i];
      bet.table.LinesOf(std::span(held_).first(hands), hand_nets_);
      for (int32_t& line : std::span(hand_nets_).first(hands)) line = card_nets_[i][line];
      first_rows_[row + bet.index] = hand_nets_[0];
      flat_nets_[row + bet.index] = std::reduce(hand_nets_.data(), hand_nets_.data() + hands);
      if (experiment_.count() == nullptr) continue;
      for (size_t hand = 0; hand < hands; ++hand) {
        const bool counted = counted_outcomes_[hand_stretches_[hand] * kShoes + shoe] != kNoHand;
        counted_nets_[row + bet.index] += counted ? hand_nets_[hand] : 0;
      }
    }
  }

  void PickCountedHands(int shoe, const Count& count) {
    const int stretches = batch_.stretches();
    const int burned = batch_.cards_before(shoe, 0);
    const int face_down = std::max(burned - 1, 0);
    int running_count = burned > 0 ? count.Tag(batch_.value(shoe, 0)) : 0;
    for (int card = burned, last = batch_.cards_before(shoe, stretches - 1); card <= last; ++card) {
      running_counts_[card] = running_count;
      running_count += count.Tag(batch_.value(shoe, card));
    }
    const int never_seen = experiment_.procedure().cards() + face_down;
    int placed = 0;
    for (int stretch = 0; stretch < stretches; ++stretch) {
      const int card = batch_.cards_before(shoe, stretch);
      const OutcomeCode dealt = batch_.outcome(shoe, stretch);
      const OutcomeCode counted =
          count.Triggers(running_counts_[card], never_seen - card) ? dealt : kNoHand;
      counted_outcomes_[stretch * kShoes + shoe] = counted;
      placed += counted == kNoHand ? 0 : 1;
    }
    placed_[shoe] = placed;
  }

  // Every hand is priced, those of all the shoes together.
  void PlayPerfectly(int shoes, Tally& tally) {
    unseen_.Clear();
    unseen_outcomes_.clear();
    for (int shoe = 0; shoe < shoes; ++shoe) {
      watcher_.Watch(shoe);
      for (int hand = 0; hand < watcher_.hands(); ++hand) {
        watcher_.AddUnseen(hand, unseen_);
        unseen_outcomes_.push_back(watcher_.outcome(hand));
      }
    }
    for (size_t bet = 0; bet < experiment_.prepared_bets().size(); ++bet) {
      const std::vector<BetPrice> prices = experiment_.prepared_bets()[bet].Price(unseen_);
      const std::optional<size_t> offers = experiment_.offer_column(kWinners + bet);
      for (int shoe = 0, hand = 0; shoe < shoes; ++shoe) {
        ShoeExperiment::StrategySlots::Sums sums;
        for (const int end = hand + batch_.hands(shoe); hand < end; ++hand) {
          if (prices[hand].net <= 0) continue;
          const int32_t* nets = table_.Nets(unseen_outcomes_[hand]);
          sums.Add(!offers || nets[*offers] != 0, nets[kWinners + bet], prices[hand].edge);
        }
        experiment_.strategy_slots()[bet].Add(tally, sums, batch_.hands(shoe));
      }
    }
  }

  void AddCutEffects(const CutEffects& effects, int shoes, Tally& tally) {
    unseen_.Clear();
    std::array<int, kShoes> hands{};
    for (int shoe = 0; shoe < shoes; ++shoe) {
      watcher_.Watch(shoe);
      hands[shoe] = watcher_.hands();
      watcher_.AddUnseen(effects.HandAtCut(hands[shoe]), unseen_);
    }
    effects.Add(unseen_, hands, tally);
  }

  void AddFlat(size_t bet, int shoes, Tally& tally) const {
    const auto net = [&](int shoe) { return flat_nets_[shoe * table_.width() + bet]; };
    const auto hands = [&](int shoe) { return batch_.hands(shoe); };
    const auto first_net = [&](int shoe) { return first_nets_[shoe][bet]; };
    const ShoeExperiment::FlatSlots& slots = experiment_.flat_slots()[bet];
    if (const std::optional<size_t> offers = experiment_.offer_column(bet)) {
      const auto offered = [&](int shoe) { return flat_nets_[shoe * table_.width() + *offers]; };
      const auto first_offered = [&](int shoe) { return first_nets_[shoe][*offers]; };
      slots.net_by_hands.Add(tally, SumsOf(shoes, net, offered));
      slots.first_hand_net.Add(tally, SumsOf(shoes, first_net, first_offered));
      return;
    }
    slots.net_by_hands.Add(tally, SumsOf(shoes, net, hands));
    slots.first_hand_net.Add(tally, SumsOf(shoes, first_net, [](int) { return 1; }));
  }

  void AddCounted(size_t bet, int shoes, Tally& tally) const {
    const size_t column = kWinners + bet;
    const auto net = [&](int shoe) { return counted_nets_[shoe * table_.width() + column]; };
    const auto hands = [&](int shoe) { return batch_.hands(shoe); };
    const std::optional<size_t> offers = experiment_.offer_column(column);
    const auto placed = [&](int shoe) {
      return offers ? counted_nets_[shoe * table_.width() + *offers] : placed_[shoe];
    };
    const ShoeExperiment::StrategySlots& slots = experiment_.strategy_slots()[bet];
    slots.bets_by_hands.Add(tally, SumsOf(shoes, placed, hands));
    slots.net_by_bets.Add(tally, SumsOf(shoes, net, placed));
    slots.net_by_hands.Add(tally, SumsOf(shoes, net, hands));
  }

  // Over one batch, with x of 32 bits and y a number of hands, only the squares of x need width.
  static RatioSlots::Sums SumsOf(int shoes, const auto& x_of, const auto& y_of) {
    int64_t x_sum = 0;
    int64_t y_sum = 0;
    Uint128 xx_sum = 0;
    int64_t xy_sum = 0;
    int64_t yy_sum = 0;
    for (int shoe = 0; shoe < shoes; ++shoe) {
      const int64_t x = x_of(shoe);
      const int64_t y = y_of(shoe);
      x_sum += x;
      y_sum += y;
      xx_sum += static_cast<uint64_t>(x * x);
      xy_sum += x * y;
      yy_sum += y * y;
    }
    return {x_sum, y_sum, static_cast<Int128>(xx_sum), xy_sum, yy_sum};
  }

  const ShoeExperiment& experiment_;
  const PayTable& table_;
  ShoeBatch batch_;

  // The shoes that are to be priced, and under perfect play the hand that each then dealt.
  BatchWatcher watcher_;
  ShoeList unseen_;
  std::vector<OutcomeCode> unseen_outcomes_;

  std::vector<int> running_counts_;            // Of one shoe, by card.
  std::vector<OutcomeCode> counted_outcomes_;  // The batch's, less those that the count sits out.

  // Of each shoe of the batch; the nets are of each bet.
  std::array<const int32_t*, kShoes> first_nets_{};
  std::vector<int32_t> flat_nets_;
  std::vector<int32_t> counted_nets_;
  std::array<int, kShoes> placed_{};

  std::vector<std::vector<int32_t>> card_nets_;  // By bet that reads cards, and then by line.
  std::vector<int32_t> first_rows_;              // With such bets, where `first_nets_` point.

  // Of one shoe, by hand, for those bets.
  std::vector<int> hand_stretches_;
  std::vector<HeldCards> held_;
  std::vector<int32_t> hand_nets_;
};

}  // namespace

void ScoreShoes(const ShoeExperiment& experiment, const PayTable& table, uint64_t seed,
                TrialRange trials, Tally& tally) {
  Scorer scorer(experiment, table);
  while (!trials.empty()) {
    const uint64_t shoes = std::min<uint64_t>(trials.size(), kShoes);
    scorer.Score({seed, trials.begin}, static_cast<int>(shoes), tally);
    trials.begin += shoes;
  }
}

}  // namespace oddswright::baccarat
