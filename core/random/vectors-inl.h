// The vectors that kernels use, and the steps that they share. Include it after
// hwy/foreach_target.h: it is compiled once for each vector target.

#if defined(ODDSWRIGHT_CORE_RANDOM_VECTORS_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef ODDSWRIGHT_CORE_RANDOM_VECTORS_INL_H_
#undef ODDSWRIGHT_CORE_RANDOM_VECTORS_INL_H_
#else
#define ODDSWRIGHT_CORE_RANDOM_VECTORS_INL_H_
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<uint8_t> kU8;
inline constexpr hn::ScalableTag<uint16_t> kU16;
inline constexpr hn::ScalableTag<uint32_t> kU32;
inline constexpr hn::ScalableTag<uint64_t> kU64;
inline constexpr hn::ScalableTag<int8_t> kI8;
inline constexpr hn::ScalableTag<int16_t> kI16;

using U8 = hn::Vec<hn::ScalableTag<uint8_t>>;
using U16 = hn::Vec<hn::ScalableTag<uint16_t>>;
using U32 = hn::Vec<hn::ScalableTag<uint32_t>>;
using U64 = hn::Vec<hn::ScalableTag<uint64_t>>;
using I8 = hn::Vec<hn::ScalableTag<int8_t>>;
using I16 = hn::Vec<hn::ScalableTag<int16_t>>;

inline constexpr size_t kLanes8 = hn::MaxLanes(kU8);
inline constexpr size_t kLanes16 = hn::MaxLanes(kU16);

// A number past 255 becomes 255.
HWY_INLINE U8 Splat8(int number) {
  return hn::Set(kU8, static_cast<uint8_t>(std::min(number, 255)));
}
HWY_INLINE U16 Splat16(int number) { return hn::Set(kU16, static_cast<uint16_t>(number)); }

// Compares the lanes as signed numbers, which is one step on every processor.
template <typename V>
HWY_INLINE auto Below(V left, V right) {
  const hn::DFromV<V> lanes;
  const hn::RebindToSigned<decltype(lanes)> as_signed;
  return hn::RebindMask(lanes, hn::Lt(hn::BitCast(as_signed, left), hn::BitCast(as_signed, right)));
}

template <typename V>
HWY_INLINE V OneMoreWhere(hn::Mask<hn::DFromV<V>> mask, V number) {
  return hn::Sub(number, hn::VecFromMask(hn::DFromV<V>(), mask));
}

template <typename V>
HWY_INLINE V LessOneWhere(hn::Mask<hn::DFromV<V>> mask, V number) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return hn::IfThenElse(mask, hn::Sub(number, hn::Set(hn::DFromV<V>(), 1)), number);
#else
  return hn::Add(number, hn::VecFromMask(hn::DFromV<V>(), mask));
#endif
}

// Takes the item at each position in turn from a pile that is sorted by kind, and gives their
// kinds. `ends` holds the position at which each kind but the `last` ends. A position lies before
// the ends of its own kind and of all later ones, and shortens each of those. Four go through at
// once, to load and store the ends a quarter as often.
template <typename V>
HWY_INLINE std::array<V, 4> TakeKinds(auto&& ends, V last, const std::array<V, 4>& positions) {
  std::array<V, 4> kinds = {last, last, last, last};
  for (V& end : ends) {
    for (size_t i = 0; i < 4; ++i) {
      const auto before = Below(positions[i], end);
      end = LessOneWhere(before, end);
      kinds[i] = LessOneWhere(before, kinds[i]);
    }
  }
  return kinds;
}

// Byte lanes from the 16-bit lanes of the even and the odd trials. `even` must be below 256.
HWY_INLINE U8 Interleave(U16 even, U16 odd) {
  return hn::BitCast(kU8, hn::Or(even, hn::ShiftLeft<8>(odd)));
}

}  // namespace oddswright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
