#include "core/tray/chain.h"

#include "core/tray/chain_builder.h"

namespace oddswright::tray {
namespace {

// A move's key is its tray, its bags opened and its bags earned.
constexpr int kTrayShift = 16;
constexpr int kOpenedShift = 12;
static_assert(3 * kCells * kMaxAward < 1 << kOpenedShift);

}  // namespace

std::optional<Chain> ChainOf(const Rules& rules, const std::stop_token& stop) {
  if (rules.has_box()) return std::nullopt;
  if (rules.award(kLine) == 0) return ChainOfColours(rules, stop);
  if (rules.HasEqualColours()) return ChainOfCells(rules, stop);
  return std::nullopt;
}

void RoundBuilder::Add(double chance, Settling settling) {
  PerEvent<int>& events = settling.events;
  const bool family = settling.pieces == kCells;
  events[kFamily] = family ? 1 : 0;
  events[kClear] = settling.pieces == 0 ? 1 : 0;
  if (rules_.wish_paid() == WishPaid::kOnRemoval) {
    events[kWish] += (held_wish_ ? 1 : 0) - (settling.holds_wish && !family ? 1 : 0);
  }
  for (const Event event : kEvents) events_[event] += chance * events[event];
  const uint64_t tray = family ? 0 : settling.tray;
  moves_.Add(tray << kTrayShift | settling.opened << kOpenedShift | rules_.Earnings(events),
             chance);
}

void RoundBuilder::AppendTo(Round& round) const {
  round.moves.reserve(round.moves.size() + moves_.entries().size());
  for (const auto& [key, chance] : moves_.entries()) {
    round.moves.push_back({.chance = chance,
                           .to = static_cast<uint16_t>(trays_.Add(key >> kTrayShift)),
                           .opened = static_cast<uint16_t>(key % (1 << kTrayShift) >> kOpenedShift),
                           .earned = static_cast<uint16_t>(key % (1 << kOpenedShift))});
  }
  for (const Event event : kEvents) round.events[event] += events_[event];
}

}  // namespace oddswright::tray
