#include "core/tray/transfers.h"

#include <algorithm>
#include <utility>

namespace oddswright::tray {
namespace {

// A counting sort. for_each(visit) calls visit(source, hand, move) for every move, where `hand` is
// the move's hand before it, or 0 to have the change.
Transfers Regroup(size_t trays, const auto& for_each) {
  int hands = 0;  // Counted from -kCells.
  for_each([&](size_t, int hand, const Move& move) {
    hands = std::max(hands, kCells + hand - move.opened + move.earned + 1);
  });
  const auto key_of = [&](int hand, const Move& move) {
    return (move.opened * trays + move.to) * hands + kCells + hand - move.opened + move.earned;
  };
  std::vector<uint32_t> places((kCells + 1) * trays * hands);
  for_each([&](size_t, int hand, const Move& move) { ++places[key_of(hand, move)]; });

  Transfers transfers;
  uint32_t end = 0;
  for (size_t key = 0; key < places.size(); ++key) {
    if (places[key] == 0) continue;
    end += std::exchange(places[key], end);
    transfers.groups.push_back({.end = end,
                                .opened = static_cast<uint16_t>(key / hands / trays),
                                .to = static_cast<uint16_t>(key / hands % trays),
                                .hand = static_cast<int>(key % hands) - kCells});
  }
  transfers.sources.resize(end);
  transfers.chances.resize(end);
  for_each([&](size_t source, int hand, const Move& move) {
    const uint32_t place = places[key_of(hand, move)]++;
    transfers.sources[place] = static_cast<uint16_t>(source);
    transfers.chances[place] = move.chance;
  });
  return transfers;
}

}  // namespace

Transfers Transfers::OfSmallHands(const Chain& chain) {
  return Regroup(chain.size(), [&](const auto& visit) {
    for (size_t tray = 0; tray < chain.size(); ++tray) {
      for (int hand = 1; hand < std::ssize(chain[tray]); ++hand) {
        for (const Move& move : chain[tray][hand - 1].moves)
          visit(tray * kCells + hand, hand, move);
      }
    }
  });
}

Transfers Transfers::OfFillingHands(const Chain& chain) {
  return Regroup(chain.size(), [&](const auto& visit) {
    for (size_t tray = 0; tray < chain.size(); ++tray) {
      for (const Move& move : chain[tray].back().moves) visit(tray, 0, move);
    }
  });
}

void Layers::MakeRoomFor(int hand) {
  if (hand <= most_hand()) return;
  const int wider = (kBefore + hand + hand / 4 + 1 + kAfter) | 1;  // Odd, to spread over the cache.
  for (std::vector<double>& layer : chances_) {
    std::vector<double> widened(trays_ * wider);
    for (size_t tray = 0; tray < trays_; ++tray) {
      std::copy_n(layer.data() + tray * width_, width_, &widened[tray * wider]);
    }
    layer = std::move(widened);
  }
  width_ = wider;
}

void Layers::Turn() {
  std::fill(chances_[0].begin(), chances_[0].end(), 0);
  std::rotate(chances_.begin(), chances_.begin() + 1, chances_.end());
}

void PlaySmallHands(const Transfers& transfers, const Chain& chain, Layers& layers) {
  std::vector<double> from(chain.size() * kCells);
  for (size_t tray = 0; tray < chain.size(); ++tray) {
    for (size_t hand = 1; hand < chain[tray].size(); ++hand) {
      from[tray * kCells + hand] = std::exchange(layers.Row(0, tray)[hand], 0);
    }
  }
  const auto term = [&](uint32_t i) { return transfers.chances[i] * from[transfers.sources[i]]; };
  uint32_t move = 0;
  for (const Transfers::Group& group : transfers.groups) {
    std::array<double, 4> sums{};  // One alone would wait for each addition.
    for (; move + 4 <= group.end; move += 4) {
      for (uint32_t i = 0; i < 4; ++i) sums[i] += term(move + i);
    }
    for (; move < group.end; ++move) sums[0] += term(move);
    layers.Row(group.opened, group.to)[group.hand] += (sums[0] + sums[1]) + (sums[2] + sums[3]);
  }
}

}  // namespace oddswright::tray
