#include "services/convert/bingo_odds.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/odds/one_card.h"
#include "core/bingo/odds/to_go.h"
#include "oddswright/v1/bingo_odds.pb.h"
#include "services/convert/bingo.h"
#include "services/convert/repeated.h"
#include "services/convert/values.h"
#include "services/handler/handlers.h"

namespace oddswright::services {

absl::StatusOr<v1::CalculateBingoOddsResponse> CalculateBingoOdds(
    const v1::CalculateBingoOddsRequest& request, const CallContext& context) {
  ASSIGN_OR_RETURN(const bingo::Format format, Within("format", FromProto(request.format())));
  ASSIGN_OR_RETURN(const bingo::Pattern pattern,
                   Within("pattern", FromProto(request.pattern(), format, context.limits)));
  const std::span<const double> levels = SpanOf(request.quantiles());
  RETURN_IF_ERROR(CheckQuantileLevels("quantiles", levels));
  ASSIGN_OR_RETURN(const auto room, RoomQuestionFromProto(request, pattern, context.limits));

  v1::CalculateBingoOddsResponse response;
  *response.mutable_format() = ToProto(format);
  *response.mutable_pattern() = ToProto(pattern);
  if (request.include_subset_classes()) {
    ASSIGN_OR_RETURN(const auto classes, Within("include_subset_classes", SubsetClasses(pattern)));
    for (const auto& each : classes) *response.add_subset_classes() = ToProto(each, format);
  }
  ASSIGN_OR_RETURN(const bingo::WinCounts wins, bingo::WinCounts::Of(pattern, context.stop));
  const Distribution one_card = OneCardCalls(wins);
  *response.mutable_one_card() = ToProto(one_card, levels);
  if (room) {
    ASSIGN_OR_RETURN(const bingo::RoomOdds odds,
                     CalculateRoom(wins, room->cards, room->options, context.stop));
    *response.mutable_room() = ToProto(odds, *room, one_card, levels);
    if (room->one_to_go) {
      ASSIGN_OR_RETURN(const double waiting, MeanCardsToGo(pattern, room->cards, 1, context.stop));
      response.mutable_room()->set_mean_one_to_go(waiting);
    }
  }
  return response;
}

}  // namespace oddswright::services
