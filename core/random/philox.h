// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011): randomness as a function of a counter.

#pragma once

#include <array>
#include <cstdint>

namespace oddswright {

using PhiloxBlock = std::array<uint32_t, 4>;

inline constexpr int kPhiloxRounds = 10;
inline constexpr std::array<uint32_t, 2> kPhiloxMultipliers = {0xD2511F53, 0xCD9E8D57};
inline constexpr std::array<uint32_t, 2> kPhiloxKeySteps = {0x9E3779B9, 0xBB67AE85};

constexpr uint32_t LowWord(uint64_t value) { return static_cast<uint32_t>(value); }
constexpr uint32_t HighWord(uint64_t value) { return static_cast<uint32_t>(value >> 32); }

// The key's low word is Philox's first key word.
constexpr PhiloxBlock Philox(PhiloxBlock counter, uint64_t key) {
  uint32_t key0 = LowWord(key);
  uint32_t key1 = HighWord(key);
  for (int round = 0; round < kPhiloxRounds; ++round) {
    const uint64_t first = uint64_t{kPhiloxMultipliers[0]} * counter[0];
    const uint64_t second = uint64_t{kPhiloxMultipliers[1]} * counter[2];
    counter = {HighWord(second) ^ counter[1] ^ key0, LowWord(second),
               HighWord(first) ^ counter[3] ^ key1, LowWord(first)};
    key0 += kPhiloxKeySteps[0];
    key1 += kPhiloxKeySteps[1];
  }
  return counter;
}

}  // namespace oddswright
