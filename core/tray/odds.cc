#include "core/tray/odds.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/tray/dealer.h"
#include "core/tray/transfers.h"

namespace oddswright::tray {
namespace {

class Pass {
 public:
  Pass(const Chain& chain, int bags)
      : chain_(chain),
        small_(Transfers::OfSmallHands(chain)),
        filling_(Transfers::OfFillingHands(chain)),
        layers_(chain.size()) {
    for (const Transfers* transfers : {&small_, &filling_}) {
      for (const Transfers::Group& group : transfers->groups) {
        most_gained_ = std::max(most_gained_, group.hand);
      }
    }
    layers_.MakeRoomFor(bags + kCells);
    layers_.Row(0, 0)[bags] = 1;
  }

  Odds odds() const { return {Distribution::FromChances(by_bags_), events_}; }
  double ended() const { return ended_; }
  int64_t work() const { return work_; }

  // Plays a round of the games that have opened the fewest bags. Of those, it may drop a chance of
  // `negligible`, in the largest and the smallest hands.
  void Step(double negligible) {
    const std::vector<double> by_hand = ChancesByHand();
    ended_ += by_bags_.emplace_back(by_hand[0]);
    int first = 1;
    int last = layers_.most_hand();
    while (first <= last && by_hand[last] <= negligible) negligible -= by_hand[last--];
    while (first <= last && by_hand[first] <= negligible) negligible -= by_hand[first++];
    if (first <= last) Play(first, last);
    layers_.Turn();
  }

 private:
  std::vector<double> ChancesByHand() {
    std::vector<double> chances(layers_.most_hand() + 1);
    for (size_t tray = 0; tray < chain_.size(); ++tray) {
      const double* row = layers_.Row(0, tray);
      for (size_t hand = 0; hand < chances.size(); ++hand) chances[hand] += row[hand];
    }
    return chances;
  }

  void Play(int first, int last) {
    layers_.MakeRoomFor(last + most_gained_);
    for (size_t tray = 0; tray < chain_.size(); ++tray) {
      double* row = layers_.Row(0, tray);
      std::fill(row, row + first, 0);
      std::fill(row + last + 1, row + layers_.most_hand() + 1, 0);
      CountEvents(chain_[tray], std::span(row, last + 1));
    }
    if (first < kCells) PlaySmallHands(small_, chain_, layers_);
    PlayFillingHands(filling_, first, last, layers_);
    work_ += std::ssize(small_.chances) + std::ssize(filling_.chances) * (last - first + 1);
  }

  void CountEvents(const std::vector<Round>& rounds, std::span<const double> by_hand) {
    std::array<double, kCells> plays{};
    for (size_t hand = 1; hand < by_hand.size(); ++hand) {
      plays[std::min(hand, rounds.size()) - 1] += by_hand[hand];
    }
    for (size_t i = 0; i < rounds.size(); ++i) {
      for (const Event event : kEvents) events_[event] += plays[i] * rounds[i].events[event];
    }
  }

  const Chain& chain_;
  Transfers small_;
  Transfers filling_;
  Layers layers_;
  int most_gained_ = 0;
  std::vector<double> by_bags_;
  PerEvent<double> events_{};
  double ended_ = 0;
  int64_t work_ = 0;
};

absl::Status PastBudget(const Growth& growth, int64_t limit) {
  const std::string near = fmt::format(
      "they earn {:.3f} bags for each one opened, so nearly 1 that "
      "some games are very long, and ",
      growth.earned_per_bag());
  return InvalidField(
      "", fmt::format("{}their exact odds would take more than the limit of {:g} "
                      "steps; simulate them instead",
                      growth.IsNearlyEndless() ? near : "", static_cast<double>(limit)));
}

}  // namespace

absl::StatusOr<Solver> Solver::Create(const Rules& rules, const std::stop_token& stop) {
  if (std::optional<Chain> chain = ChainOf(rules, stop)) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    ASSIGN_OR_RETURN(Growth growth, Growth::Exact(*chain));
    return Solver(*std::move(chain), std::move(growth));
  }
  constexpr char kTooMany[] = "too many states for exact odds; simulate these rules instead";
  if (rules.has_box()) return InvalidField("box", fmt::format("a box has {}", kTooMany));
  RETURN_IF_ERROR(Growth::Sampled(rules).status());
  return InvalidField("weights", fmt::format("{} make {}",
                                             rules.award(kLine) > 0 ? "weights and lines together"
                                                                    : "so many different weights",
                                             kTooMany));
}

absl::Status Solver::CheckBudget(std::span<const int> bundles, int64_t limit) const {
  double work = 0;
  for (const int bags : bundles) {
    const double length = growth_.Length(bags, kLeftOut);
    const double hands = growth_.Hand(0, kLeftOut) / 2 + bags / 4.0;  // In a row, on average.
    if (length > kLongestGame) return PastBudget(growth_, limit);
    for (const std::vector<Round>& rounds : chain_) {
      for (const Round& round : rounds) {
        const double times = length * (&round == &rounds.back() ? hands : 1);
        work += times * static_cast<double>(round.moves.size());
      }
    }
  }
  return work <= static_cast<double>(limit) ? absl::OkStatus() : PastBudget(growth_, limit);
}

absl::StatusOr<Odds> Solver::Calculate(int bags, int64_t limit, const std::stop_token& stop) const {
  RETURN_IF_ERROR(CheckBudget({&bags, 1}, limit));
  const double length = growth_.Length(bags, kLeftOut);
  Pass pass(chain_, bags);
  // What the steps may drop adds up to half of kLeftOut. A tenth is kept back for rounding.
  for (int opened = 0; 1 - pass.ended() > 0.9 * kLeftOut; ++opened) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    if (pass.work() / 2 > limit || opened > kLongestGame) return PastBudget(growth_, limit);
    pass.Step(kLeftOut / 2 * length / ((length + opened) * (length + opened + 1)));
  }
  return pass.odds();
}

}  // namespace oddswright::tray
