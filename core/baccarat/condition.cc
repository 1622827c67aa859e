#include "core/baccarat/condition.h"

#include <algorithm>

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

bool Condition::Holds(const Outcome& outcome, const HeldCards* held) const {
  const auto passes = [&](const CardTest& test) { return test.Holds(*held); };
  const auto holds = [&](const Condition& part) { return part.Holds(outcome, held); };
  return OwnPartsHold(outcome) && std::ranges::all_of(among, passes) &&
         (any_of.empty() || std::ranges::any_of(any_of, holds)) &&
         std::ranges::none_of(none_of, holds);
}

bool Condition::OwnPartsHold(const Outcome& outcome) const {
  return Allows(winner, outcome.winner()) && margins.Allows(outcome.margin()) &&
         cards.Allows(outcome.cards()) && player.Holds(outcome.player) &&
         banker.Holds(outcome.banker) && Allows(same_rank_pairs, outcome.same_rank_pairs);
}

Detail Condition::PairDetail() const {
  if (player.suited_pair.has_value() || banker.suited_pair.has_value()) return Detail::kSuit;
  if (player.pair.has_value() || banker.pair.has_value() || same_rank_pairs.has_value()) {
    return Detail::kRank;
  }
  return Detail::kValue;
}

void Condition::ForEachPart(absl::FunctionRef<void(const Condition&)> visit) const {
  visit(*this);
  for (const Condition& part : any_of) part.ForEachPart(visit);
  for (const Condition& part : none_of) part.ForEachPart(visit);
}

}  // namespace oddswright::baccarat
