#include "core/baccarat/simulation/count.h"

#include <cmath>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/shoe.h"
#include "core/math/fraction.h"

namespace oddswright::baccarat {

absl::StatusOr<Count> Count::Create(std::span<const int> tags, double trigger) {
  if (tags.size() != kValues) {
    return InvalidField("tags", fmt::format("{} tags were given; there must be {}, ace to ten",
                                            tags.size(), kValues));
  }
  Count count;
  for (size_t i = 0; i < tags.size(); ++i) {
    RETURN_IF_ERROR(CheckRange(Element("tags", i), tags[i], -kMaxTag, kMaxTag));
    count.tags_[(i + 1) % kValues] = tags[i];
  }
  if (!(std::abs(trigger) <= kMaxTrigger)) {
    return InvalidField("trigger", fmt::format("{} is out of range; it must be {} to {}", trigger,
                                               -kMaxTrigger, kMaxTrigger));
  }
  const Fraction per_card = ShortestDecimal(trigger) / kDeckCards;
  for (int unseen = 0; unseen <= kMaxDecks * kDeckCards; ++unseen) {
    BigInt least = per_card.get_num() * unseen;
    mpz_cdiv_q(least.get_mpz_t(), least.get_mpz_t(), per_card.get_den_mpz_t());
    count.least_running_counts_.push_back(static_cast<int>(least.get_si()));
  }
  return count;
}

}  // namespace oddswright::baccarat
