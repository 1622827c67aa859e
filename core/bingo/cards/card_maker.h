#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "core/bingo/card.h"
#include "core/bingo/format.h"
#include "core/random/stream.h"

namespace oddswright::bingo {

// How a seed becomes a set of cards, in any design.
inline constexpr std::string_view kCardScheme = "bingo-cards-philox4x32-v1";

// Far from the substreams of simulations, so that a set may be judged with the seed that made it.
inline constexpr uint32_t kCardSubstream = 0x8000'0000;
inline constexpr uint32_t kSearchSubstream = kCardSubstream + 1;
inline constexpr uint32_t kPairSampleSubstream = kCardSubstream + 2;

// Well below the 46,656,000 different cards of the smallest format.
inline constexpr int kMaxCardsMade = 10'000'000;

enum class Dealing {
  kIndependent,  // Each card is uniform over all cards.
  kBalanced,     // The numbers of a column are used equally often, to within one, after every card.
                 // Tickets come as uniform strips.
};

// Deals up to kMaxCardsMade cards, no two alike. A longer set from a seed begins with the shorter.
class CardMaker {
 public:
  CardMaker(const Format& format, Dealing dealing, uint64_t seed);

  Card Next();

 private:
  // A column's balls. Those before `unused` have not been dealt in the current round.
  struct Urn {
    std::array<uint8_t, kMaxBalls> balls;
    int size;
    int unused;

    // Different balls, in random order.
    void Deal(std::span<uint8_t> dealt, RandomStream& stream);
  };

  Card NextIndependent(RandomStream& stream);
  Card NextBalanced(RandomStream& stream);
  void DealNewStrip(RandomStream& stream);
  bool Claim(const Card& card);

  Format format_;
  Dealing dealing_;
  uint64_t seed_;
  uint64_t made_ = 0;
  absl::flat_hash_set<uint64_t> fingerprints_;
  std::array<Urn, 5> urns_{};
  std::vector<Card> strip_;
};

}  // namespace oddswright::bingo
