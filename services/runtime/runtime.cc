#include "services/runtime/runtime.h"

#include <utility>

#include "services/runtime/call.h"

namespace oddswright::runtime {

Runtime::Runtime(const Settings& settings, Tokens tokens)
    : settings_(settings),
      tokens_(std::move(tokens)),
      preparations_(settings.capacity.workers),
      cores_(settings.capacity.cores),
      workers_(settings.capacity.workers),
      conductors_(settings.capacity.simulations),
      metrics_(settings.capacity, [this](Resource resource) { return InUse(resource); }) {}

void Runtime::Drain() {
  const std::lock_guard lock(mutex_);
  draining_ = true;
  for (Call* call : streams_) call->Drain();
}

void Runtime::EndIdleStreams() {
  const std::lock_guard lock(mutex_);
  for (Call* call : streams_) call->EndIfIdle();
}

double Runtime::InUse(Resource resource) const {
  switch (resource) {
    case Resource::kQueue:
      return static_cast<double>(workers_.Waiting());
    case Resource::kSimulations:
      return running_simulations_;
    case Resource::kMemory:
      return static_cast<double>(held_bytes_);
    case Resource::kStreams:
      break;
  }
  const std::lock_guard lock(mutex_);
  return static_cast<double>(streams_.size());
}

}  // namespace oddswright::runtime
