#include <algorithm>
#include <array>
#include <cstddef>

#include "core/tray/transfers.h"
#include "hwy/aligned_allocator.h"
#include "hwy/cache_control.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/tray/transfer_lanes.cc"
#include "hwy/foreach_target.h"
// The rest must follow foreach_target.h.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<double> kF64;
constexpr int kHandLanes = hn::MaxLanes(kF64);
constexpr int kHandsAtOnce = tray::Layers::kAfter;
constexpr int kHandVectors = kHandsAtOnce / kHandLanes;

// Adds the moves from `begin` to `end` to some hands. `from` has those hands for each tray in turn.
HWY_INLINE void AddMoves(const tray::Transfers& transfers, uint32_t begin, uint32_t end,
                         const double* from, double* to) {
  std::array<hn::Vec<decltype(kF64)>, kHandVectors> sums;
  sums.fill(hn::Zero(kF64));
  for (uint32_t move = begin; move < end; ++move) {
    const auto chance = hn::Set(kF64, transfers.chances[move]);
    const double* row = from + size_t{transfers.sources[move]} * kHandsAtOnce;
    for (auto& sum : sums) {
      sum = hn::Add(sum, hn::Mul(chance, hn::Load(kF64, row)));
      row += kHandLanes;
    }
  }
  for (const auto& sum : sums) {
    hn::StoreU(hn::Add(hn::LoadU(kF64, to), sum), kF64, to);
    to += kHandLanes;
  }
}

}  // namespace

void PlayHandsInLanes(const tray::Transfers& transfers, int first, int last, tray::Layers& layers) {
  const size_t blocks = (last - first) / kHandsAtOnce + 1;
  const size_t block_size = layers.trays() * kHandsAtOnce;
  const auto from = hwy::AllocateAligned<double>(blocks * block_size);
  for (size_t tray = 0; tray < layers.trays(); ++tray) {
    for (size_t block = 0; block < blocks; ++block) {
      std::copy_n(layers.Row(0, tray) + first + block * kHandsAtOnce, kHandsAtOnce,
                  &from[block * block_size + tray * kHandsAtOnce]);
    }
  }
  uint32_t begin = 0;
  for (const tray::Transfers::Group& group : transfers.groups) {
    double* to = layers.Row(group.opened, group.to) + first + group.hand;
    for (size_t i = 0; i <= blocks * kHandsAtOnce; i += 8) hwy::Prefetch(to + i);
    for (size_t block = 0; block < blocks; ++block) {
      AddMoves(transfers, begin, group.end, &from[block * block_size], to + block * kHandsAtOnce);
    }
    begin = group.end;
  }
}

}  // namespace oddswright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright {

HWY_EXPORT(PlayHandsInLanes);

void tray::PlayFillingHands(const Transfers& transfers, int first, int last, Layers& layers) {
  HWY_DYNAMIC_DISPATCH(PlayHandsInLanes)(transfers, first, last, layers);
}

}  // namespace oddswright
#endif
