#include "core/baccarat/simulation/count.h"

#include <algorithm>
#include <cmath>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/shoe.h"
#include "core/math/fraction.h"

namespace oddswright::baccarat {

absl::Status Trigger::Check(double true_count) {
  if (std::abs(true_count) <= kMax) return absl::OkStatus();
  return InvalidField(
      "", fmt::format("{} is out of range; it must be {} to {}", true_count, -kMax, kMax));
}

Trigger::Trigger(double true_count) {
  const Fraction per_card = ShortestDecimal(true_count) / kDeckCards;
  for (int unseen = 0; unseen <= kMaxDecks * kDeckCards; ++unseen) {
    BigInt least = per_card.get_num() * unseen;
    mpz_cdiv_q(least.get_mpz_t(), least.get_mpz_t(), per_card.get_den_mpz_t());
    least_running_counts_.push_back(static_cast<int>(least.get_si()));
  }
}

absl::StatusOr<Count> Count::Create(std::span<const int> tags, double trigger) {
  if (tags.size() != kValues) {
    return InvalidField("tags", fmt::format("{} tags were given; there must be {}, ace to ten",
                                            tags.size(), kValues));
  }
  for (size_t i = 0; i < tags.size(); ++i) {
    RETURN_IF_ERROR(CheckRange(Element("tags", i), tags[i], -kMaxTag, kMaxTag));
  }
  RETURN_IF_ERROR(Within("trigger", Trigger::Check(trigger)));
  return Count(tags, trigger);
}

Count::Count(std::span<const int> tags, double trigger)
    : listed_(tags.begin(), tags.end()), trigger_(trigger) {
  std::ranges::rotate_copy(tags, tags.end() - 1, by_value_.begin());
}

}  // namespace oddswright::baccarat
