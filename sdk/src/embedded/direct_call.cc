#include "sdk/src/embedded/direct_call.h"

#include <chrono>
#include <condition_variable>
#include <mutex>

#include "base/errors.h"
#include "services/wire/well_formed.h"

namespace oddswright {

DirectCall::DirectCall(const CallOptions& options) : on_stop_(options.stop, [this] { Cancel(); }) {
  if (!options.deadline) return;
  const auto expire_at_deadline = [this,
                                   deadline = *options.deadline](const std::stop_token& done) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, done, deadline, [] { return false; });
    if (done.stop_requested() || stop_.stop_requested()) return;
    expired_ = true;
    Cancel();
  };
  if (*options.deadline <= std::chrono::system_clock::now()) {
    expire_at_deadline({});
  } else {
    timer_ = std::jthread(expire_at_deadline);
  }
}

absl::Status DirectCall::Admit(const google::protobuf::Message& request) const {
  return wire::CheckWellFormed(request, context_.limits.message_bytes);
}

absl::Status DirectCall::WhyStopped() const {
  return expired_ ? absl::DeadlineExceededError("the deadline passed")
                  : CheckNotStopped(context_.stop);
}

}  // namespace oddswright
