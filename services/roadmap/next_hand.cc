#include "services/roadmap/next_hand.h"

#include "base/status_macros.h"
#include "services/convert/values.h"

namespace oddswright::services {

absl::Status NextHandPricer::Prepare(baccarat::Detail detail, const std::stop_token& stop) {
  if (detail_ == detail) return absl::OkStatus();
  std::vector<baccarat::Bet> priced = bets_;
  std::erase_if(priced, [&](const baccarat::Bet& bet) { return bet.detail() > detail; });
  ASSIGN_OR_RETURN(pricer_, baccarat::Pricer::Create(std::move(priced), {}, stop));
  detail_ = detail;
  return absl::OkStatus();
}

absl::StatusOr<v1::NextHandOdds> NextHandPricer::Price(const baccarat::Shoe& shoe,
                                                       const std::stop_token& stop) {
  RETURN_IF_ERROR(Prepare(shoe.detail(), stop));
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
    if (bet.detail() > shoe.detail()) continue;
    if (const auto placed = sheet++->Placed())
      *price.mutable_house_edge() = ToProto(placed->HouseEdge());
  }
  return proto;
}

}  // namespace oddswright::services
