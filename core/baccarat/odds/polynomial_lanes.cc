#include "core/baccarat/odds/polynomial_lanes.h"

#include <algorithm>
#include <new>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/baccarat/odds/polynomial_lanes.cc"
#include "hwy/foreach_target.h"
// After foreach_target.h, which compiles this file once for each vector target.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::baccarat::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<uint32_t> kU32;
constexpr hn::ScalableTag<uint64_t> kU64;
constexpr size_t kLanes = hn::MaxLanes(kU32);
using U32 = hn::Vec<hn::ScalableTag<uint32_t>>;
using U64 = hn::Vec<hn::ScalableTag<uint64_t>>;

// Each term is read once for several vectors of shoes. A row has a number for each of those shoes.
constexpr size_t kVectors = 4;
constexpr size_t kWidth = kVectors * kLanes;
static_assert(ShoeList::kBlock % kWidth == 0);

HWY_INLINE U32 Part(const uint32_t* row, size_t vector) {
  return hn::Load(kU32, row + vector * kLanes);
}

HWY_INLINE U32 HighHalves(U64 wide) { return hn::BitCast(kU32, hn::ShiftRight<32>(wide)); }
HWY_INLINE U32 OddLanes(U32 narrow) { return HighHalves(hn::BitCast(kU64, narrow)); }

// `wide` times the even lanes of `narrow`.
HWY_INLINE U64 TimesEvenLanes(U64 wide, U32 narrow) {
  return hn::Add(hn::MulEven(hn::BitCast(kU32, wide), narrow),
                 hn::ShiftLeft<32>(hn::MulEven(HighHalves(wide), narrow)));
}

// A row of 64 bits, with the even and the odd lanes of each vector apart.
struct WideSums {
  HWY_INLINE WideSums() {
    for (size_t i = 0; i < kVectors; ++i) even[i] = odd[i] = hn::Zero(kU64);
  }

  HWY_INLINE void AddProduct(const U32* sums, const uint32_t* row) {
    for (size_t i = 0; i < kVectors; ++i) {
      even[i] = hn::Add(even[i], hn::MulEven(sums[i], Part(row, i)));
      odd[i] = hn::Add(odd[i], hn::MulEven(OddLanes(sums[i]), OddLanes(Part(row, i))));
    }
  }
  HWY_INLINE void AddProduct(const WideSums& sums, const uint32_t* row) {
    for (size_t i = 0; i < kVectors; ++i) {
      even[i] = hn::Add(even[i], TimesEvenLanes(sums.even[i], Part(row, i)));
      odd[i] = hn::Add(odd[i], TimesEvenLanes(sums.odd[i], OddLanes(Part(row, i))));
    }
  }

  // Of the first `shoes` lanes.
  HWY_INLINE void Write(size_t shoes, size_t stride, Ways* ways) const {
    HWY_ALIGN uint64_t halves[2][kWidth / 2];
    for (size_t i = 0; i < kVectors; ++i) {
      hn::Store(even[i], kU64, halves[0] + i * kLanes / 2);
      hn::Store(odd[i], kU64, halves[1] + i * kLanes / 2);
    }
    for (size_t lane = 0; lane < shoes; ++lane) {
      ways[lane * stride] = static_cast<Ways>(halves[lane % 2][lane / 2]);
    }
  }

  U64 even[kVectors];
  U64 odd[kVectors];
};

// Fills a row of `factors` for each factor, and from those a row of `couples` for each couple.
void MultiplyCouples(const Terms& terms, Detail detail, const uint32_t* counts, uint32_t* factors,
                     uint32_t* couples) {
  uint32_t* next = factors;
  for (const Terms::Factor& factor : terms.factors) {
    U32 left[kVectors];
    for (U32& part : left) part = hn::Set(kU32, -factor.taken);
    factor.ForEachCount(detail, [&](int count) HWY_ATTR {
      for (size_t i = 0; i < kVectors; ++i) {
        left[i] = hn::Add(left[i], hn::LoadU(kU32, counts + count * ShoeList::kBlock + i * kLanes));
      }
    });
    for (size_t i = 0; i < kVectors; ++i, next += kLanes) hn::Store(left[i], kU32, next);
  }
  for (const auto [first, second] : terms.couples) {
    for (size_t i = 0; i < kVectors; ++i, couples += kLanes) {
      hn::Store(hn::Mul(Part(factors + first * kWidth, i), Part(factors + second * kWidth, i)),
                kU32, couples);
    }
  }
}

// Sets the ways of the first `shoes` lanes.
void SumTerms(const Terms& terms, const uint32_t* couples, size_t shoes, Ways* ways) {
  const size_t events = terms.event_ends.size();
  const uint16_t* const thirds = terms.thirds.data();
  const uint32_t* const coefficients = terms.coefficients.data();
  size_t first = 0;
  size_t second = 0;
  size_t term = 0;
  for (size_t event = 0; event < events; ++event) {
    WideSums of_six;
    for (; first < terms.event_ends[event]; ++first) {
      WideSums of_four;
      for (; second < terms.firsts[first].end; ++second) {
        U32 of_two[kVectors];
        for (U32& part : of_two) part = hn::Zero(kU32);
        for (; term < terms.seconds[second].end; ++term) {
          const U32 coefficient = hn::Set(kU32, coefficients[term]);
          const uint32_t* couple = couples + thirds[term] * kWidth;
          for (size_t i = 0; i < kVectors; ++i) {
            of_two[i] = hn::Add(of_two[i], hn::Mul(coefficient, Part(couple, i)));
          }
        }
        of_four.AddProduct(of_two, couples + terms.seconds[second].couple * kWidth);
      }
      of_six.AddProduct(of_four, couples + terms.firsts[first].couple * kWidth);
    }
    of_six.Write(shoes, events, ways + event);
  }
}

}  // namespace

void CountBlock(const Terms& terms, const ShoeList& shoes, size_t first, uint32_t* scratch,
                Ways* ways) {
  uint32_t* const couples = scratch + terms.factors.size() * kWidth;
  const size_t size = std::min(ShoeList::kBlock, shoes.size() - first);
  for (size_t done = 0; done < size; done += kWidth) {
    MultiplyCouples(terms, shoes.detail(), shoes.counts(first + done), scratch, couples);
    SumTerms(terms, couples, std::min(kWidth, size - done), ways + done * terms.event_ends.size());
  }
}

}  // namespace oddswright::baccarat::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright::baccarat {

HWY_EXPORT(CountBlock);

void CountInLanes(const Terms& terms, const ShoeList& shoes, size_t first, LaneScratch& scratch,
                  std::span<Ways> ways) {
  if (!scratch) {
    const size_t rows = terms.factors.size() + terms.couples.size();
    scratch = hwy::AllocateAligned<uint32_t>(std::max<size_t>(rows, 1) * ShoeList::kBlock);
    if (!scratch) throw std::bad_alloc();
  }
  HWY_DYNAMIC_DISPATCH(CountBlock)(terms, shoes, first, scratch.get(), ways.data());
}

}  // namespace oddswright::baccarat
#endif
