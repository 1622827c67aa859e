#include "core/bingo/programme/game_book.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <utility>

namespace oddswright::bingo {
namespace {

RatioSums OverAllPlays(Int128 sum, Int128 squares, const Tally& tally) {
  const Int128 trials = tally.trials();
  return {trials, sum, trials * kPlays, squares, sum * kPlays, trials * kPlays * kPlays};
}

}  // namespace

void LossCount::Record(const PlayPayouts& payouts, Tally& tally) const {
  const auto losses =
      std::ranges::count_if(payouts, [&](double paid) { return IsLoss(paid, sales_); });
  tally[slot_][0] += losses;
  tally[slot_][1] += losses * losses;
}

RatioSums LossCount::OfPlays(const Tally& tally) const {
  return OverAllPlays(tally[slot_][0], tally[slot_][1], tally);
}

GameBook::GameBook(Paytable paytable, TallyLayout& layout)
    : paytable_(std::move(paytable)), losses_(paytable_.sales(), layout) {
  const Int128 most_measure = Int128{kPlays} * std::max(paytable_.cards(), kMaxBalls);
  for (int prize = 0; prize < std::ssize(paytable_.prizes()); ++prize) {
    const Prize& terms = paytable_.prizes()[prize];
    const int balls = terms.pattern.format().balls();
    const Int128 most = paytable_.MostTimesPaid(prize);
    slots_.push_back({layout.AddSums(balls + 1, 0, kPlays),
                      layout.AddSums(size_t{3} * kMeasures, 0, most_measure * most_measure),
                      layout.AddSums(4, 0, kPlays * most * most * most * most),
                      layout.AddSums(terms.Rises() ? balls + 1 : 0, 0, kPlays * kPlays)});
  }
  const size_t products = ProductIndex(slots_.size(), 0);
  trial_products_ = layout.AddSums(products, 0, most_measure * most_measure);
  play_products_ = layout.AddSums(products, 0, most_measure * paytable_.cards());
}

GameBook::Times GameBook::RecordPrize(int prize, const PrizePlays& plays, Tally& tally) const {
  const Prize& terms = paytable_.prizes()[prize];
  const PrizeSlots& slots = slots_[prize];
  std::array<int32_t, kMeasures> sums{};
  Times times;
  for (int play = 0; play < kPlays; ++play) {
    const int call = plays.call[play];
    const int paid = static_cast<int>(terms.IsPaidOn(call));
    sums[kPaidPlays] += paid;
    sums[kCall] += paid * call;
    sums[kWinners] += paid * plays.winners[play];
    sums[kShared] += paid * static_cast<int>(plays.winners[play] > 1);
    times[play] = Paytable::TimesPaid(terms, call, plays.winners[play]);
  }
  for (const uint8_t call : plays.call) ++tally[slots.calls][call];
  const std::span<Int128> rises = tally[slots.rises];
  int64_t paid_within = 0;
  for (int call = terms.FirstPaidCall(); call < std::ssize(rises); ++call) {
    paid_within += std::ranges::count(plays.call, call);
    rises[call] += paid_within * paid_within;
  }
  Int128* kept = tally[slots.measures].data();
  for (const int64_t sum : sums) {
    *kept++ += sum;
    *kept++ += sum * sum;
    *kept++ += sum * sums[kPaidPlays];
  }

  std::array<Int128, 4> powers{};
  if (terms.to_go) {
    for (const int64_t each : times) {
      powers[0] += static_cast<int>(each > 0);
      powers[1] += each;
      powers[2] += each * each * each;
      powers[3] += Int128{each * each} * (each * each);
    }
  } else {
    powers.fill(sums[kPaidPlays]);
  }
  for (size_t i = 0; i < powers.size(); ++i) tally[slots.powers][i] += powers[i];
  return times;
}

void GameBook::Record(std::span<const PrizePlays> plays, PlayPayouts& night, Tally& tally) const {
  std::vector<Times> times;
  std::vector<int64_t> totals;
  times.reserve(plays.size());
  totals.reserve(plays.size());
  for (size_t i = 0; i < plays.size(); ++i) {
    const Times& own = times.emplace_back(RecordPrize(static_cast<int>(i), plays[i], tally));
    totals.push_back(std::reduce(own.begin(), own.end()));
    for (size_t j = 0; j <= i; ++j) {
      tally[trial_products_][ProductIndex(i, j)] += totals[i] * totals[j];
      tally[play_products_][ProductIndex(i, j)] +=
          std::transform_reduce(own.begin(), own.end(), times[j].begin(), int64_t{0}, std::plus(),
                                std::multiplies<int64_t>());
    }
  }
  PlayPayouts payouts;
  std::vector<double> of_play(plays.size());
  for (int play = 0; play < kPlays; ++play) {
    for (size_t prize = 0; prize < plays.size(); ++prize) of_play[prize] = times[prize][play];
    payouts[play] = paytable_.Payout(of_play);
    night[play] += payouts[play];
  }
  losses_.Record(payouts, tally);
}

RatioSums GameBook::PaidWithin(int prize, int calls, const Tally& tally) const {
  const std::span<const Int128> deciding = DecidingCalls(prize, tally)
                                               .first(calls + 1)
                                               .subspan(paytable_.prizes()[prize].FirstPaidCall());
  return OverAllPlays(std::accumulate(deciding.begin(), deciding.end(), Int128{0}),
                      tally[slots_[prize].rises][calls], tally);
}

RatioSums GameBook::OfPaidPlays(int prize, Measure measure, const Tally& tally) const {
  const std::span<const Int128> paid = tally[slots_[prize].measures];
  const std::span<const Int128> sums = paid.subspan(size_t{3} * measure);
  return {tally.trials(), sums[0], paid[0], sums[1], sums[2], paid[1]};
}

RatioSums GameBook::OfPlays(int prize, Measure measure, const Tally& tally) const {
  const RatioSums sums = OfPaidPlays(prize, measure, tally);
  return OverAllPlays(sums.x, sums.xx, tally);
}

PayoutSums GameBook::Payouts(const Tally& tally) const {
  PayoutSums sums{.trials = tally.trials(), .trial_games = kPlays};
  for (const PrizeSlots& slots : slots_) {
    sums.hits.push_back(tally[slots.powers][0]);
    sums.times.push_back(tally[slots.powers][1]);
    sums.cubes.push_back(tally[slots.powers][2]);
    sums.fourth_powers.push_back(tally[slots.powers][3]);
  }
  sums.trial_products.assign(tally[trial_products_].begin(), tally[trial_products_].end());
  sums.game_products.assign(tally[play_products_].begin(), tally[play_products_].end());
  return sums;
}

}  // namespace oddswright::bingo
