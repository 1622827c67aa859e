#include "core/roadmap/return_watch.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/baccarat/odds/pricer.h"

namespace oddswright::roadmap {
namespace {

// The greatest prizes are rare while they come less often than this, all together.
constexpr double kRarePrizes = 1e-4;

// A payout may be rounded by less than a cent.
constexpr double kLeastMispayment = 0.00999;

double VarianceOf(std::span<const Payoff> payoffs) {
  double mean = 0;
  double square = 0;
  for (const auto [net, chance] : payoffs) {
    mean += chance * net;
    square += chance * net * net;
  }
  return square - mean * mean;
}

// The greatest result that is not rare.
double CommonTop(std::vector<Payoff> payoffs) {
  std::ranges::sort(payoffs, {}, &Payoff::net);
  for (double rare = 0; (rare += payoffs.back().chance) < kRarePrizes;) payoffs.pop_back();
  return payoffs.back().net;
}

}  // namespace

absl::Status CheckMoney(std::string_view field, double amount) {
  if (amount == 0 || (amount >= 1e-6 && amount <= 1e15)) return absl::OkStatus();
  return InvalidField(field,
                      fmt::format("{} is out of range; it must be 0, or 0.000001 to 1e15", amount));
}

absl::StatusOr<std::vector<ReturnWatch>> ReturnWatch::ForEach(std::vector<baccarat::Bet> bets,
                                                              const baccarat::Shoe& fresh_shoe,
                                                              double significance,
                                                              const std::stop_token& stop) {
  ASSIGN_OR_RETURN(const baccarat::Pricer pricer, baccarat::Pricer::Create(bets, {}, stop));
  ASSIGN_OR_RETURN(const baccarat::HandOdds odds, pricer.Price(fresh_shoe));
  std::vector<ReturnWatch> watches;
  for (size_t i = 0; i < bets.size(); ++i) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    ASSIGN_OR_RETURN(const baccarat::BetSheet placed,
                     Within(Element("bets", i), PlacedSheet(bets[i], odds.sheets[i])));
    watches.push_back(
        ReturnWatch(std::move(bets[i]), placed, significance / static_cast<double>(bets.size())));
  }
  return watches;
}

ReturnWatch::ReturnWatch(baccarat::Bet bet, const baccarat::BetSheet& placed, double significance)
    : settlement_(std::move(bet)) {
  std::vector<Payoff> payoffs;
  for (int line = 0; line < std::ssize(placed.line_ways()); ++line) {
    const baccarat::Ways ways = placed.line_ways()[line];
    if (ways > 0) payoffs.push_back({NetOf(line), NearestDouble(Ratio(ways, placed.deals()))});
  }
  const double top = CommonTop(payoffs);
  std::vector<Payoff> capped = payoffs;
  for (Payoff& payoff : capped) payoff.net = std::min(payoff.net, top);
  if (top > 0 && 2 * VarianceOf(capped) < VarianceOf(payoffs)) cap_ = top;
  bands_.emplace_back(std::move(payoffs), cap_ ? significance / 2 : significance);
  if (cap_) bands_.emplace_back(std::move(capped), significance / 2);
}

double ReturnWatch::NetOf(int line) const {
  return static_cast<double>(bet().Net(line)) / static_cast<double>(bet().unit());
}

absl::StatusOr<SettledWager> ReturnWatch::Settle(const LoggedHand& hand, const Wager& wager) const {
  SettledWager settled{.wager = wager, .file_line = hand.place.line};
  if (wager.stake == 0) return settled;
  const absl::StatusOr<std::optional<int>> line = settlement_.LineOf(hand);
  if (!line.ok() && !wager.payout) return line.status();
  settled.line = line.value_or(std::nullopt);
  return settled;
}

// What the hand's line pays or, if that is unknown, the nearest that any does. Empty if that is the
// payout, or the payout may be from a meter, which moves.
std::optional<double> ReturnWatch::DueInsteadOf(double payout, const SettledWager& settled) const {
  const double stake = settled.wager.stake;
  int nearest = settled.line.value_or(bet().no_line());
  const auto due = [&](int line) { return stake + stake * NetOf(line); };
  for (int line = 0; line < bet().no_line() && !settled.line; ++line) {
    if (std::abs(due(line) - payout) < std::abs(due(nearest) - payout)) nearest = line;
  }
  if (nearest < bet().no_line() && bet().lines()[nearest].meter_share) return std::nullopt;
  if (std::abs(due(nearest) - payout) < kLeastMispayment + 1e-15 * payout) return std::nullopt;
  return due(nearest);
}

std::optional<std::string> ReturnWatch::Add(const SettledWager& settled,
                                            RunningReturn& running) const {
  const auto [stake, payout] = settled.wager;
  std::optional<std::string> problem;
  if (payout && (stake > 0 || *payout > 0)) {
    ++running.paid_hands;
    if (const std::optional<double> due = DueInsteadOf(*payout, settled)) {
      ++running.mispaid_hands;
      running.overpaid += *payout - *due;
      problem = fmt::format(
          "a stake of {:.12g} on {} got back {:.12g}, but {} {:.12g}", stake, Quoted(bet().name()),
          *payout, settled.line || stake == 0 ? "was due" : "the nearest that it pays is", *due);
    }
  }
  if (stake == 0 || (settled.line && !bet().Offered(*settled.line))) return problem;
  if (!payout && !settled.line) {
    ++running.unsettled_hands;
    return problem;
  }

  const double net = payout ? *payout - stake : stake * NetOf(*settled.line);
  running.stakes.Add(stake);
  running.nets[kWholeTrack] += net;
  if (cap_) running.nets[kCappedTrack] += std::min(net, stake * *cap_);
  for (size_t track = 0; track < bands_.size() && !running.alarm; ++track) {
    const double excess = running.nets[track] - running.stakes.sum * bands_[track].exact();
    const bool high = excess > 0;
    double& allowed = running.allowed[track][high ? 1 : 0];
    if (std::abs(excess) <= allowed) continue;
    allowed = bands_[track].Allowance(running.stakes, high ? 1 : -1);
    if (std::abs(excess) <= allowed) continue;
    running.alarm = {running.stakes.count, high, static_cast<Track>(track), settled.file_line};
  }
  return problem;
}

}  // namespace oddswright::roadmap
