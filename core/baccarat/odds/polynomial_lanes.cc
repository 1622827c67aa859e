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

constexpr hn::ScalableTag<double> kF64;
constexpr hn::Rebind<int32_t, decltype(kF64)> kCounts;
constexpr size_t kLanes = hn::MaxLanes(kF64);
using F64 = hn::Vec<hn::ScalableTag<double>>;

// Each term is read once for several vectors, whose sums do not wait for each other.
constexpr size_t kVectors = std::min<size_t>(ShoeList::kBlock / kLanes, 8);
constexpr size_t kWidth = kVectors * kLanes;
static_assert(ShoeList::kBlock % kWidth == 0);

// No term is negative, so no sum exceeds the shoe's deals. While those fit 53 bits, doubles are
// exact in any order, fused or not. The ways to four cards always fit.
constexpr int kMostCardsInDoubles = 458;
static_assert(Deals(kMostCardsInDoubles) < Ways{1} << 53);

// A number for each of kWidth shoes.
struct Sums {
  HWY_INLINE Sums() {
    for (F64& vector : vectors) vector = hn::Zero(kF64);
  }

  HWY_INLINE void AddProduct(F64 coefficient, const double* row) {
    for (size_t i = 0; i < kVectors; ++i) {
      vectors[i] = hn::MulAdd(coefficient, hn::Load(kF64, row + i * kLanes), vectors[i]);
    }
  }
  HWY_INLINE void AddProduct(const Sums& sums, const double* row) {
    for (size_t i = 0; i < kVectors; ++i) {
      vectors[i] = hn::MulAdd(sums.vectors[i], hn::Load(kF64, row + i * kLanes), vectors[i]);
    }
  }

  HWY_INLINE void Store(double* row) const {
    for (size_t i = 0; i < kVectors; ++i) hn::Store(vectors[i], kF64, row + i * kLanes);
  }

  F64 vectors[kVectors];
};

// Fills a row of `factors` for each factor, and from those a row of `couples` for each couple.
void MultiplyCouples(const Terms& terms, Detail detail, const int* counts, double* factors,
                     double* couples) {
  double* next = factors;
  for (const Terms::Factor& factor : terms.factors) {
    HWY_ALIGN int32_t left[kWidth];
    std::fill_n(left, kWidth, -factor.taken);
    factor.ForEachCount(detail, [&](int row) HWY_ATTR {
      for (size_t lane = 0; lane < kWidth; ++lane)
        left[lane] += counts[row * ShoeList::kBlock + lane];
    });
    for (size_t lane = 0; lane < kWidth; lane += kLanes, next += kLanes) {
      hn::Store(hn::PromoteTo(kF64, hn::LoadU(kCounts, left + lane)), kF64, next);
    }
  }
  for (const auto [first, second] : terms.couples) {
    for (size_t lane = 0; lane < kWidth; lane += kLanes, couples += kLanes) {
      hn::Store(hn::Mul(hn::Load(kF64, factors + first * kWidth + lane),
                        hn::Load(kF64, factors + second * kWidth + lane)),
                kF64, couples);
    }
  }
}

// Sets the ways of the first `shoes` lanes. If one is `Large`, the last products are of integers.
template <bool Large>
void SumTerms(const Terms& terms, const double* couples, size_t shoes, Ways* ways) {
  const size_t events = terms.event_ends.size();
  size_t first = 0;
  size_t second = 0;
  size_t term = 0;
  for (size_t event = 0; event < events; ++event) {
    Sums of_six;
    Ways of_large[kWidth] = {};
    HWY_ALIGN double row[kWidth];
    for (; first < terms.event_ends[event]; ++first) {
      Sums of_four;
      for (; second < terms.firsts[first].end; ++second) {
        Sums of_two;
        for (; term < terms.seconds[second].end; ++term) {
          of_two.AddProduct(hn::Set(kF64, terms.coefficients[term]),
                            couples + terms.thirds[term] * kWidth);
        }
        of_four.AddProduct(of_two, couples + terms.seconds[second].couple * kWidth);
      }
      const double* couple = couples + terms.firsts[first].couple * kWidth;
      if constexpr (Large) {
        of_four.Store(row);
        for (size_t lane = 0; lane < kWidth; ++lane) {
          of_large[lane] += static_cast<Ways>(row[lane]) * static_cast<Ways>(couple[lane]);
        }
      } else {
        of_six.AddProduct(of_four, couple);
      }
    }
    of_six.Store(row);
    for (size_t lane = 0; lane < shoes; ++lane) {
      ways[lane * events + event] = Large ? of_large[lane] : static_cast<Ways>(row[lane]);
    }
  }
}

}  // namespace

void CountBlock(const Terms& terms, const ShoeList& shoes, size_t first, double* scratch,
                Ways* ways) {
  double* const couples = scratch + terms.factors.size() * kWidth;
  const size_t size = std::min(ShoeList::kBlock, shoes.size() - first);
  for (size_t done = 0; done < size; done += kWidth) {
    MultiplyCouples(terms, shoes.detail(), shoes.counts(first + done), scratch, couples);
    const size_t lanes = std::min(kWidth, size - done);
    int most = 0;
    for (size_t lane = 0; lane < lanes; ++lane)
      most = std::max(most, shoes.cards(first + done + lane));
    const auto sum = most > kMostCardsInDoubles ? SumTerms<true> : SumTerms<false>;
    sum(terms, couples, lanes, ways + done * terms.event_ends.size());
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
    scratch = hwy::AllocateAligned<double>(std::max<size_t>(rows, 1) * ShoeList::kBlock);
    if (!scratch) throw std::bad_alloc();
  }
  HWY_DYNAMIC_DISPATCH(CountBlock)(terms, shoes, first, scratch.get(), ways.data());
}

}  // namespace oddswright::baccarat
#endif
