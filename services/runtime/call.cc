#include "services/runtime/call.h"

#include <google/protobuf/message.h>
#include <grpcpp/server_context.h>

#include <string_view>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/runtime/log.h"
#include "services/wire/errors.h"
#include "services/wire/well_formed.h"

namespace oddswright::runtime {
namespace {

constexpr char kDraining[] = "the server is shutting down";

constexpr size_t kMaxTrivialBytes = 4096;

// HTTP/2 lets this much be sent to a client before it has read anything.
constexpr size_t kInitialWindowBytes = 65'535;

std::string_view Authorization(const grpc::CallbackServerContext& context) {
  const auto header = context.client_metadata().find("authorization");
  if (header == context.client_metadata().end()) return "";
  return {header->second.data(), header->second.size()};
}

}  // namespace

Call::Call(const Arrival& arrival, CallKind kind)
    : runtime_(arrival.runtime),
      method_(arrival.method),
      grpc_(arrival.grpc),
      kind_(kind),
      context_{.limits = runtime_.settings().limits, .stop = stop_.get_token()} {
  method_.Began();
}

Call::~Call() {
  runtime_.held_bytes_ -= static_cast<int64_t>(held_bytes_);
  if (!among_streams_) return;
  const std::lock_guard lock(runtime_.mutex_);
  runtime_.streams_.erase(this);
}

absl::Status Call::Start(size_t request_bytes, std::function<void()> first_step) {
  RETURN_IF_ERROR(Admit());
  RETURN_IF_ERROR(Hold(request_bytes));
  if (kind_ == CallKind::kTrivial && request_bytes <= kMaxTrivialBytes) {
    first_step();
    return absl::OkStatus();
  }
  const Capacity& capacity = runtime_.settings().capacity;
  if (kind_ != CallKind::kSimulation) {
    if (runtime_.workers_.Post(std::move(first_step), capacity.queue)) return absl::OkStatus();
    return Refuse(Refusal::kQueue, fmt::format("{} calls are waiting", capacity.queue));
  }
  std::atomic<int>& running = runtime_.running_simulations_;
  if (++running > capacity.simulations) {
    --running;
    return Refuse(Refusal::kSimulations,
                  fmt::format("{} simulations are running", capacity.simulations));
  }
  runtime_.conductors_.Post([&running, conduct = std::move(first_step)] {
    conduct();
    --running;
  });
  return absl::OkStatus();
}

void Call::Continue(std::function<void()> step) { runtime_.workers_.Post(std::move(step)); }

absl::Status Call::Accept(const google::protobuf::Message& request) const {
  RETURN_IF_ERROR(CheckNotStopped(context_.stop));
  return wire::CheckWellFormed(request, context_.limits.message_bytes);
}

absl::Status Call::Hold(size_t bytes) {
  const auto more = static_cast<int64_t>(bytes - std::exchange(held_bytes_, bytes));
  const int64_t limit = runtime_.settings().capacity.memory_bytes;
  const int64_t total = runtime_.held_bytes_ += more;
  if (total <= limit || more <= 0) return absl::OkStatus();
  return Refuse(Refusal::kMemory,
                fmt::format("its open calls would hold more than {} bytes", limit));
}

absl::Status Call::HoldAnswer(const google::protobuf::Message& response) {
  const size_t bytes = response.ByteSizeLong();
  if (bytes < kInitialWindowBytes) return absl::OkStatus();
  // gRPC keeps the message as well as its bytes.
  RETURN_IF_ERROR(Hold(held_bytes_ + bytes + response.SpaceUsedLong()));
  AwaitClientRead();
  const std::lock_guard lock(runtime_.mutex_);
  runtime_.streams_.insert(this);
  among_streams_ = true;
  return absl::OkStatus();
}

void Call::Drain() {
  if (EndsOnDrain()) Stop(Cause::kDraining);
}

void Call::EndIfIdle() {
  const Wait wait = wait_;
  const std::chrono::duration<double> waited = Clock::now() - waiting_since_.load();
  if (wait == Wait::kNone || waited.count() < runtime_.settings().idle_seconds) return;
  // A status would queue behind the message that the client is not reading.
  if (wait == Wait::kForRead) grpc_.TryCancel();
  Stop(Cause::kIdle);
}

grpc::Status Call::Conclude(const absl::Status& status) {
  const absl::Status outcome = absl::IsCancelled(status) ? WhyStopped() : status;
  const double seconds = std::chrono::duration<double>(Clock::now() - began_).count();
  method_.Ended(outcome.code(), seconds);
  const bool our_fault = absl::IsInternal(outcome) || absl::IsResourceExhausted(outcome);
  if (const Level level = our_fault ? Level::kError : Level::kDebug; IsLogged(level)) {
    Log(level, "call",
        {{"method", method_.name()},
         {"code", CodeName(outcome.code())},
         {"message", std::string(outcome.message())},
         {"seconds", seconds},
         {"peer", grpc_.peer()}});
  }
  if (outcome.ok()) return grpc::Status::OK;
  const wire::Error error = wire::Encode(outcome);
  return {static_cast<grpc::StatusCode>(error.code), error.message, error.details};
}

absl::Status Call::Admit() {
  if (!runtime_.tokens_.Accept(Authorization(grpc_))) {
    runtime_.metrics_.CountRefusal(Refusal::kUnauthenticated);
    return absl::UnauthenticatedError("the server needs a valid bearer token");
  }
  if (kind_ == CallKind::kUnary || kind_ == CallKind::kTrivial) return absl::OkStatus();
  const std::lock_guard lock(runtime_.mutex_);
  if (runtime_.draining_ && EndsOnDrain()) {
    runtime_.metrics_.CountRefusal(Refusal::kDraining);
    return absl::UnavailableError(kDraining);
  }
  if (const int limit = runtime_.settings().capacity.streams;
      std::ssize(runtime_.streams_) >= limit) {
    return Refuse(Refusal::kStreams, fmt::format("{} streams are open", limit));
  }
  runtime_.streams_.insert(this);
  among_streams_ = true;
  return absl::OkStatus();
}

absl::Status Call::Refuse(Refusal reason, const std::string& what) const {
  runtime_.metrics_.CountRefusal(reason);
  return absl::UnavailableError("the server is busy: " + what);
}

void Call::Await(Wait wait) {
  waiting_since_ = Clock::now();
  wait_ = wait;
}

void Call::Stop(Cause cause) {
  Cause none = Cause::kNone;
  cause_.compare_exchange_strong(none, cause);
  stop_.request_stop();
}

absl::Status Call::WhyStopped() const {
  if (cause_ == Cause::kDraining) return absl::UnavailableError(kDraining);
  if (cause_ == Cause::kIdle) return absl::UnavailableError("the stream was idle for too long");
  // The client's clock ends the call a moment before the server's would.
  const auto soon = std::chrono::system_clock::now() + std::chrono::milliseconds(10);
  if (grpc_.deadline() <= soon) return absl::DeadlineExceededError("the deadline passed");
  return absl::CancelledError("the call was cancelled");
}

}  // namespace oddswright::runtime
