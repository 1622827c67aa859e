#pragma once

#include <grpcpp/client_context.h>

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <thread>

#include "absl/status/status.h"
#include "oddswright/call.h"
#include "sdk/src/client/channel.h"

namespace google::protobuf {
class Message;
}

namespace oddswright {

// One call's context, tied to its options.
class RemoteCall {
 public:
  RemoteCall(const Channel& channel, const CallOptions& options);

  grpc::ClientContext* context() { return &context_; }

  // gRPC would fail on such a request, or such options, before the server could say why.
  absl::Status CheckSendable(const google::protobuf::Message& request) const;

  // Ends a stream early, for a reason of this side's.
  absl::Status Abandon(auto& stream, absl::Status reason) {
    context_.TryCancel();
    stream.Finish();
    return reason;
  }

  // Cancels the call unless the thread is destroyed within a second.
  std::jthread CancelSoon();

  // A token that was refused, and has been replaced since, is UNAVAILABLE: worth another attempt.
  absl::Status Outcome(const grpc::Status& status) const;

 private:
  grpc::ClientContext context_;
  int64_t max_request_bytes_;
  std::shared_ptr<BearerToken> token_;
  std::string secret_sent_;
  absl::Status fault_in_options_;
  std::stop_callback<std::function<void()>> on_stop_;
};

}  // namespace oddswright
