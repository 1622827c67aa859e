#pragma once

#include <cstdint>
#include <span>

#include "core/math/int128.h"
#include "core/simulation/tally.h"
#include "core/tray/dealer.h"

namespace oddswright::tray {

// The parts of a tally that games add to.
struct Scoreboard {
  void Add(const Outcome& outcome, uint64_t trial) {
    AddBags(outcome.bags, trial);
    for (const Event event : kEvents) {
      events[event] += outcome.events[event];
      squares[event] += int64_t{outcome.events[event]} * outcome.events[event];
    }
    cut_short += outcome.cut_short ? 1 : 0;
  }

  void AddBags(int bags, uint64_t trial) {
    ++by_bags[bags];
    longest.Offer(bags, trial);
  }

  std::span<Int128> by_bags;  // Games.
  std::span<Int128> events;   // The sum of each event's count in a game,
  std::span<Int128> squares;  // and of its square.
  Int128& cut_short;
  Record& longest;
};

}  // namespace oddswright::tray
