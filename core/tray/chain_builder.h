// What the two ways of building a chain share.

#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "core/tray/chain.h"

namespace oddswright::tray {

// For equal colours, with lines.
Chain ChainOfCells(const Rules& rules, const std::stop_token& stop);

// For any weights, without lines.
std::optional<Chain> ChainOfColours(const Rules& rules, const std::stop_token& stop);

// Chances summed by key. Keys keep the order of their arrival, so every run rounds its sums alike.
class ChanceTable {
 public:
  using Entry = std::pair<uint64_t, double>;

  // Returns the key's place in that order.
  int Add(uint64_t key, double chance = 0) {
    const auto [place, is_new] = places_.try_emplace(key, static_cast<int>(entries_.size()));
    if (is_new) entries_.emplace_back(key, 0);
    entries_[place->second].second += chance;
    return place->second;
  }

  const std::vector<Entry>& entries() const { return entries_; }

 private:
  absl::flat_hash_map<uint64_t, int> places_;
  std::vector<Entry> entries_;
};

// The end of a round, once its lines and pairs have left.
struct Settling {
  uint64_t tray;  // In the chain's own code, in which 0 is empty.
  int pieces;
  bool holds_wish;
  int opened;
  PerEvent<int> events;  // So far, with each wish piece that was opened.
};

// Gathers the moves of a round. It numbers the trays that they reach in `trays`.
class RoundBuilder {
 public:
  RoundBuilder(const Rules& rules, bool held_wish, ChanceTable& trays)
      : rules_(rules), held_wish_(held_wish), trays_(trays) {}

  // Finishes the settling: the family, a clear tray, and a wish that is paid on removal.
  void Add(double chance, Settling settling);

  void AppendTo(Round& round) const;

 private:
  const Rules& rules_;
  bool held_wish_;
  ChanceTable& trays_;
  ChanceTable moves_;
  PerEvent<double> events_{};
};

}  // namespace oddswright::tray
