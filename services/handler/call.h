// The shapes that handlers take. A handler knows no transport: the gRPC adapters and the embedded
// connection call the same ones, after refusing unknown fields, and catch what they throw.
//
// No stream's methods are called by two threads at once, and none blocks on the client.

#pragma once

#include <cstddef>
#include <functional>
#include <memory>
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
  size_t caller = 0;     // Callers take turns on the threads.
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

  // Whether the command, as a stream's first, leaves no doubt that a fresh start is meant.
  virtual bool StartsOnPurpose(const Request& /*command*/) const { return true; }
};

// One request, one response.
template <typename Request, typename Response>
using UnaryHandler = absl::StatusOr<Response>(const Request&, const CallContext&);

// Many requests, one response.
template <typename Request, typename Response>
using UploadHandler = std::unique_ptr<Collector<Request, Response>>(const CallContext&);

// One request, many responses.
template <typename Request, typename Response>
using DownloadHandler = absl::StatusOr<std::unique_ptr<Source<Response>>>(const Request&,
                                                                          const CallContext&);

// A response to each command.
template <typename Request, typename Response>
using LiveHandler = std::unique_ptr<Session<Request, Response>>(const CallContext&);

struct SimulationHost;

// Blocks until a run ends, and hands its snapshots to `send` on the calling thread. A run that is
// stopped sends its last snapshot too, then returns CANCELLED.
template <typename Request, typename Response>
using ProgressHandler = absl::Status(const Request&, const CallContext&, const SimulationHost&,
                                     const std::function<void(Response)>& send);

}  // namespace oddswright::services
