#include "core/baccarat/simulation/count_experiment.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/baccarat/simulation/batch_watcher.h"
#include "core/baccarat/simulation/shoe_batch.h"

namespace oddswright::baccarat {
namespace {

// Deals shoes in batches, and prices in lanes just the hands that someone may bet on. A hand is
// binned by the highest trigger that it meets, so a trigger's bets are the bins from its own up.
class CountScorer {
 public:
  CountScorer(const CountPlan& plan, const CountBook& book)
      : plan_(plan),
        book_(book),
        batch_(plan.deepest(), plan.detail()),
        watcher_(batch_, plan.deepest()),
        unseen_(plan.detail()),
        wanted_(plan.deepest().MostHands() + 1),
        bins_(plan.triggers().size() + 1) {}

  // The first `shoes` of the batch that begins with `first`.
  void Score(const ShoeId& first, int shoes, Tally& tally) {
    batch_.Deal(first, plan_.deepest().MostHands());
    unseen_.Clear();
    triggers_met_.clear();
    reaches_.clear();
    for (int shoe = 0; shoe < shoes; ++shoe) PickHands(shoe);
    prices_ = plan_.prepared_bet().Price(unseen_);
    next_ = 0;
    const size_t cuts = plan_.cuts().size();
    for (int shoe = 0; shoe < shoes; ++shoe) {
      AddShoe(std::span(reaches_).subspan(shoe * cuts, cuts), tally);
    }
  }

 private:
  // How far a shoe goes at one cut.
  struct Reach {
    int hands;
    size_t end;  // Of its hands in `unseen_`.
  };

  void PickHands(int shoe) {
    watcher_.Watch(shoe);
    const std::span<const Trigger> triggers = plan_.triggers();
    const std::span<const int> counts = watcher_.RunningCounts(plan_.tags());
    const bool all = plan_.options().perfect_play;
    int* end = wanted_.data();
    for (int hand = 0; hand < std::ssize(counts); ++hand) {
      *end = hand;
      end += all || triggers.front().Met(counts[hand], watcher_.unseen(hand)) ? 1 : 0;
    }
    const std::span<const int> wanted(wanted_.data(), end);

    int hands = watcher_.hands();
    const int extra = plan_.deepest().options().extra_hand ? 1 : 0;
    for (const Procedure& cut : plan_.cuts()) {
      while (watcher_.undealt(hands - 1 - extra) <= cut.options().min_cut) --hands;
      const auto dealt = std::ranges::lower_bound(wanted, hands) - wanted.begin();
      reaches_.push_back({hands, unseen_.size() + dealt});
    }
    for (const int hand : wanted) {
      watcher_.AddUnseen(hand, unseen_);
      const int unseen = watcher_.unseen(hand);
      size_t met = 0;
      for (const Trigger& trigger : triggers) {
        met += trigger.Met(counts[hand], unseen) ? 1 : 0;
      }
      triggers_met_.push_back(met);
    }
  }

  // From the shallowest cut, whose hands every deeper one deals too.
  void AddShoe(std::span<const Reach> reaches, Tally& tally) {
    std::ranges::fill(bins_, PlacedBets());
    PlacedBets perfect;
    size_t highest = 0;
    for (size_t cut = reaches.size(); cut-- > 0;) {
      const auto [hands, end] = reaches[cut];
      for (; next_ < end; ++next_) {
        const PlacedBets placed = book_.Placed(prices_[next_]);
        bins_[triggers_met_[next_]] += placed;
        highest = std::max(highest, triggers_met_[next_]);
        if (plan_.options().perfect_play && prices_[next_].net > 0) perfect += placed;
      }
      book_.AddHands(cut, hands, tally);
      PlacedBets above;
      for (size_t met = highest; met > 0; --met) {
        const int64_t edges_of_next = above.edges;
        book_.AddBets(cut, met - 1, hands, above += bins_[met], edges_of_next, tally);
      }
      if (perfect.bets > 0) book_.AddBets(cut, plan_.triggers().size(), hands, perfect, 0, tally);
    }
  }

  const CountPlan& plan_;
  const CountBook& book_;
  ShoeBatch batch_;
  BatchWatcher watcher_;

  // Of the batch's hands that are priced, and which of them is the next to be added.
  ShoeList unseen_;
  std::vector<size_t> triggers_met_;
  std::vector<BetPrice> prices_;
  size_t next_ = 0;

  std::vector<Reach> reaches_;    // By shoe and cut.
  std::vector<int> wanted_;       // One shoe's hands that are priced.
  std::vector<PlacedBets> bins_;  // One shoe's, by the triggers met.
};

}  // namespace

CountExperiment::CountExperiment(CountPlan plan) : plan_(std::move(plan)), book_(plan_, layout_) {}

uint64_t CountExperiment::LeastSlice() const { return ShoeBatch::kShoes; }

CountedShoe CountExperiment::Watch(uint64_t seed, uint64_t trial) const {
  CountedShoe shoe{.watched = WatchedShoe::Deal(plan_.deepest(), {seed, trial}, plan_.tags())};
  for (size_t hand = 0; hand < shoe.watched.hands.size(); ++hand) {
    ShoeList alone(plan_.detail());
    shoe.watched.AddUnseen(hand, hand + 1, alone);
    shoe.prices.push_back(plan_.prepared_bet().Price(alone).front());
  }
  for (const Procedure& cut : plan_.cuts()) {
    Dealer dealer(cut, {seed, trial});
    int& hands = shoe.hands.emplace_back();
    while (dealer.NextHand()) ++hands;
  }
  return shoe;
}

void CountExperiment::PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const {
  CountScorer scorer(plan_, book_);
  while (!trials.empty()) {
    const uint64_t shoes = std::min<uint64_t>(trials.size(), ShoeBatch::kShoes);
    scorer.Score({seed, trials.begin}, static_cast<int>(shoes), tally);
    trials.begin += shoes;
  }
}

void CountExperiment::PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const {
  const std::span<const Trigger> triggers = plan_.triggers();
  for (uint64_t trial = trials.begin; trial < trials.end; ++trial) {
    const CountedShoe shoe = Watch(seed, trial);
    const auto play = [&](size_t player, int hands) {
      PlacedBets placed;
      for (int hand = 0; hand < hands; ++hand) {
        const bool bets = player == triggers.size()
                              ? shoe.prices[hand].net > 0
                              : triggers[player].Met(shoe.watched.running_counts[hand],
                                                     shoe.watched.unseen_cards[hand]);
        if (bets) placed += book_.Placed(shoe.prices[hand]);
      }
      return placed;
    };
    for (size_t cut = 0; cut < shoe.hands.size(); ++cut) {
      const int hands = shoe.hands[cut];
      book_.AddHands(cut, hands, tally);
      for (size_t player = 0; player < plan_.players(); ++player) {
        const int64_t next = player + 1 < triggers.size() ? play(player + 1, hands).edges : 0;
        book_.AddBets(cut, player, hands, play(player, hands), next, tally);
      }
    }
  }
}

}  // namespace oddswright::baccarat
