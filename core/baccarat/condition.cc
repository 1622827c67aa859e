#include "core/baccarat/condition.h"

#include <algorithm>

namespace oddswright::baccarat {

bool Condition::InnerPartsHold(const Outcome& outcome, const HeldCards* held) const {
  const auto passes = [&](const CardTest& test) { return test.Holds(*held); };
  const auto holds = [&](const Condition& part) { return part.Holds(outcome, held); };
  return std::ranges::all_of(among, passes) &&
         (any_of.empty() || std::ranges::any_of(any_of, holds)) &&
         std::ranges::none_of(none_of, holds);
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
