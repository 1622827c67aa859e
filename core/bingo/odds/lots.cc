#include "core/bingo/odds/lots.h"

#include <algorithm>

#include "base/status_macros.h"
#include "core/bingo/cards/strip.h"
#include "core/bingo/odds/card_chances.h"
#include "core/bingo/odds/house_chances.h"

namespace oddswright::bingo {

absl::StatusOr<Lots> LotsOf(const WinCounts& wins, int cards, bool single_tickets,
                            const std::stop_token& stop) {
  if (!wins.format().is_ticket()) {
    Lots lots{CardLattice({&wins, 1}), cards};
    ASSIGN_OR_RETURN(lots.chances, CardChances(lots.lattice, wins, stop));
    return lots;
  }
  Lots lots{TicketLattice(wins.format()), cards};
  if (single_tickets) {
    ASSIGN_OR_RETURN(lots.chances, SingleTicketChances(lots.lattice, stop));
    return lots;
  }
  lots.size = std::min(cards, kStripTickets);
  lots.count = cards / lots.size;
  lots.short_size = cards % lots.size;
  ASSIGN_OR_RETURN(lots.chances, StripChances(lots.lattice, lots.size, stop));
  if (lots.short_size > 0) {
    ASSIGN_OR_RETURN(lots.short_chances, StripChances(lots.lattice, lots.short_size, stop));
  }
  return lots;
}

}  // namespace oddswright::bingo
