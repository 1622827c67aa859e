#include "services/runtime/runtime.h"

#include <utility>

#include "services/runtime/call.h"

namespace oddswright::runtime {

Runtime::Runtime(const Settings& settings)
    : settings_(settings),
      tasks_(int64_t{settings.capacity.workers} + settings.capacity.queue),
      simulations_(settings.capacity.simulations),
      streams_(settings.capacity.streams),
      memory_(settings.capacity.memory_bytes),
      preparations_(settings.capacity.workers),
      cores_(settings.capacity.cores),
      workers_(settings.capacity.workers),
      live_workers_(settings.capacity.workers),
      conductors_(settings.capacity.simulations),
      metrics_(settings.capacity, [this](Resource resource) { return InUse(resource); }) {}

void Runtime::SetTokens(Tokens tokens) {
  const std::lock_guard lock(tokens_mutex_);
  tokens_ = std::move(tokens);
}

std::optional<Caller> Runtime::CallerOf(std::string_view authorization) const {
  const std::shared_lock lock(tokens_mutex_);
  return tokens_.CallerOf(authorization);
}

void Runtime::Drain() {
  const std::lock_guard lock(mutex_);
  draining_ = true;
  for (Call* call : open_streams_) call->Drain();
}

void Runtime::EndIdleStreams() {
  const std::lock_guard lock(mutex_);
  for (Call* call : open_streams_) call->EndIfIdle();
}

double Runtime::InUse(Resource resource) const {
  switch (resource) {
    case Resource::kQueue:
      return static_cast<double>(workers_.Waiting());
    case Resource::kSimulations:
      return static_cast<double>(simulations_.InUse());
    case Resource::kMemory:
      return static_cast<double>(memory_.InUse());
    case Resource::kStreams:
      break;
  }
  const std::lock_guard lock(mutex_);
  return static_cast<double>(open_streams_.size());
}

}  // namespace oddswright::runtime
