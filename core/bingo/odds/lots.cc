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
  lots.are_strips = true;
  RETURN_IF_ERROR(Resize(lots, cards, stop));
  return lots;
}

absl::Status Resize(Lots& lots, int cards, const std::stop_token& stop) {
  const int size = lots.are_strips ? std::min(cards, kStripTickets) : 1;
  if (size != lots.size || lots.chances.empty()) {
    ASSIGN_OR_RETURN(lots.chances, StripChances(lots.lattice, size, stop));
    lots.size = size;
  }
  const int short_size = cards % size;
  if (short_size != lots.short_size && short_size > 0) {
    ASSIGN_OR_RETURN(lots.short_chances, StripChances(lots.lattice, short_size, stop));
  }
  lots.count = cards / size;
  lots.short_size = short_size;
  return absl::OkStatus();
}

}  // namespace oddswright::bingo
