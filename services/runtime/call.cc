#include "services/runtime/call.h"

#include <google/protobuf/message.h>
#include <grpcpp/server_context.h>

#include <memory>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "services/runtime/log.h"
#include "services/wire/errors.h"
#include "services/wire/well_formed.h"

namespace oddswright::runtime {
namespace {

constexpr char kDraining[] = "the server is shutting down";

constexpr size_t kMaxTrivialBytes = 4096;

// HTTP/2 lets this much be sent to a client before it has read anything.
constexpr size_t kInitialWindowBytes = 65'535;

std::string CapText(Refusal cap, const Capacity& capacity) {
  if (cap == Refusal::kQueue) return fmt::format("{} waiting calls", capacity.queue);
  if (cap == Refusal::kSimulations) return fmt::format("{} simulations", capacity.simulations);
  if (cap == Refusal::kStreams) return fmt::format("{} open streams", capacity.streams);
  return fmt::format("{} bytes for open calls", capacity.memory_bytes);
}

}  // namespace

Call::Call(const Arrival& arrival, CallKind kind)
    : runtime_(arrival.runtime),
      method_(arrival.method),
      grpc_(arrival.grpc),
      kind_(kind),
      trace_(Trace::Echoed(grpc_)),
      caller_(runtime_.CallerOf(HeaderOf(grpc_, "authorization"))),
      context_{
          .limits = runtime_.settings().limits, .stop = stop_.get_token(), .caller = caller().id},
      memory_(runtime_.memory_, caller()),
      stream_(runtime_.streams_, caller()) {
  method_.Began();
}

Call::~Call() {
  if (!among_streams_) return;
  const std::lock_guard lock(runtime_.mutex_);
  stream_.Resize(0);
  runtime_.open_streams_.erase(this);
}

const Caller& Call::caller() const {
  static const Caller stranger{.name = "unauthenticated"};
  return caller_ ? *caller_ : stranger;
}

absl::Status Call::Start(size_t request_bytes, std::function<void()> first_step) {
  RETURN_IF_ERROR(Admit());
  RETURN_IF_ERROR(Hold(request_bytes));
  if (kind_ == CallKind::kTrivial && request_bytes <= kMaxTrivialBytes) {
    first_step();
  } else if (kind_ == CallKind::kLive) {
    Continue(std::move(first_step));
  } else {
    return Post(std::move(first_step));
  }
  return absl::OkStatus();
}

absl::Status Call::Post(std::function<void()> first_step) {
  const bool simulation = kind_ == CallKind::kSimulation;
  // The step keeps its place, since the call may be gone before the step returns.
  const auto place = std::make_shared<Allowance::Portion>(
      simulation ? runtime_.simulations_ : runtime_.tasks_, caller());
  RETURN_IF_ERROR(Take(*place, 1, simulation ? Refusal::kSimulations : Refusal::kQueue));
  (simulation ? runtime_.conductors_ : runtime_.workers_)
      .Post([place, step = std::move(first_step)] { step(); }, context_.caller);
  return absl::OkStatus();
}

void Call::Continue(std::function<void()> step) {
  (kind_ == CallKind::kLive ? runtime_.live_workers_ : runtime_.workers_)
      .Post(std::move(step), context_.caller);
}

absl::Status Call::Accept(const google::protobuf::Message& request) const {
  RETURN_IF_ERROR(CheckNotStopped(context_.stop));
  return wire::CheckWellFormed(request, context_.limits.message_bytes);
}

absl::Status Call::Hold(size_t bytes) {
  if (const int64_t limit = runtime_.memory_.limit(); std::cmp_greater(bytes, limit)) {
    runtime_.metrics_.CountRefusal(Refusal::kMemory);
    return absl::ResourceExhaustedError(fmt::format(
        "this call alone would hold {} bytes, and the server's --max-memory-bytes is {}", bytes,
        limit));
  }
  return Take(memory_, static_cast<int64_t>(bytes), Refusal::kMemory);
}

absl::Status Call::HoldAnswer(const google::protobuf::Message& response) {
  const size_t bytes = response.ByteSizeLong();
  if (bytes < kInitialWindowBytes) return absl::OkStatus();
  // gRPC keeps the message as well as its bytes.
  RETURN_IF_ERROR(Hold(memory_.size() + bytes + response.SpaceUsedLong()));
  AwaitClientRead();
  const std::lock_guard lock(runtime_.mutex_);
  runtime_.open_streams_.insert(this);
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
  runtime_.metrics_.CountCall(caller().name, outcome.code());
  const bool our_fault = absl::IsInternal(outcome) || absl::IsResourceExhausted(outcome);
  if (const Level level = our_fault ? Level::kError : Level::kDebug; IsLogged(level)) {
    Log(level, "call",
        {{"method", method_.name()},
         {"code", CodeName(outcome.code())},
         {"message", std::string(outcome.message())},
         {"seconds", seconds},
         {"caller", caller().name},
         {"request_id", trace_.request_id},
         {"traceparent", trace_.traceparent},
         {"peer", grpc_.peer()}});
  }
  if (outcome.ok()) return grpc::Status::OK;
  const wire::Error error = wire::Encode(outcome);
  return {static_cast<grpc::StatusCode>(error.code), error.message, error.details};
}

absl::Status Call::Admit() {
  if (!caller_) {
    runtime_.metrics_.CountRefusal(Refusal::kUnauthenticated);
    return absl::UnauthenticatedError("the server needs a valid bearer token");
  }
  if (kind_ == CallKind::kUnary || kind_ == CallKind::kTrivial) return absl::OkStatus();
  const std::lock_guard lock(runtime_.mutex_);
  if (runtime_.draining_ && EndsOnDrain()) {
    runtime_.metrics_.CountRefusal(Refusal::kDraining);
    return absl::UnavailableError(kDraining);
  }
  RETURN_IF_ERROR(Take(stream_, 1, Refusal::kStreams));
  runtime_.open_streams_.insert(this);
  among_streams_ = true;
  return absl::OkStatus();
}

absl::Status Call::Take(Allowance::Portion& portion, int64_t size, Refusal if_full) const {
  const Allowance::Verdict verdict = portion.Resize(size);
  if (verdict == Allowance::Verdict::kGranted) return absl::OkStatus();
  const bool full = verdict == Allowance::Verdict::kFull;
  runtime_.metrics_.CountRefusal(full ? if_full : Refusal::kShare);
  const std::string cap = CapText(if_full, runtime_.settings().capacity);
  return absl::UnavailableError(full ? fmt::format("the server is busy: it has its {}", cap)
                                     : fmt::format("the server is busy: {} has its share of the {}",
                                                   Quoted(caller().name), cap));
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
