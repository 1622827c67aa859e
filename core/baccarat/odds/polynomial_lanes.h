#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/baccarat/odds/shoe_list.h"
#include "core/baccarat/odds/terms.h"
#include "core/baccarat/odds/ways.h"
#include "hwy/aligned_allocator.h"

namespace oddswright::baccarat {

// Empty at first, and kept from one block to the next of the same terms.
using LaneScratch = hwy::AlignedFreeUniquePtr<uint32_t[]>;

// WaysPolynomial::Count for the block that begins with shoe `first`, with a vector lane to a shoe.
void CountInLanes(const Terms& terms, const ShoeList& shoes, size_t first, LaneScratch& scratch,
                  std::span<Ways> ways);

}  // namespace oddswright::baccarat
