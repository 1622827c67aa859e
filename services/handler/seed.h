#pragma once

#include <cstdint>

namespace oddswright::services {

// A seed for a request that gave none: below 2^53, so that any language's numbers can hold it.
uint64_t DrawSeed();

}  // namespace oddswright::services
