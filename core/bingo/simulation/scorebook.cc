#include "core/bingo/simulation/scorebook.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "core/bingo/simulation/correlation.h"
#include "core/stats/rare_prizes.h"

namespace oddswright::bingo {
namespace {

// The prize, in the units of a share. It is the least common multiple of 1 to 28, so that up to 28
// winners split it exactly; among more, a share is rounded down by less than 1.3e-11.
constexpr int64_t kPrize = 80'313'433'200;

constexpr Int128 kHighestProduct = Int128{kMaxBalls} * kMaxBalls * kMaxBalls * kMaxBalls;

// A win is taken to bring what the wins so far have brought, or else the whole prize.
Estimate AllowForFewWins(const Estimate& share, const MeanSums& sums, Int128 wins) {
  if (share.exact == 1.0 && share.value == 1) return CertainEstimate(1);
  const double amount =
      sums.x > 0 ? static_cast<double>(sums.xx) / static_cast<double>(sums.x) / kPrize : 1;
  const RarePrize win{"a win", amount, static_cast<double>(wins)};
  return Clamped(AllowForPrizes(share, Exposure::OncePerTrial(sums.trials), {&win, 1}), 0, 1);
}

}  // namespace

Scorebook::Ledger::Ledger(TallyLayout& layout, size_t size, int balls)
    : wins(layout.AddSums(size, 0, 1)),
      sole_wins(layout.AddSums(size, 0, 1)),
      shares(layout.AddSums(size, 0, kPrize)),
      squared_shares(layout.AddSums(size, 0, Int128{kPrize} * kPrize)),
      calls(layout.AddSums(size, 0, balls)),
      squared_calls(layout.AddSums(size, 0, balls * balls)),
      last_call(balls) {}

void Scorebook::Ledger::Credit(int index, int64_t share, bool alone, int call, Tally& tally) const {
  ++tally[wins][index];
  tally[sole_wins][index] += alone ? 1 : 0;
  tally[shares][index] += share;
  tally[squared_shares][index] += Int128{share} * share;
  tally[calls][index] += call;
  tally[squared_calls][index] += call * call;
}

Standing Scorebook::Ledger::Read(int index, const Tally& tally, const ExactStanding& exact) const {
  const Int128 games = tally.trials();
  const Int128 won = tally[wins][index];
  const MeanSums share_sums{games, tally[shares][index], tally[squared_shares][index], kPrize};
  const Estimate share = MeanEstimate(share_sums, exact.prize_share);
  Standing standing{
      .wins = static_cast<uint64_t>(won),
      .win_rate = ProportionEstimate(won, games, exact.win_rate),
      .sole_win_rate = ProportionEstimate(tally[sole_wins][index], games, exact.sole_win_rate),
      .prize_share = AllowForFewWins(share, share_sums, won),
      .share_error = share.standard_error};
  if (won > 0) {
    standing.mean_winning_call = Clamped(
        MeanEstimate({won, tally[calls][index], tally[squared_calls][index]}), 1, last_call);
  }
  return standing;
}

Scorebook::Scorebook(const SimulatedRoom& room)
    : room_(room),
      calls_(layout_.AddHistogram(room.format().balls() + 1)),
      winners_(layout_.AddHistogram(static_cast<size_t>(room.size()) + 1)),
      kinds_(layout_.AddHistogram(1 << kShapeKinds)),
      finish_powers_(layout_.AddSums(kPowerSums, 0, kHighestProduct)),
      cards_(layout_, room.given_cards().size(), room.format().balls()),
      owners_(layout_, room.owners().size(), room.format().balls()) {}

void Scorebook::Record(const Outcome& outcome, Tally& tally) const {
  const int64_t winners = std::ssize(outcome.winners);
  ++tally[calls_][outcome.call];
  ++tally[winners_][winners];
  ++tally[kinds_][outcome.kinds];
  AddPowers(outcome.first_finishes[0], outcome.first_finishes[1], tally[finish_powers_]);
  if (!room_.has_fresh_cards()) {
    const int64_t share = kPrize / winners;
    for (const int card : outcome.winners) {
      cards_.Credit(card, share, winners == 1, outcome.call, tally);
    }
  }
  if (!room_.owners().empty()) CreditOwners(outcome, tally);
}

void Scorebook::CreditOwners(const Outcome& outcome, Tally& tally) const {
  absl::InlinedVector<int, 16> owners;
  for (const int card : outcome.winners) owners.push_back(room_.OwnerOf(card));
  std::sort(owners.begin(), owners.end());
  const int64_t winners = std::ssize(owners);
  for (auto first = owners.begin(); first != owners.end();) {
    const int owner = *first;
    const int64_t held = std::upper_bound(first, owners.end(), owner) - first;
    if (owner != SimulatedRoom::kNoOwner) {
      owners_.Credit(owner, kPrize * held / winners, held == winners, outcome.call, tally);
    }
    first += held;
  }
}

Estimate Scorebook::SharedPrizeRate(const Tally& tally, std::optional<double> exact) const {
  return ProportionEstimate(tally.trials() - tally[winners_][1], tally.trials(), exact);
}

KindRates Scorebook::RatesOf(ShapeKind kind, const Tally& tally) const {
  const std::span<const Int128> games = tally[kinds_];
  Int128 among_winners = 0;
  for (size_t kinds = 0; kinds < games.size(); ++kinds) {
    if ((kinds & KindBit(kind)) != 0) among_winners += games[kinds];
  }
  return {ProportionEstimate(among_winners, tally.trials()),
          ProportionEstimate(games[KindBit(kind)], tally.trials())};
}

std::optional<Estimate> Scorebook::FinishingCorrelation(const Tally& tally,
                                                        std::optional<double> exact) const {
  return CorrelationEstimate(tally[finish_powers_], exact);
}

Standing Scorebook::OfCard(int card, const Tally& tally) const {
  return cards_.Read(card, tally, {});
}

Standing Scorebook::OfOwner(int owner, const Tally& tally, const ExactStanding& exact) const {
  return owners_.Read(owner, tally, exact);
}

}  // namespace oddswright::bingo
