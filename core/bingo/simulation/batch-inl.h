// A byte for each game of a batch, and the few operations that bingo needs on such rows. Include it
// after hwy/foreach_target.h: it is compiled once for each vector target.

#if defined(ODDSWRIGHT_CORE_BINGO_SIMULATION_BATCH_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef ODDSWRIGHT_CORE_BINGO_SIMULATION_BATCH_INL_H_
#undef ODDSWRIGHT_CORE_BINGO_SIMULATION_BATCH_INL_H_
#else
#define ODDSWRIGHT_CORE_BINGO_SIMULATION_BATCH_INL_H_
#endif

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/bingo/simulation/kernel.h"
#include "core/random/lanes-inl.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::bingo::HWY_NAMESPACE {

using namespace oddswright::HWY_NAMESPACE;  // NOLINT(google-build-using-namespace): the same
                                            // target.

inline constexpr size_t kParts = kBatchGames / kLanes8;

// A byte for each game; a call is at most kNever. It spans several vectors, which share the cost of
// finding it and keep the vector units busy.
struct alignas(HWY_MAX_BYTES) Row {
  static constexpr uint8_t kNever = 127;  // Later than any call, and the same as a signed byte.

  Row() = default;

  // Left to itself, g++ copies 16 bytes at a time, and the next load of a whole vector stalls.
  Row(const Row& other) { *this = other; }
  Row& operator=(const Row& other) {  // NOLINT(bugprone-unhandled-self-assignment)
#pragma GCC unroll 8
    for (size_t part = 0; part < kParts; ++part) parts[part] = other.parts[part];
    return *this;
  }

  HWY_INLINE static Row Of(int value) {
    const U8 all = Splat8(value);
    return Map([&](size_t /*part*/) HWY_ATTR { return all; });
  }

  // The row whose part p is vector(p).
  HWY_INLINE static Row Map(const auto& vector) {
    Row row;
#pragma GCC unroll 8
    for (size_t part = 0; part < kParts; ++part) row.parts[part] = vector(part);
    return row;
  }

  uint8_t& operator[](size_t game) { return reinterpret_cast<uint8_t*>(this)[game]; }
  uint8_t operator[](size_t game) const { return reinterpret_cast<const uint8_t*>(this)[game]; }

  std::array<U8, kParts> parts;
};

// Where to find the time at which each cell of a card is marked.
struct CellTimes {
  const Row* rows;
  const uint8_t* row_of_cell;

  HWY_INLINE const Row& operator[](size_t cell) const { return rows[row_of_cell[cell]]; }
};

HWY_INLINE Row Min(const Row& a, const Row& b) {
  return Row::Map([&](size_t p) HWY_ATTR { return hn::Min(a.parts[p], b.parts[p]); });
}

HWY_INLINE Row Add(const Row& a, const Row& b) {
  return Row::Map([&](size_t p) HWY_ATTR { return hn::Add(a.parts[p], b.parts[p]); });
}

HWY_INLINE bool AnyAtMost(const Row& a, const Row& b) {
  auto all_above = Below(b.parts[0], a.parts[0]);
  for (size_t p = 1; p < kParts; ++p) all_above = hn::And(all_above, Below(b.parts[p], a.parts[p]));
  return !hn::AllTrue(kU8, all_above);
}

HWY_INLINE uint8_t BitsSetInEveryGame(const Row& row) {
  U8 all = row.parts[0];
  for (size_t p = 1; p < kParts; ++p) all = hn::And(all, row.parts[p]);
  std::array<uint64_t, kLanes8 / 8> words;
  hn::StoreU(hn::BitCast(kU64, all), kU64, words.data());
  uint64_t bits = ~uint64_t{0};
  for (const uint64_t word : words) bits &= word;
  for (const int shift : {32, 16, 8}) bits &= bits >> shift;
  return static_cast<uint8_t>(bits);
}

// Calls `visit` with each game in which a equals b, ascending.
HWY_INLINE void ForEachEqual(const Row& a, const Row& b, const auto& visit) {
  constexpr size_t kWordGames = 64;
  for (size_t first = 0; first < kBatchGames; first += kWordGames) {
    uint64_t games = 0;
    for (size_t lane = 0; lane < kWordGames; lane += kLanes8) {
      const size_t p = (first + lane) / kLanes8;
      uint64_t bits = 0;
      hn::StoreMaskBits(kU8, hn::Eq(a.parts[p], b.parts[p]), reinterpret_cast<uint8_t*>(&bits));
      games |= bits << lane;
    }
    for (; games != 0; games &= games - 1) visit(first + std::countr_zero(games));
  }
}

}  // namespace oddswright::bingo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
