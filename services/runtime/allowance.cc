#include "services/runtime/allowance.h"

namespace oddswright::runtime {

Allowance::Verdict Allowance::Portion::Resize(int64_t size) {
  const int64_t more = size - size_;
  if (more == 0) return Verdict::kGranted;
  const std::lock_guard lock(allowance_.mutex_);
  const int64_t free = allowance_.limit_ - allowance_.in_use_;
  int64_t& held = allowance_.held_by_caller_[caller_];
  if (more > free) return Verdict::kFull;
  if (more > 0 && !alone_ && held + more > 2 * free) return Verdict::kPastShare;
  held += more;
  allowance_.in_use_ += more;
  size_ = size;
  return Verdict::kGranted;
}

int64_t Allowance::InUse() const {
  const std::lock_guard lock(mutex_);
  return in_use_;
}

}  // namespace oddswright::runtime
