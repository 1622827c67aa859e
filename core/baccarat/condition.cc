#include "core/baccarat/condition.h"

namespace oddswright::baccarat {
namespace {

template <typename T>
bool Allows(const std::optional<T>& wanted, T actual) {
  return !wanted.has_value() || *wanted == actual;
}

}  // namespace

bool SideCondition::Holds(const Side& side) const {
  return totals.Allows(side.total()) && two_card_totals.Allows(side.two_card_total) &&
         Allows(cards, side.cards()) && Allows(natural, side.natural()) &&
         third_cards.Allows(side.third_card) && Allows(pair, side.pair != Pair::kNone) &&
         Allows(suited_pair, side.pair == Pair::kSuited);
}

bool Condition::Holds(const Outcome& outcome) const {
  return Allows(winner, outcome.winner()) && margins.Allows(outcome.margin()) &&
         cards.Allows(outcome.cards()) && player.Holds(outcome.player) &&
         banker.Holds(outcome.banker) && Allows(same_rank_pairs, outcome.same_rank_pairs);
}

Detail Condition::detail() const {
  if (player.suited_pair.has_value() || banker.suited_pair.has_value()) return Detail::kSuit;
  if (player.pair.has_value() || banker.pair.has_value() || same_rank_pairs.has_value()) {
    return Detail::kRank;
  }
  return Detail::kValue;
}

}  // namespace oddswright::baccarat
