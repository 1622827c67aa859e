#include "core/baccarat/design/rung_search.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <ranges>
#include <utility>

namespace oddswright::baccarat {
namespace {

constexpr double kNoTable = std::numeric_limits<double>::infinity();
constexpr int64_t kMaxRungsWeighed = 10'000'000;

// What a miss costs, when the nearest tables are wanted: far more than any rung.
constexpr double kCostOfMissing = 1e9;

// Forgives the rounding of a table that is on the very edge of the tolerance.
constexpr double kReturnRounding = 1e-14;

class RungSearch {
 public:
  RungSearch(const std::vector<PayTier>& tiers, const RungGoal& goal, const std::stop_token& stop)
      : tiers_(tiers), goal_(goal), stop_(stop), rests_(tiers.size() + 1), chosen_(tiers.size()) {
    for (int power = -6; power <= 14; ++power) {
      prices_.insert(prices_.end(), {std::ldexp(1, power), -std::ldexp(1, power)});
    }
    rests_.back().priced.resize(prices_.size());
    for (size_t i = tiers.size(); i-- > 0;) rests_[i] = WithTier(rests_[i + 1], tiers[i]);
  }

  RungChoices Run() {
    Extend(0, 0, 0, goal_.returned);
    RungChoices choices{.cut_short = weighed_ > kMaxRungsWeighed || stop_.stop_requested()};
    for (auto& entry : best_) choices.best.push_back(std::move(entry.second));
    return choices;
  }

 private:
  // The tiers from one on, each choosing alone.
  struct Rest {
    double chance = 0;
    double least = 0;  // That they return.
    double most = 0;
    std::vector<double> priced;  // By price, their least cost net of their return at that price.
  };

  Rest WithTier(Rest rest, const PayTier& tier) const {
    rest.chance += tier.chance;
    rest.least += tier.chance * tier.rungs.front().pays;
    rest.most += tier.chance * tier.rungs.back().pays;
    for (size_t i = 0; i < prices_.size(); ++i) {
      double least = kNoTable;
      for (const Rung& rung : tier.rungs) {
        least = std::min(least, rung.cost - prices_[i] * tier.chance * rung.pays);
      }
      rest.priced[i] += least;
    }
    return rest;
  }

  double ToBeat() const { return best_.size() < goal_.count ? kNoTable : best_.rbegin()->first; }

  // No more than it costs `rest` to return `needed` on rungs above `floor`. With no tiers left, it
  // is just the cost of the miss.
  double Bound(const Rest& rest, double floor, double needed) const {
    const double miss =
        std::max({0.0, std::max(rest.least, floor * rest.chance) - needed, needed - rest.most});
    if (goal_.tolerance > 0 && miss > goal_.tolerance + kReturnRounding) return kNoTable;
    double bound = goal_.tolerance > 0 ? 0 : miss * kCostOfMissing;
    for (size_t i = 0; i < prices_.size(); ++i) {
      bound = std::max(
          bound, rest.priced[i] + prices_[i] * needed - std::abs(prices_[i]) * goal_.tolerance);
    }
    return bound;
  }

  void Extend(size_t depth, double floor, double cost, double needed) {
    const PayTier& tier = tiers_[depth];
    std::vector<std::pair<double, const Rung*>> hopes;
    weighed_ += std::ssize(tier.rungs);
    for (const Rung& rung : tier.rungs) {
      if (rung.pays <= floor || cost + rung.cost >= ToBeat()) continue;
      const double bound = Bound(rests_[depth + 1], rung.pays, needed - tier.chance * rung.pays);
      if (cost + rung.cost + bound < ToBeat()) hopes.emplace_back(cost + rung.cost + bound, &rung);
    }
    std::ranges::sort(hopes);
    for (const auto& [hope, rung] : hopes) {
      if (hope >= ToBeat() || weighed_ > kMaxRungsWeighed || stop_.stop_requested()) return;
      chosen_[depth] = rung->odds;
      if (depth + 1 < tiers_.size()) {
        Extend(depth + 1, rung->pays, cost + rung->cost, needed - tier.chance * rung->pays);
        continue;
      }
      best_.emplace(hope, chosen_);
      if (best_.size() > goal_.count) best_.erase(std::prev(best_.end()));
    }
  }

  const std::vector<PayTier>& tiers_;
  RungGoal goal_;
  const std::stop_token& stop_;
  std::vector<double> prices_;
  std::vector<Rest> rests_;  // By its first tier, and then for none.
  std::vector<Odds> chosen_;
  std::multimap<double, std::vector<Odds>> best_;
  int64_t weighed_ = 0;
};

}  // namespace

bool KeepRungsInOrder(std::vector<PayTier>& tiers) {
  double floor = 0;
  for (PayTier& tier : tiers) {
    std::erase_if(tier.rungs, [&](const Rung& rung) { return rung.pays <= floor; });
    if (tier.rungs.empty()) return false;
    floor = tier.rungs.front().pays;
  }
  double ceiling = kNoTable;
  for (PayTier& tier : std::views::reverse(tiers)) {
    std::erase_if(tier.rungs, [&](const Rung& rung) { return rung.pays >= ceiling; });
    ceiling = tier.rungs.back().pays;
  }
  return true;
}

RungChoices ChooseRungs(const std::vector<PayTier>& tiers, const RungGoal& goal,
                        const std::stop_token& stop) {
  return RungSearch(tiers, goal, stop).Run();
}

}  // namespace oddswright::baccarat
