#include "core/baccarat/odds/outcome_list.h"

namespace oddswright::baccarat {
namespace {

bool CanHappen(const Outcome& opening) {
  const auto fits = [](const Side& side) {
    return side.pair == Pair::kNone || side.two_card_total % 2 == 0;
  };
  if (!fits(opening.player) || !fits(opening.banker)) return false;
  return !opening.same_rank_pairs ||
         (opening.player.pair != Pair::kNone && opening.banker.pair != Pair::kNone &&
          opening.player.two_card_total == opening.banker.two_card_total);
}

void AddEndings(Outcome outcome, std::vector<Outcome>& outcomes) {
  const int player = outcome.player.two_card_total;
  const int banker = outcome.banker.two_card_total;
  for (int third = kStood; third < kValues; ++third) {
    if (PlayerDraws(player, banker) != (third != kStood)) continue;
    outcome.player.third_card = third;
    for (int last = kStood; last < kValues; ++last) {
      if (BankerDraws(player, banker, third) != (last != kStood)) continue;
      outcome.banker.third_card = last;
      outcomes.push_back(outcome);
    }
  }
}

}  // namespace

OutcomeList::OutcomeList(int pairings) {
  for (int pairing = 0; pairing < pairings; ++pairing) {
    for (int player = 0; player < kValues; ++player) {
      for (int banker = 0; banker < kValues; ++banker) {
        starts_.push_back(outcomes_.size());
        const Outcome opening = Opening(player, banker, pairing);
        if (CanHappen(opening)) AddEndings(opening, outcomes_);
      }
    }
  }
  starts_.push_back(outcomes_.size());
}

const OutcomeList& OutcomeList::ByValue() {
  static const auto* const list = new OutcomeList(1);
  return *list;
}

const OutcomeList& OutcomeList::WithPairs() {
  static const auto* const list = new OutcomeList(kPairings);
  return *list;
}

std::span<const Outcome> OutcomeList::After(const Outcome& opening) const {
  const int index = IndexOf(opening);
  return all().subspan(starts_[index], starts_[index + 1] - starts_[index]);
}

}  // namespace oddswright::baccarat
