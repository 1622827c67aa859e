#include "services/convert/baccarat_lab.h"

#include <map>
#include <string>

#include "core/baccarat/condition_words.h"
#include "fmt/core.h"
#include "services/convert/values.h"
#include "services/handler/digest.h"

namespace oddswright::services {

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

v1::BaccaratLabFigures LabFiguresToProto(const baccarat::Bet& bet,
                                         const baccarat::BetSheet& sheet) {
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
  return proto;
}

}  // namespace oddswright::services
