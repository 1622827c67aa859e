// RandomStream and Draws for many trials at once, a lane to a trial. Include it after
// hwy/foreach_target.h: it is compiled once for each vector target.

#if defined(ODDSWRIGHT_CORE_RANDOM_LANES_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef ODDSWRIGHT_CORE_RANDOM_LANES_INL_H_
#undef ODDSWRIGHT_CORE_RANDOM_LANES_INL_H_
#else
#define ODDSWRIGHT_CORE_RANDOM_LANES_INL_H_
#endif

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/random/draws.h"
#include "core/random/philox.h"
#include "core/random/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::HWY_NAMESPACE {

// A block of Philox in each 64-bit lane. A word is the low half of its lane, as the widening
// multiply wants it; the high halves are ignored on the way in and meaningless on the way out.
using BlockLanes = std::array<U64, 4>;

// Turns counters into their blocks. Each round waits for the one before, so four vectors go
// through the rounds together to keep the processor busy.
HWY_INLINE void PhiloxLanes(std::array<BlockLanes, 4>& blocks, uint64_t key) {
  uint32_t key0 = LowWord(key);
  uint32_t key1 = HighWord(key);
  const auto splat = [](uint32_t word) HWY_ATTR { return hn::BitCast(kU64, hn::Set(kU32, word)); };
#pragma GCC unroll 10
  for (int round = 0; round < kPhiloxRounds; ++round) {
#pragma GCC unroll 4
    for (BlockLanes& words : blocks) {
      const U64 first =
          hn::MulEven(hn::BitCast(kU32, words[0]), hn::Set(kU32, kPhiloxMultipliers[0]));
      const U64 second =
          hn::MulEven(hn::BitCast(kU32, words[2]), hn::Set(kU32, kPhiloxMultipliers[1]));
      words = {hn::Xor3(hn::ShiftRight<32>(second), words[1], splat(key0)), second,
               hn::Xor3(hn::ShiftRight<32>(first), words[3], splat(key1)), first};
    }
    key0 += kPhiloxKeySteps[0];
    key1 += kPhiloxKeySteps[1];
  }
}

// A 32-bit word for each 16-bit lane.
struct WordLanes {
  U16 high;
  U16 low;

  // Multiplies the words by `bound`, keeps the low 32 bits and returns those above: a draw.
  HWY_INLINE U16 TakeBelow(U16 bound) {
    const U16 carried = hn::MulHigh(low, bound);
    const U16 draw = hn::MulHigh(high, bound);
    low = hn::Mul(low, bound);
    high = hn::Add(hn::Mul(high, bound), carried);
    return hn::Sub(draw, hn::VecFromMask(kU16, hn::Lt(high, carried)));
  }
};

// Block `block` of the streams of trials first_trial + stride * lane, for each 16-bit lane.
HWY_INLINE std::array<WordLanes, 4> StreamBlockLanes(uint64_t seed, uint64_t first_trial,
                                                     uint64_t stride, uint32_t substream,
                                                     uint32_t block) {
  // Each 64-bit lane ends up holding four trials, so four vectors fill a quarter of it each.
  const U64 offsets = hn::MulEven(hn::BitCast(kU32, hn::Iota(kU64, 0)),
                                  hn::Set(kU32, static_cast<uint32_t>(4 * stride)));
  std::array<BlockLanes, 4> quarters;
#pragma GCC unroll 4
  for (size_t quarter = 0; quarter < 4; ++quarter) {
    const U64 trial = hn::Add(offsets, hn::Set(kU64, first_trial + stride * quarter));
    quarters[quarter] = {hn::Set(kU64, block), hn::Set(kU64, substream), trial,
                         hn::ShiftRight<32>(trial)};
  }
  PhiloxLanes(quarters, seed);
  const auto join = [](U64 lower, U64 upper) HWY_ATTR {
    return hn::OddEven(hn::BitCast(kU32, hn::ShiftLeft<32>(upper)), hn::BitCast(kU32, lower));
  };
  std::array<WordLanes, 4> words;
#pragma GCC unroll 4
  for (size_t i = 0; i < 4; ++i) {
    const U32 even = join(quarters[0][i], quarters[2][i]);
    const U32 odd = join(quarters[1][i], quarters[3][i]);
    words[i] = {hn::OddEven(hn::BitCast(kU16, odd), hn::BitCast(kU16, hn::ShiftRight<16>(even))),
                hn::OddEven(hn::BitCast(kU16, hn::ShiftLeft<16>(odd)), hn::BitCast(kU16, even))};
  }
  return words;
}

// Draws for trials first_trial + stride * lane. Lanes never redraw: one that may have met an unfair
// word is marked, and the kernel must play that trial on its scalar twin instead.
//
// For byte lanes, take two of these with stride 2, starting one trial apart, and Interleave them.
class DrawLanes {
 public:
  HWY_INLINE DrawLanes(const DrawPlan& plan, uint64_t seed, uint64_t first_trial,
                       uint32_t substream, uint64_t stride = 1)
      : plan_(&plan),
        seed_(seed),
        first_trial_(first_trial),
        stride_(stride),
        substream_(substream),
        margin_(hn::Set(kU16, 1)) {}

  // Writes the next 4 * draws_per_word positions. At least one draw of the plan must be left.
  HWY_INLINE void NextBlock(U16* HWY_RESTRICT positions) {
    std::array<WordLanes, 4> words =
        StreamBlockLanes(seed_, first_trial_, stride_, substream_, blocks_);
    const int draws_per_word = plan_->draws_per_word();
    int index = 4 * blocks_++;
    int draw = index * draws_per_word;
#pragma GCC unroll 4
    for (WordLanes& word : words) {
      for (int i = 0; i < draws_per_word; ++i) {
        *positions++ = word.TakeBelow(hn::Set(kU16, static_cast<uint16_t>(plan_->Bound(draw++))));
      }
      const DrawPlan::Word& planned = plan_->word(index++);
      if (planned.outcomes == 1) continue;
      margin_ = hn::Min(margin_, hn::SaturatedSub(word.high, hn::Set(kU16, planned.suspect)));
    }
  }

  // All ones in the lanes whose positions so far cannot be trusted, and zero in the others.
  HWY_INLINE U16 Suspects() const { return hn::VecFromMask(kU16, hn::Eq(margin_, hn::Zero(kU16))); }

 private:
  const DrawPlan* plan_;
  uint64_t seed_;
  uint64_t first_trial_;
  uint64_t stride_;
  uint32_t substream_;
  int blocks_ = 0;
  U16 margin_;
};

}  // namespace oddswright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
