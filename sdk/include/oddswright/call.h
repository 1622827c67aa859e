// What calls of every kind have in common.

#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace oddswright {

struct CallOptions {
  // Past it the work stops and the call fails with DEADLINE_EXCEEDED. It covers retries too.
  std::optional<std::chrono::system_clock::time_point> deadline;

  // Once a stop is requested the work stops and the call fails with CANCELLED.
  std::stop_token stop;

  // For the server's log: up to 128 printable ASCII characters, and a W3C trace context.
  std::string request_id;
  std::string traceparent;

  // Told why, when work in progress has had its quick retries and settles down to wait for a
  // server. Called on the calling thread.
  std::function<void(const absl::Status&)> on_wait;
};

// Gives the next message of a stream to send, or none after the last. An error ends the call, which
// returns it. Called on the calling thread.
template <typename Request>
using Producer = std::function<absl::StatusOr<std::optional<Request>>()>;

// Takes the next message of a stream. An error ends the call, which returns it. Called on the
// calling thread.
template <typename Response>
using Consumer = std::function<absl::Status(Response)>;

// One open stream on which each request gets one response. After an error it is of no further use.
// Destroying it ends the call.
template <typename Request, typename Response>
class Dialogue {
 public:
  virtual ~Dialogue() = default;
  virtual absl::StatusOr<Response> Exchange(const Request& request) = 0;
};

// For INVALID_ARGUMENT, the path of the field at fault, such as "bets[1].lines[0].odds"; or "".
std::string FieldAtFault(const absl::Status& status);

}  // namespace oddswright
