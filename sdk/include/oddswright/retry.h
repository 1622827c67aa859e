#pragma once

#include <chrono>
#include <optional>

#include "absl/status/status.h"
#include "oddswright/call.h"

namespace oddswright {

// Only UNAVAILABLE is retried: the server was busy, draining or out of reach. Every call is safe to
// repeat. The waits double, and with the defaults add up to about three seconds.
struct RetryPolicy {
  int max_attempts = 6;
  std::chrono::milliseconds first_wait{100};
  std::chrono::milliseconds longest_wait{5000};

  // Work in progress, a simulation that has begun or a live session that has been answered, goes on
  // trying once a second until it has made no headway for this long. Unset, that is a minute, which
  // outlasts a rolling upgrade; or no time, if `max_attempts` has been lowered to fail sooner.
  std::optional<std::chrono::milliseconds> patience;
};

// The waits between the attempts of one call.
class Backoff {
 public:
  Backoff(const RetryPolicy& policy, CallOptions options);

  // Waits and returns true if `status` deserves another attempt. If the call is cancelled or its
  // deadline passes meanwhile, `status` is changed to say so.
  bool WaitToRetry(absl::Status& status);

  // After an attempt that made headway, the count starts again.
  void Reset() { failures_ = 0; }

  // The call is work in progress from now on.
  void BePatient();

 private:
  RetryPolicy policy_;
  CallOptions options_;
  int failures_ = 0;
  std::chrono::milliseconds patience_{0};
  std::chrono::steady_clock::time_point first_failure_;
};

// The first result of `attempt`, a StatusOr, that is not worth retrying.
template <typename Attempt>
auto Retry(Backoff backoff, const Attempt& attempt) -> decltype(attempt()) {
  while (true) {
    auto result = attempt();
    if (result.ok()) return result;
    absl::Status status = result.status();
    if (!backoff.WaitToRetry(status)) return status;
  }
}

template <typename Attempt>
auto Retry(const RetryPolicy& policy, const CallOptions& options, const Attempt& attempt)
    -> decltype(attempt()) {
  return Retry(Backoff(policy, options), attempt);
}

}  // namespace oddswright
