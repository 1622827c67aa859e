#pragma once

#include <cstdlib>
#include <string>

namespace oddswright {

// The value of an environment variable, or "" if it is not set.
inline std::string Environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets one.
  return value == nullptr ? "" : value;
}

}  // namespace oddswright
