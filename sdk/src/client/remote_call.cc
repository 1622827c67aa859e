#include "sdk/src/client/remote_call.h"

#include <grpcpp/channel.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "services/wire/errors.h"
#include "services/wire/tracing.h"
#include "services/wire/well_formed.h"

namespace oddswright {
namespace {

// A channel reconnects only while some thread waits on it, and a call on a broken one fails without
// waiting. So it would stay broken through every retry, though its server were back.
void LetReconnect(grpc::Channel& channel, const CallOptions& options) {
  if (channel.GetState(/*try_to_connect=*/false) != GRPC_CHANNEL_TRANSIENT_FAILURE) return;
  const auto soon = std::chrono::system_clock::now() + std::chrono::milliseconds(150);
  channel.WaitForConnected(std::min(soon, options.deadline.value_or(soon)));
}

}  // namespace

RemoteCall::RemoteCall(const Channel& channel, const CallOptions& options)
    : max_request_bytes_(channel.max_request_bytes),
      token_(channel.token),
      secret_sent_(token_ == nullptr ? "" : token_->secret()),
      on_stop_(options.stop, [this] { context_.TryCancel(); }) {
  if (options.deadline) context_.set_deadline(*options.deadline);
  if (token_ != nullptr) context_.AddMetadata("authorization", "Bearer " + secret_sent_);
  const auto add = [&](const char* key, const std::string& value, const auto& is_valid) {
    if (is_valid(value)) {
      context_.AddMetadata(key, value);
    } else if (!value.empty()) {
      fault_in_options_ = InvalidField("", fmt::format("{} is not a valid {}", Quoted(value), key));
    }
  };
  add(wire::kRequestIdKey, options.request_id, wire::IsRequestId);
  add(wire::kTraceparentKey, options.traceparent, wire::IsTraceparent);
  LetReconnect(*channel.grpc, options);
}

absl::Status RemoteCall::CheckSendable(const google::protobuf::Message& request) const {
  RETURN_IF_ERROR(fault_in_options_);
  return wire::CheckWellFormed(request, max_request_bytes_);
}

std::jthread RemoteCall::CancelSoon() {
  return std::jthread([this](const std::stop_token& done) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, done, std::chrono::seconds(1),
                                           [] { return false; });
    if (!done.stop_requested()) context_.TryCancel();
  });
}

absl::Status RemoteCall::Outcome(const grpc::Status& status) const {
  if (status.ok()) return absl::OkStatus();
  if (status.error_code() == grpc::StatusCode::UNAUTHENTICATED && token_ != nullptr &&
      token_->Replace(secret_sent_)) {
    return absl::UnavailableError("the server refused a token that has since been replaced");
  }
  return wire::Decode({status.error_code(), status.error_message(), status.error_details()});
}

}  // namespace oddswright
