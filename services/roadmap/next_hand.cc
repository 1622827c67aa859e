#include "services/roadmap/next_hand.h"

#include "base/status_macros.h"
#include "services/convert/values.h"

namespace oddswright::services {

absl::StatusOr<v1::NextHandOdds> NextHandPricer::Price(const baccarat::Shoe& shoe,
                                                       const std::stop_token& stop) {
  const auto unpriced = [&](const baccarat::Bet& bet) { return bet.detail() > shoe.detail(); };
  if (detail_ != shoe.detail()) {
    std::vector<baccarat::Bet> priced = bets_;
    std::erase_if(priced, unpriced);
    ASSIGN_OR_RETURN(pricer_, baccarat::Pricer::Create(std::move(priced), {}, stop));
    detail_ = shoe.detail();
  }
  ASSIGN_OR_RETURN(const baccarat::HandOdds odds, pricer_->Price(shoe));
  const auto chance = [&](baccarat::Winner winner) {
    return ToProto(Ratio(odds.winners.of(winner), odds.winners.deals));
  };
  v1::NextHandOdds proto;
  proto.set_cards_left(shoe.size());
  *proto.mutable_banker() = chance(baccarat::Winner::kBanker);
  *proto.mutable_player() = chance(baccarat::Winner::kPlayer);
  *proto.mutable_tie() = chance(baccarat::Winner::kTie);
  auto sheet = odds.sheets.begin();
  for (const baccarat::Bet& bet : bets_) {
    v1::NextHandOdds::Bet& price = *proto.add_bets();
    price.set_name(bet.name());
    if (!unpriced(bet)) *price.mutable_house_edge() = ToProto(sheet++->HouseEdge());
  }
  return proto;
}

}  // namespace oddswright::services
