#include "services/convert/baccarat_dealing.h"

#include "absl/strings/match.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "services/convert/baccarat.h"

namespace oddswright::services {

absl::StatusOr<baccarat::Procedure> ProcedureFromProto(std::optional<int> decks,
                                                       const v1::BaccaratProcedure& proto,
                                                       const Limits& limits) {
  ASSIGN_OR_RETURN(const baccarat::Shoe shoe, ShoeFromDecks(decks, limits));
  baccarat::ProcedureOptions options;
  if (absl::EqualsIgnoreCase(proto.name(), "casino")) {
    options = baccarat::kCasinoProcedure;
  } else if (!proto.name().empty() && !absl::EqualsIgnoreCase(proto.name(), "default")) {
    return InvalidField(
        "procedure.name",
        fmt::format("{} is not a procedure; it must be default or casino", Quoted(proto.name())));
  }
  options.decks = shoe.size() / baccarat::kDeckCards;
  if (proto.has_burn()) options.burn = proto.burn();
  if (proto.has_min_cut()) options.min_cut = proto.min_cut();
  if (proto.has_max_cut()) options.max_cut = proto.max_cut();
  if (proto.has_extra_hand()) options.extra_hand = proto.extra_hand();
  return Within("procedure", baccarat::Procedure::Create(options));
}

v1::BaccaratProcedure ToProto(const baccarat::Procedure& procedure) {
  const baccarat::ProcedureOptions& options = procedure.options();
  v1::BaccaratProcedure proto;
  proto.set_burn(options.burn);
  proto.set_min_cut(options.min_cut);
  proto.set_max_cut(options.max_cut);
  proto.set_extra_hand(options.extra_hand);
  return proto;
}

v1::BaccaratDealtHand ToProto(const baccarat::DealtHand& hand) {
  v1::BaccaratDealtHand proto;
  *proto.mutable_cards() = ToProto(*baccarat::Hand::Create(hand.PlayerCards(), hand.BankerCards()));
  proto.set_player_total(hand.outcome.player.total());
  proto.set_banker_total(hand.outcome.banker.total());
  proto.set_winner(ToProto(hand.outcome.winner()));
  return proto;
}

}  // namespace oddswright::services
