#include <algorithm>
#include <optional>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/odds/count_tags.h"
#include "core/baccarat/odds/removal.h"
#include "oddswright/v1/baccarat_odds.pb.h"
#include "services/convert/baccarat.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/values.h"
#include "services/handler/handlers.h"

namespace oddswright::services {
namespace {

using baccarat::Bet;
using baccarat::kValues;
using baccarat::Shoe;
using baccarat::ValueTags;
using RemovalResponse = v1::CalculateRemovalEffectsResponse;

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
  for (const Fraction& effect : removal.card_effects) *proto.add_card_effects() = ToProto(effect);
  if (const auto correlation = baccarat::TagCorrelation(tags, effects)) {
    proto.set_correlation(*correlation);
  }
  if (const auto correlation = given ? baccarat::TagCorrelation(*given, effects) : std::nullopt) {
    proto.set_given_tags_correlation(*correlation);
  }
  return proto;
}

}  // namespace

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
