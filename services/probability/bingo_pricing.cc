#include "services/convert/bingo_pricing.h"
#include "base/status_macros.h"
#include "core/bingo/programme/exact_pricing.h"
#include "services/convert/repeated.h"
#include "services/handler/handlers.h"

namespace oddswright::services {

absl::StatusOr<v1::PriceBingoProgrammeResponse> PriceBingoProgramme(
    const v1::PriceBingoProgrammeRequest& request, const CallContext& context) {
  const Limits& limits = context.limits;
  const v1::BingoCards* given = request.has_given_cards() ? &request.given_cards() : nullptr;
  BingoGames games = request.games();
  ASSIGN_OR_RETURN(const bingo::Night night,
                   ResolveNight(games, given, SpanOf(request.room_sizes()),
                                given != nullptr ? limits.cards : limits.exact_room_cards, limits));
  ASSIGN_OR_RETURN(bingo::ExactPrizes prizes,
                   bingo::ExactPrizes::Of(night, limits.exact_room_cards, context.stop));
  ASSIGN_OR_RETURN(const bingo::Pricing pricing, PriceExactly(prizes, request.money_only()));
  v1::PriceBingoProgrammeResponse response;
  *response.mutable_result() = ToProto(pricing, night, games);
  return response;
}

}  // namespace oddswright::services
