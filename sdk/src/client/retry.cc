#include "oddswright/retry.h"

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <mutex>
#include <random>
#include <utility>

#include "base/errors.h"

namespace oddswright {
namespace {

using WallClock = std::chrono::system_clock;

// Clients that failed together should not all come back together.
double Jitter() {
  std::random_device entropy;
  return std::uniform_real_distribution(0.8, 1.2)(entropy);
}

void SleepUntil(WallClock::time_point time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
}

}  // namespace

Backoff::Backoff(const RetryPolicy& policy, CallOptions options)
    : policy_(policy), options_(std::move(options)) {}

void Backoff::BePatient() {
  const bool hasty = policy_.max_attempts < RetryPolicy().max_attempts;
  patience_ = policy_.patience.value_or(std::chrono::minutes(hasty ? 0 : 1));
}

bool Backoff::WaitToRetry(absl::Status& status) {
  if (!absl::IsUnavailable(status)) return false;
  const auto now = std::chrono::steady_clock::now();
  if (failures_++ == 0) first_failure_ = now;
  using Wait = std::chrono::duration<double>;
  Wait wait = std::min<Wait>(policy_.first_wait * std::exp2(std::min(failures_ - 1, 30)),
                             policy_.longest_wait);
  if (failures_ >= policy_.max_attempts) {
    if (Wait(now - first_failure_) >= patience_) return false;
    if (failures_ == std::max(policy_.max_attempts, 1) && options_.on_wait)
      options_.on_wait(status);
    wait = std::min(wait, Wait(1));
  }
  const WallClock::time_point wake =
      WallClock::now() + duration_cast<WallClock::duration>(wait * Jitter());
  const WallClock::time_point deadline = options_.deadline.value_or(WallClock::time_point::max());
  SleepUntil(std::min(wake, deadline), options_.stop);
  if (options_.stop.stop_requested()) {
    status = CheckNotStopped(options_.stop);
  } else if (wake >= deadline) {
    status = absl::DeadlineExceededError("the deadline passed while retrying: " +
                                         std::string(status.message()));
  }
  return absl::IsUnavailable(status);
}

}  // namespace oddswright
