#include <optional>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/design/design.h"
#include "oddswright/v1/baccarat_design.pb.h"
#include "services/convert/baccarat.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/values.h"
#include "services/handler/handlers.h"

namespace oddswright::services {
namespace {

absl::StatusOr<baccarat::DesignBrief> BriefFromProto(const v1::DesignBaccaratBetRequest& request,
                                                     const Limits& limits) {
  if (request.house_edge().empty()) {
    return InvalidField("house_edge", "it is missing; give the house edge to aim for, such as 10%");
  }
  RETURN_IF_ERROR(CheckLimit("fixed_lines", request.fixed_lines_size(), limits.bet_lines, "lines"));
  baccarat::DesignBrief brief;
  ASSIGN_OR_RETURN(brief.edge, ShareFromProto("house_edge", request.house_edge()));
  if (!request.tolerance().empty()) {
    ASSIGN_OR_RETURN(brief.tolerance, ShareFromProto("tolerance", request.tolerance()));
  }
  brief.fixed_lines.assign(request.fixed_lines().begin(), request.fixed_lines().end());
  if (request.has_max_award()) {
    ASSIGN_OR_RETURN(brief.max_award, Within("max_award", OddsFromProto(request.max_award())));
  }
  if (request.has_tables()) brief.tables = request.tables();
  return brief;
}

v1::BaccaratPayTable PayTableToProto(const baccarat::DesignedTable& table) {
  v1::BaccaratPayTable proto;
  *proto.mutable_bet() = ToProto(table.bet);
  *proto.mutable_house_edge() = ToProto(table.sheet.HouseEdge());
  *proto.mutable_hit_rate() = ToProto(table.sheet.HitRate());
  *proto.mutable_variance() = ToProto(table.sheet.Variance());
  proto.set_removal_effect(table.exposure.removal_effect);
  proto.set_counter_units_per_shoe(table.exposure.units_per_shoe);
  return proto;
}

}  // namespace

absl::StatusOr<v1::DesignBaccaratBetResponse> DesignBaccaratBet(
    const v1::DesignBaccaratBetRequest& request, const CallContext& context) {
  if (!request.has_bet()) return InvalidField("bet", "it is missing; give the bet to start from");
  ASSIGN_OR_RETURN(const baccarat::Bet bet,
                   Within("bet", BetFromProto(request.bet(), context.limits)));
  const auto decks = request.has_decks() ? std::optional(request.decks()) : std::nullopt;
  ASSIGN_OR_RETURN(const baccarat::Shoe shoe, ShoeFromDecks(decks, context.limits));
  ASSIGN_OR_RETURN(const baccarat::DesignBrief brief, BriefFromProto(request, context.limits));
  ASSIGN_OR_RETURN(const baccarat::BetDesign design, DesignBet(bet, shoe, brief, context.stop));

  v1::DesignBaccaratBetResponse response;
  response.set_decks(shoe.size() / baccarat::kDeckCards);
  *response.mutable_house_edge() = ToProto(brief.edge);
  *response.mutable_tolerance() = ToProto(brief.tolerance);
  *response.mutable_original() = PayTableToProto(design.original);
  for (const baccarat::DesignedTable& table : design.tables) {
    *response.add_tables() = PayTableToProto(table);
  }
  response.set_on_target(design.obstacle.empty());
  response.set_obstacle(design.obstacle);
  response.set_cut_short(design.cut_short);
  return response;
}

}  // namespace oddswright::services
