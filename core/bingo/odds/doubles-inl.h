// Eight doubles, with the arithmetic of one. They are as many on every target, and each operation
// is rounded as IEEE 754 says, so even the work that a kernel skips for all eight is the same
// everywhere. Include it after hwy/foreach_target.h: it is compiled once for each vector target.

#if defined(ODDSWRIGHT_CORE_BINGO_ODDS_DOUBLES_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef ODDSWRIGHT_CORE_BINGO_ODDS_DOUBLES_INL_H_
#undef ODDSWRIGHT_CORE_BINGO_ODDS_DOUBLES_INL_H_
#else
#define ODDSWRIGHT_CORE_BINGO_ODDS_DOUBLES_INL_H_
#endif

#include <array>
#include <cstddef>

#include "core/bingo/odds/call_lattice.h"
#include "core/bingo/odds/compensated_sum.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::bingo::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<double> kF64;
inline constexpr int kLanes = CallLattice::kLanes;

struct alignas(HWY_MAX_BYTES) Doubles {
  using Part = hn::Vec<hn::ScalableTag<double>>;
  static constexpr size_t kPartLanes = hn::MaxLanes(kF64);
  static constexpr size_t kParts = kLanes / kPartLanes;

  // NOLINTNEXTLINE(google-explicit-constructor): a number stands for itself in every lane.
  HWY_INLINE Doubles(double all) {
    Each([&](size_t p) HWY_ATTR { parts[p] = hn::Set(kF64, all); });
  }

  HWY_INLINE static void Each(const auto& visit) {
#pragma GCC unroll 8
    for (size_t p = 0; p < kParts; ++p) visit(p);
  }

  // Those whose part p is part(p).
  HWY_INLINE static Doubles Map(const auto& part) {
    Doubles result = 0;
    Each([&](size_t p) HWY_ATTR { result.parts[p] = part(p); });
    return result;
  }

  HWY_INLINE static Doubles Load(const double* from) {
    return Map([&](size_t p) HWY_ATTR { return hn::LoadU(kF64, from + p * kPartLanes); });
  }

  // From `first` up, by ones.
  HWY_INLINE static Doubles Count(int first);

  HWY_INLINE std::array<double, kLanes> Lanes() const {
    std::array<double, kLanes> lanes;
    Each([&](size_t p) HWY_ATTR { hn::StoreU(parts[p], kF64, &lanes[p * kPartLanes]); });
    return lanes;
  }

  std::array<Part, kParts> parts;
};

HWY_INLINE Doubles operator+(const Doubles& a, const Doubles& b) {
  return Doubles::Map([&](size_t p) HWY_ATTR { return hn::Add(a.parts[p], b.parts[p]); });
}
HWY_INLINE Doubles operator-(const Doubles& a, const Doubles& b) {
  return Doubles::Map([&](size_t p) HWY_ATTR { return hn::Sub(a.parts[p], b.parts[p]); });
}
HWY_INLINE Doubles operator*(const Doubles& a, const Doubles& b) {
  return Doubles::Map([&](size_t p) HWY_ATTR { return hn::Mul(a.parts[p], b.parts[p]); });
}
HWY_INLINE Doubles operator/(const Doubles& a, const Doubles& b) {
  return Doubles::Map([&](size_t p) HWY_ATTR { return hn::Div(a.parts[p], b.parts[p]); });
}
HWY_INLINE void operator+=(Doubles& a, const Doubles& b) { a = a + b; }

HWY_INLINE Doubles Doubles::Count(int first) {
  static constexpr std::array<double, kLanes> kFromZero = {0, 1, 2, 3, 4, 5, 6, 7};
  return Load(kFromZero.data()) + first;
}

HWY_INLINE Doubles Min(const Doubles& a, const Doubles& b) {
  return Doubles::Map([&](size_t p) HWY_ATTR { return hn::Min(a.parts[p], b.parts[p]); });
}
HWY_INLINE Doubles Max(const Doubles& a, const Doubles& b) {
  return Doubles::Map([&](size_t p) HWY_ATTR { return hn::Max(a.parts[p], b.parts[p]); });
}

// Whether something holds, in each lane.
struct Truths {
  std::array<hn::Mask<hn::ScalableTag<double>>, Doubles::kParts> parts;
};

HWY_INLINE Truths operator<(const Doubles& a, const Doubles& b) {
  Truths below;
  Doubles::Each([&](size_t p) HWY_ATTR { below.parts[p] = hn::Lt(a.parts[p], b.parts[p]); });
  return below;
}
HWY_INLINE Truths operator>(const Doubles& a, const Doubles& b) { return b < a; }

HWY_INLINE bool Any(const Truths& truths) {
  auto any = truths.parts[0];
  Doubles::Each([&](size_t p) HWY_ATTR { any = hn::Or(any, truths.parts[p]); });
  return !hn::AllFalse(kF64, any);
}

HWY_INLINE Doubles Where(const Truths& truths, const Doubles& yes, const Doubles& no) {
  return Doubles::Map([&](size_t p) HWY_ATTR {
    return hn::IfThenElse(truths.parts[p], yes.parts[p], no.parts[p]);
  });
}

// A CompensatedSum in each lane.
class LaneSums {
 public:
  LaneSums() : sums_(0), excess_(0) {}

  HWY_INLINE void Add(const Doubles& terms) {
    const Doubles corrected = terms - excess_;
    const Doubles sums = sums_ + corrected;
    excess_ = (sums - sums_) - corrected;
    sums_ = sums;
  }

  std::array<double, kLanes> Lanes() const { return sums_.Lanes(); }

  double Total() const {
    CompensatedSum total;
    for (const double sum : Lanes()) total.Add(sum);
    return total.value();
  }

 private:
  Doubles sums_;
  Doubles excess_;
};

}  // namespace oddswright::bingo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
