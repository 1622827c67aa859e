#include "services/runtime/permits.h"

namespace oddswright::runtime {

void Permits::GiveBack::operator()(Permits* permits) const {
  const std::lock_guard lock(permits->mutex_);
  ++permits->free_;
  permits->freed_.notify_one();
}

Permits::Permit Permits::Take(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  if (!freed_.wait(lock, stop, [this] { return free_ > 0; })) return nullptr;
  --free_;
  return Permit(this);
}

}  // namespace oddswright::runtime
