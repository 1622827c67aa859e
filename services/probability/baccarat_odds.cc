#include "services/probability/baccarat_odds.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/odds/count_tags.h"
#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/odds/removal.h"
#include "services/convert/baccarat.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/baccarat_odds.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

using baccarat::Bet;
using baccarat::kValues;
using baccarat::Pricer;
using baccarat::Shoe;
using baccarat::ValueTags;
using OddsRequest = v1::CalculateBaccaratOddsRequest;
using OddsResponse = v1::CalculateBaccaratOddsResponse;
using RemovalResponse = v1::CalculateRemovalEffectsResponse;

absl::StatusOr<std::vector<Shoe>> ReadShoes(const OddsRequest& request, const Pricer& pricer,
                                            const Limits& limits) {
  std::vector<Shoe> shoes;
  for (int i = 0; i < std::max(request.shoes_size(), 1); ++i) {
    const absl::StatusOr<Shoe> shoe = ShoeFromProto(
        request.shoes().empty() ? v1::BaccaratShoe::default_instance() : request.shoes(i), limits);
    const absl::Status status = shoe.ok() ? pricer.Check(*shoe) : shoe.status();
    if (!status.ok()) return Within(Element("shoes", i), status);
    shoes.push_back(*shoe);
  }
  return shoes;
}

// The parts of the answer that do not depend on the shoes.
OddsResponse DescribeRules(const Pricer& pricer, const baccarat::Hand& table) {
  OddsResponse response;
  if (table.size() > 0) *response.mutable_table() = ToProto(table);
  for (int bet = 0; bet < std::ssize(pricer.bets()); ++bet) {
    *response.add_bets() = ToProto(pricer.bets()[bet]);
    for (const baccarat::DeadLine& dead : pricer.dead_lines(bet)) {
      OddsResponse::DeadLine& line = *response.add_dead_lines();
      line.set_bet(bet);
      line.set_line(dead.line);
      line.set_reason(dead.shadowed ? OddsResponse::DeadLine::REASON_SHADOWED
                                    : OddsResponse::DeadLine::REASON_IMPOSSIBLE);
    }
  }
  return response;
}

absl::Status CheckAnswerFits(const OddsRequest& request, const Pricer& pricer,
                             const OddsResponse& rules, const Limits& limits) {
  if (request.shoes_size() <= 1) return absl::OkStatus();
  const int64_t room = limits.message_bytes - static_cast<int64_t>(rules.ByteSizeLong());
  const int64_t most =
      room / MaxShoeOddsBytes(pricer.bets(), request.include_sheets(), request.include_totals());
  if (request.shoes_size() <= most) return absl::OkStatus();
  return InvalidField("shoes", fmt::format("the answer for {} shoes may not fit a message; with "
                                           "these bets and sections the limit is {}",
                                           request.shoes_size(), std::max<int64_t>(most, 1)));
}

// The API lists values from ace to ten.
constexpr int ValueAt(int index) { return (index + 1) % kValues; }

absl::StatusOr<std::optional<ValueTags>> ReadTags(
    const google::protobuf::RepeatedField<int>& list) {
  if (list.empty()) return std::nullopt;
  if (list.size() != kValues) {
    return InvalidField("tags", fmt::format("there are {} tags; give 10, ace to ten", list.size()));
  }
  ValueTags tags{};
  for (int i = 0; i < kValues; ++i) tags[ValueAt(i)] = list[i];
  return tags;
}

RemovalResponse::Bet DescribeEffects(const Bet& bet, const baccarat::RemovalEffects& removal,
                                     int level, const std::optional<ValueTags>& given) {
  baccarat::ValueEffects effects{};
  std::ranges::transform(removal.effects, effects.begin(), NearestDouble);
  const ValueTags tags = baccarat::BestTags(effects, level);
  RemovalResponse::Bet proto;
  proto.set_name(bet.name());
  *proto.mutable_house_edge() = ToProto(Fraction(-removal.expected_value));
  for (int i = 0; i < kValues; ++i) {
    *proto.add_effects() = ToProto(removal.effects[ValueAt(i)]);
    proto.add_tags(tags[ValueAt(i)]);
  }
  if (const auto correlation = baccarat::TagCorrelation(tags, effects)) {
    proto.set_correlation(*correlation);
  }
  if (const auto correlation = given ? baccarat::TagCorrelation(*given, effects) : std::nullopt) {
    proto.set_given_tags_correlation(*correlation);
  }
  return proto;
}

}  // namespace

absl::StatusOr<OddsResponse> CalculateBaccaratOdds(const OddsRequest& request,
                                                   const CallContext& context) {
  RETURN_IF_ERROR(CheckLimit("shoes", request.shoes_size(), context.limits.shoes, "shoes"));
  ASSIGN_OR_RETURN(std::vector<Bet> bets, BetsFromProto(request.bets(), context.limits));
  ASSIGN_OR_RETURN(const baccarat::Hand table, Within("table", HandFromProto(request.table())));
  ASSIGN_OR_RETURN(
      const Pricer pricer,
      Pricer::Create(std::move(bets), {.table = table, .totals = request.include_totals()},
                     context.stop));
  OddsResponse response = DescribeRules(pricer, table);
  RETURN_IF_ERROR(CheckAnswerFits(request, pricer, response, context.limits));
  ASSIGN_OR_RETURN(const std::vector<Shoe> shoes, ReadShoes(request, pricer, context.limits));
  for (const Shoe& shoe : shoes) {
    RETURN_IF_ERROR(CheckNotStopped(context.stop));
    ASSIGN_OR_RETURN(const baccarat::HandOdds odds, pricer.Price(shoe));
    *response.add_shoes() = ShoeOddsToProto(shoe, pricer.bets(), odds, request.include_sheets());
  }
  return response;
}

absl::StatusOr<RemovalResponse> CalculateRemovalEffects(
    const v1::CalculateRemovalEffectsRequest& request, const CallContext& context) {
  const auto decks = request.has_decks() ? std::optional(request.decks()) : std::nullopt;
  ASSIGN_OR_RETURN(const Shoe shoe, ShoeFromDecks(decks, context.limits));
  ASSIGN_OR_RETURN(const std::vector<Bet> bets, BetsFromProto(request.bets(), context.limits));
  const int level = request.has_level() ? request.level() : baccarat::kDefaultTagLevel;
  RETURN_IF_ERROR(CheckRange("level", level, 1, baccarat::kMaxTagLevel));
  ASSIGN_OR_RETURN(const std::optional<ValueTags> given, ReadTags(request.tags()));
  ASSIGN_OR_RETURN(const auto removals, baccarat::FindRemovalEffects(bets, shoe, context.stop));

  RemovalResponse response;
  response.set_decks(shoe.size() / baccarat::kDeckCards);
  response.set_level(level);
  *response.mutable_given_tags() = request.tags();
  for (size_t i = 0; i < bets.size(); ++i) {
    RETURN_IF_ERROR(CheckNotStopped(context.stop));
    *response.add_bets() = ToProto(bets[i]);
    *response.add_results() = DescribeEffects(bets[i], removals[i], level, given);
  }
  return response;
}

}  // namespace oddswright::services
