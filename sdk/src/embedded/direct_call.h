#pragma once

#include <atomic>
#include <functional>
#include <stop_token>
#include <thread>

#include "absl/status/status.h"
#include "oddswright/call.h"
#include "services/handler/call.h"
#include "services/handler/guard.h"

namespace google::protobuf {
class Message;
}

namespace oddswright {

// Does for one in-process call what gRPC and the server do for a remote one: it checks requests,
// watches the deadline, and turns what a handler throws into a status.
class DirectCall {
 public:
  explicit DirectCall(const CallOptions& options);

  const services::CallContext& context() const { return context_; }

  absl::Status Admit(const google::protobuf::Message& request) const;

  // Runs a step of a handler, unless the call has ended.
  template <typename Step>
  auto Run(const Step& step) const -> decltype(step()) {
    if (context_.stop.stop_requested()) return WhyStopped();
    auto result = services::Guarded(step);
    if (!result.ok() && context_.stop.stop_requested()) return WhyStopped();
    return result;
  }

  void Cancel() { stop_.request_stop(); }

 private:
  absl::Status WhyStopped() const;

  std::stop_source stop_;
  const services::CallContext context_{.stop = stop_.get_token()};
  std::atomic<bool> expired_ = false;
  std::stop_callback<std::function<void()>> on_stop_;
  std::jthread timer_;
};

}  // namespace oddswright
