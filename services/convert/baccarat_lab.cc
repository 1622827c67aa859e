#include "services/convert/baccarat_lab.h"

#include <map>
#include <string>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/condition_words.h"
#include "core/risk/total.h"
#include "fmt/core.h"
#include "services/convert/values.h"
#include "services/handler/digest.h"

namespace oddswright::services {
namespace {

constexpr int64_t kFewestBetsInBand = 100;
constexpr int64_t kMostBetsInBand = 10'000'000;
constexpr double kChanceBeyondBand = 0.025;  // On each side.

v1::BaccaratLabFigures::Band BandOfReturn(const risk::Steps& steps, int64_t bets, int64_t unit,
                                          const std::stop_token& stop) {
  const risk::Total total(steps, bets, stop);
  const risk::Bounds low = total.Quantile(kChanceBeyondBand);
  const risk::Bounds high = total.Quantile(1 - kChanceBeyondBand);
  const auto staked = static_cast<double>(bets * unit);
  v1::BaccaratLabFigures::Band band;
  band.set_bets(bets);
  band.set_low(1 + low.low / staked);
  band.set_high(1 + high.high / staked);
  band.set_approximate(low.low != low.high || high.low != high.high);
  return band;
}

}  // namespace

v1::BaccaratBetDescription DescriptionToProto(const baccarat::Bet& bet) {
  v1::BaccaratBetDescription proto;
  std::string& digested = *proto.mutable_digested();
  if (bet.terms().offered) {
    proto.set_offered(ConditionWords(*bet.terms().offered));
    digested = fmt::format("offered: {}\n", proto.offered());
  }
  for (const baccarat::PayLine& line : bet.given_lines()) {
    v1::BaccaratBetDescription::Line& words = *proto.add_lines();
    words.set_condition(ConditionWords(line.when));
    *words.mutable_net() = ToProto(line.pays.net());
    digested +=
        fmt::format("{} {}: {}\n", line.meter_share ? "meter" : "net",
                    line.meter_share.value_or(line.pays.net()).get_str(), words.condition());
  }
  proto.set_digest(Digest(digested));
  return proto;
}

absl::StatusOr<v1::BaccaratLabFigures> LabFiguresToProto(const baccarat::Bet& bet,
                                                         const baccarat::BetSheet& sheet,
                                                         const std::stop_token& stop) {
  v1::BaccaratLabFigures proto;
  if (const Fraction decided = 1 - sheet.PushRate(); decided > 0) {
    *proto.mutable_house_edge_without_pushes() = ToProto(Fraction(sheet.HouseEdge() / decided));
  }
  std::map<int64_t, baccarat::Ways> ways_by_net;
  for (int line = 0; line <= bet.no_line(); ++line) {
    if (sheet.line_ways()[line] > 0) ways_by_net[bet.Net(line)] += sheet.line_ways()[line];
  }
  const auto [top, ways] = *ways_by_net.rbegin();
  *proto.mutable_top_award() = ToProto(Ratio(top, bet.unit()));
  *proto.mutable_top_award_chance() = ToProto(Ratio(ways, sheet.deals()));

  if (top + bet.unit() > risk::kMaxSpan) {
    return InvalidField("", fmt::format("its top award is {} of the least amounts that it pays in; "
                                        "for bands of return the limit is {}",
                                        top + bet.unit(), risk::kMaxSpan));
  }
  risk::Steps steps;
  for (const auto& [net, its_ways] : ways_by_net) {
    steps.push_back({net, NearestDouble(Ratio(its_ways, sheet.deals()))});
  }
  for (int64_t bets = kFewestBetsInBand; bets <= kMostBetsInBand; bets *= 10) {
    *proto.add_bands() = BandOfReturn(steps, bets, bet.unit(), stop);
    RETURN_IF_ERROR(CheckNotStopped(stop));
  }
  return proto;
}

}  // namespace oddswright::services
