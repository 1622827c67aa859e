#include "core/baccarat/odds/polynomial_lanes.h"

#include <algorithm>

#include "core/baccarat/odds/terms.h"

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
constexpr size_t kLanes = hn::MaxLanes(kF64);
using F64 = hn::Vec<hn::ScalableTag<double>>;

// Lanes past the last shoe hold empty ones.
void FindWaysOfParts(std::span<const ValueCounts> shoes, F64* ways) {
  F64 left[kValues][kMaxHandCards];
  for (int value = 0; value < kValues; ++value) {
    HWY_ALIGN double counts[kLanes] = {};
    for (size_t lane = 0; lane < shoes.size(); ++lane) counts[lane] = shoes[lane][value];
    for (int taken = 0; taken < kMaxHandCards; ++taken) {
      left[value][taken] = hn::Sub(hn::Load(kF64, counts), hn::Set(kF64, taken));
    }
  }
  for (const int empty : {0, kHalfParts}) {
    ways[empty] = hn::Set(kF64, 1);
    for (int i = empty + 1; i < empty + kHalfParts; ++i) {
      const Part& part = kPartList[i];
      ways[i] = hn::Mul(ways[part.parent], left[part.value][part.taken]);
    }
  }
}

// Sums down several columns at once, so that each row's vector is loaded once for all of them.
F64 Evaluate(const double* coefficients, const F64* parts) {
  F64 totals[kColumnStep];
  for (F64& total : totals) total = hn::Zero(kF64);
  for (const Block& block : kBlocks) {
    for (int column = 0; column < block.columns; column += kColumnStep) {
      F64 sums[kColumnStep];
      for (F64& sum : sums) sum = hn::Zero(kF64);
      const double* terms = coefficients + block.first_term + column;
      for (int row = 0; row < block.rows; ++row) {
        const F64 part = parts[block.first_row + row];
        for (int i = 0; i < kColumnStep; ++i) {
          sums[i] = hn::MulAdd(hn::Set(kF64, terms[row * block.columns + i]), part, sums[i]);
        }
      }
      for (int i = 0; i < kColumnStep; ++i) {
        totals[i] = hn::MulAdd(sums[i], parts[block.first_column + column + i], totals[i]);
      }
    }
  }
  for (int i = 1; i < kColumnStep; ++i) totals[0] = hn::Add(totals[0], totals[i]);
  return totals[0];
}

}  // namespace

void CountShoes(std::span<const double> coefficients, std::span<const ValueCounts> shoes,
                std::span<Ways> ways) {
  const size_t events = coefficients.size() / kTerms;
  F64 parts[kParts];
  for (size_t first = 0; first < shoes.size(); first += kLanes) {
    const size_t lanes = std::min(kLanes, shoes.size() - first);
    FindWaysOfParts(shoes.subspan(first, lanes), parts);
    for (size_t event = 0; event < events; ++event) {
      HWY_ALIGN double totals[kLanes];
      hn::Store(Evaluate(&coefficients[event * kTerms], parts), kF64, totals);
      for (size_t lane = 0; lane < lanes; ++lane) {
        ways[(first + lane) * events + event] = static_cast<Ways>(totals[lane]);
      }
    }
  }
}

}  // namespace oddswright::baccarat::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright::baccarat {

HWY_EXPORT(CountShoes);

void CountInLanes(std::span<const double> coefficients, std::span<const ValueCounts> shoes,
                  std::span<Ways> ways) {
  HWY_DYNAMIC_DISPATCH(CountShoes)(coefficients, shoes, ways);
}

}  // namespace oddswright::baccarat
#endif
