#include "core/risk/layout.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/math/amount.h"
#include "core/risk/total.h"

namespace oddswright::risk {

absl::StatusOr<Layout> Layout::Create(std::vector<baccarat::Bet> bets, std::vector<Fraction> stakes,
                                      const baccarat::Shoe& shoe, const std::stop_token& stop) {
  RETURN_IF_ERROR(CheckLimit("bets", bets.size(), kMaxBets, "bets"));
  if (stakes.size() != bets.size()) {
    return InvalidField("stakes", fmt::format("there are {} for {} bets; give one for each",
                                              stakes.size(), bets.size()));
  }
  for (size_t i = 0; i < stakes.size(); ++i) {
    RETURN_IF_ERROR(CheckAmount(Element("stakes", i), stakes[i], Ratio(1, 1'000'000), 1e12));
  }
  Layout layout;
  ASSIGN_OR_RETURN(layout.ways_, CountJointWays(bets, shoe, stop));
  layout.bets_ = std::move(bets);
  layout.stakes_ = std::move(stakes);
  layout.deals_ = baccarat::Deals(shoe.size());
  RETURN_IF_ERROR(layout.FindSteps());
  return layout;
}

absl::Status Layout::FindSteps() {
  std::map<Fraction, baccarat::Ways> results;
  for (const auto& [lines, ways] : ways_) {
    Fraction result;
    for (size_t i = 0; i < bets_.size(); ++i) result -= Scale(i) * bets_[i].Net(lines[i]);
    results[result] += ways;
  }
  RETURN_IF_ERROR(CheckLimit("bets", results.size(), Total::kMaxSteps, "results of one hand"));
  BigInt numerator = 0;
  BigInt denominator = 1;
  for (const auto& entry : results) {
    numerator = gcd(numerator, entry.first.get_num());
    denominator = lcm(denominator, entry.first.get_den());
  }
  unit_ = numerator == 0 ? Fraction(1) : Ratio(numerator, denominator);
  for (const auto& [result, ways] : results) {
    const Fraction size = result / unit_;
    if (2 * abs(size) > kMaxSpan) {
      return InvalidField(
          "stakes",
          fmt::format("a hand's results run to {:g} in steps of {:g}, and the limit is {:g} "
                      "steps; give rounder stakes",
                      NearestDouble(abs(result)), NearestDouble(unit_), kMaxSpan / 2.0));
    }
    steps_.push_back({size.get_num().get_si(), NearestDouble(Ratio(ways, deals_))});
  }
  return absl::OkStatus();
}

Fraction Layout::MeanOf(const auto& value_of) const {
  BigInt sum = 0;
  for (const auto& [lines, ways] : ways_) sum += ToBigInt(value_of(lines)) * ways;
  return Ratio(sum, deals_);
}

baccarat::BetSheet Layout::Sheet(size_t bet) const {
  std::vector<baccarat::Ways> line_ways(bets_[bet].no_line() + 1);
  for (const auto& [lines, ways] : ways_) line_ways[lines[bet]] += ways;
  return {bets_[bet], std::move(line_ways)};
}

Fraction Layout::Mean(size_t bet) const { return stakes_[bet] * Sheet(bet).HouseEdge(); }

Fraction Layout::Covariance(size_t bet, size_t other) const {
  const Fraction product = MeanOf([&](const std::vector<int>& lines) {
    return Int128{bets_[bet].Net(lines[bet])} * bets_[other].Net(lines[other]);
  });
  return Scale(bet) * Scale(other) * product - Mean(bet) * Mean(other);
}

Fraction Layout::StakeLost(size_t bet) const {
  return Scale(bet) * MeanOf([&](const std::vector<int>& lines) {
           return std::max<int64_t>(-bets_[bet].Net(lines[bet]), 0);
         });
}

}  // namespace oddswright::risk
