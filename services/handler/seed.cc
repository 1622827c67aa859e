#include "services/handler/seed.h"

#include <random>

namespace oddswright::services {

uint64_t DrawSeed() {
  std::random_device entropy;
  return std::uniform_int_distribution<uint64_t>(0, (uint64_t{1} << 53) - 1)(entropy);
}

}  // namespace oddswright::services
