#pragma once

#include <cstdint>

namespace oddswright::services {

// The most that one request may ask for. A request past a limit is refused before any work starts.
struct Limits {
  int64_t exact_room_cards = 10'000'000;
  int64_t cards = 1'000'000;  // Generated, audited, or in a live room.
  int64_t simulated_cards = 100'000;
  int64_t pattern_shapes = 10'000;
  int64_t design_steps = 1'000'000'000;  // The work budget of a fair card set.
  int64_t decks = 24;
  int64_t bets = 100;
  int64_t bet_lines = 100;
  int64_t shoes = 10'000;
  int64_t session_hands = 1'000'000;
  int64_t road_hands = 10'000;
  int64_t history_hands = 10'000'000;
  int64_t pairs_states = 3'000'000;     // The work budget of exact pairs odds.
  int64_t tray_steps = 50'000'000'000;  // That of exact tray odds, in multiply-adds.
  int64_t trials = 10'000'000'000'000;
  int64_t message_bytes = 64 << 20;
};

// Ceilings that no server setting moves.
inline constexpr int kMaxListedFaults = 1000;
inline constexpr int kMaxQuantiles = 1000;
inline constexpr int kMaxNameBytes = 256;  // Of a card id, an owner or a bet.

}  // namespace oddswright::services
