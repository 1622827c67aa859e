#pragma once

#include <exception>
#include <new>
#include <string>

#include "absl/status/status.h"

namespace oddswright::services {

// Runs a step of a handler, which returns a Status or a StatusOr. What it throws ends only its
// call.
template <typename Step>
auto Guarded(const Step& step) -> decltype(step()) {
  try {
    return step();
  } catch (const std::bad_alloc&) {
    return absl::ResourceExhaustedError("there is not enough memory for this call");
  } catch (const std::exception& failure) {
    return absl::InternalError(std::string("a fault in Oddswright: ") + failure.what());
  }
}

}  // namespace oddswright::services
