#include "core/baccarat/odds/removal.h"

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/odds/pricer.h"

namespace oddswright::baccarat {

absl::StatusOr<std::vector<RemovalEffects>> FindRemovalEffects(const std::vector<Bet>& bets,
                                                               const Shoe& decks,
                                                               const std::stop_token& stop) {
  ASSIGN_OR_RETURN(const Pricer pricer, Pricer::Create(bets, {}, stop));
  ASSIGN_OR_RETURN(const HandOdds before, pricer.Price(decks));
  std::vector<RemovalEffects> all;
  all.reserve(bets.size());
  for (const BetSheet& sheet : before.sheets) all.push_back({sheet.ExpectedValue()});
  for (int rank = 1; rank <= kValues; ++rank) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    const Card card = {rank, Suit::kSpades};
    Shoe shoe = decks;
    RETURN_IF_ERROR(shoe.Remove(card));
    ASSIGN_OR_RETURN(const HandOdds after, pricer.Price(shoe));
    for (size_t i = 0; i < all.size(); ++i) {
      all[i].effects[card.value()] = after.sheets[i].ExpectedValue() - all[i].expected_value;
    }
  }
  return all;
}

}  // namespace oddswright::baccarat
