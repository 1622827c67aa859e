#include "core/baccarat/simulation/dealer.h"

#include <utility>

namespace oddswright::baccarat {
namespace {

int DrawCut(const Procedure& procedure, const ShoeId& id) {
  Draws draws(procedure.cut_plan(), RandomStream(id.seed, id.trial, id.cut_substream()));
  return procedure.options().min_cut + draws.Next();
}

}  // namespace

std::vector<Card> DealtHand::PlayerCards() const {
  std::vector<Card> held = {dealt[0], dealt[2]};
  if (outcome.player.drew()) held.push_back(dealt[kOpeningCards]);
  return held;
}

std::vector<Card> DealtHand::BankerCards() const {
  std::vector<Card> held = {dealt[1], dealt[3]};
  if (outcome.banker.drew()) held.push_back(cards().back());
  return held;
}

Dealer::Dealer(const Procedure& procedure, const ShoeId& id)
    : draws_(procedure.card_plan(), RandomStream(id.seed, id.trial, id.card_substream())),
      cut_(DrawCut(procedure, id)),
      extra_hand_due_(procedure.options().extra_hand) {
  undealt_.fill(procedure.options().decks);
  if (!procedure.options().burn) return;
  burned_.push_back(NextCard());
  while (std::ssize(burned_) < CardsBurned(burned_.front().value())) burned_.push_back(NextCard());
}

std::optional<DealtHand> Dealer::NextHand() {
  if (draws_.left() <= cut_ && !std::exchange(extra_hand_due_, false)) return std::nullopt;
  DealtHand hand;
  int taken = 0;
  hand.outcome = PlayHand([&] { return hand.dealt[taken++] = NextCard(); });
  return hand;
}

Card Dealer::NextCard() {
  const int kind = draws_.TakeFrom(undealt_);
  return {.rank = 1 + kind / kSuits, .suit = static_cast<Suit>(1 + kind % kSuits)};
}

}  // namespace oddswright::baccarat
