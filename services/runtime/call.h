#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "absl/status/status.h"
#include "services/handler/call.h"
#include "services/runtime/runtime.h"
#include "services/runtime/trace.h"

namespace google::protobuf {
class Message;
}
namespace grpc {
class CallbackServerContext;
class Status;
}  // namespace grpc

namespace oddswright::runtime {

enum class CallKind {
  kUnary,
  kTrivial,     // Unary, and if its request is short, cheaper to answer than to hand to a worker.
  kTransfer,    // A stream that ends by itself, and may finish while the server drains.
  kLive,        // A stream that its client can rebuild elsewhere, so draining ends it.
  kSimulation,  // Likewise, and it has a thread of its own.
};

// Where a call arrived.
struct Arrival {
  Runtime& runtime;
  const MethodMetrics& method;
  grpc::CallbackServerContext& grpc;
};

// What every RPC goes through, whatever its shape: access, admission, stopping, metrics and the
// log.
class Call {
 public:
  Call(const Arrival& arrival, CallKind kind);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call();

  const services::CallContext& context() const { return context_; }

  // Checks the token and the server's capacity, and then runs `first_step`, on another thread
  // unless the call is trivial. On an error it does not run. `request_bytes` is what the call holds
  // meanwhile.
  absl::Status Start(size_t request_bytes, std::function<void()> first_step);

  // Runs a later step on a worker. A call that was let in is not refused for the queue's sake.
  void Continue(std::function<void()> step);

  // Refuses a request that is ill-formed, or whose call has been stopped.
  absl::Status Accept(const google::protobuf::Message& request) const;

  // Sets how much memory the call holds. An error if that takes the server past its capacity,
  // which is not worth retrying if the call would do so alone.
  absl::Status Hold(size_t bytes);

  // The same for a call's one response, which is held until its client has taken it. A large one is
  // treated as an open stream, so that a client that never reads cannot keep it for ever.
  absl::Status HoldAnswer(const google::protobuf::Message& response);

  // The idle clock runs from either of these until ClientResponded.
  void AwaitClientWrite() { Await(Wait::kForWrite); }
  void AwaitClientRead() { Await(Wait::kForRead); }
  void ClientResponded() { Await(Wait::kNone); }

  // The client cancelled or went away, or the deadline passed.
  void Cancel() { Stop(Cause::kClient); }

  void Drain();
  void EndIfIdle();

  // Counts the call as ended, once, and gives the status to send.
  grpc::Status Conclude(const absl::Status& status);

 private:
  using Clock = std::chrono::steady_clock;
  enum class Cause { kNone, kClient, kDraining, kIdle };
  enum class Wait { kNone, kForWrite, kForRead };

  absl::Status Admit();
  absl::Status Take(Allowance::Portion& portion, int64_t size, Refusal if_full) const;
  absl::Status Post(std::function<void()> first_step);
  const Caller& caller() const;
  bool EndsOnDrain() const { return kind_ == CallKind::kLive || kind_ == CallKind::kSimulation; }
  void Await(Wait wait);
  void Stop(Cause cause);
  absl::Status WhyStopped() const;

  Runtime& runtime_;
  const MethodMetrics& method_;
  grpc::CallbackServerContext& grpc_;
  const CallKind kind_;
  const Clock::time_point began_ = Clock::now();
  const Trace trace_;
  const std::optional<Caller> caller_;  // Empty if the token is refused.
  std::stop_source stop_;
  const services::CallContext context_;
  std::atomic<Cause> cause_ = Cause::kNone;
  std::atomic<Wait> wait_ = Wait::kNone;
  std::atomic<Clock::time_point> waiting_since_ = began_;
  Allowance::Portion memory_;
  Allowance::Portion stream_;
  bool among_streams_ = false;
};

}  // namespace oddswright::runtime
