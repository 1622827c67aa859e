// The shapes that handlers take. A handler knows no transport: the gRPC adapters and the embedded
// connection call the same ones, after refusing unknown fields, and catch what they throw.
//
//   one request, one response     StatusOr<Response> F(const Request&, const CallContext&)
//   many requests, one response   unique_ptr<Collector<Request, Response>> F(const CallContext&)
//   one request, many responses   StatusOr<unique_ptr<Source<Response>>> F(request, context)
//   a response to each command    unique_ptr<Session<Request, Response>> F(const CallContext&)
//
// No stream's methods are called by two threads at once, and none blocks on the client.

#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "services/handler/limits.h"

namespace oddswright::services {

// A stream keeps a copy.
struct CallContext {
  Limits limits;
  std::stop_token stop;  // Fires on cancellation, at the deadline, and when the server drains.
};

// What a stream keeps between its messages.
class StreamState {
 public:
  virtual ~StreamState() = default;

  // Roughly the memory that it holds now, if that can pass a few hundred kilobytes. A server caps
  // the sum over its streams.
  virtual size_t HeldBytes() const { return 0; }
};

template <typename Request, typename Response>
class Collector : public StreamState {
 public:
  // An error ends the call.
  virtual absl::Status Add(const Request& request) = 0;
  virtual absl::StatusOr<Response> Finish() = 0;
};

template <typename Response>
class Source : public StreamState {
 public:
  // Empty after the last response. Asked only when the client has taken the one before.
  virtual absl::StatusOr<std::optional<Response>> Next() = 0;
};

template <typename Request, typename Response>
class Session : public StreamState {
 public:
  // Carries out a command that is known to be new; Sequencer deals with repeats and the receipt.
  // INVALID_ARGUMENT must leave the session as it was, and rejects only this command. Any other
  // error ends the stream.
  virtual absl::StatusOr<Response> Apply(const Request& command) = 0;
};

}  // namespace oddswright::services
