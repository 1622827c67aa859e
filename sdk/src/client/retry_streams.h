#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "oddswright/connection.h"
#include "oddswright/retry.h"

namespace oddswright {

// Makes a call that streams its input. A producer cannot be rewound, so the start of what it gave
// is kept for another attempt; past that, memory matters more and an error is final.
template <typename Request, typename Response>
absl::StatusOr<Response> RetryUpload(
    Connection& connection,
    absl::StatusOr<Response> (Connection::*call)(const Producer<Request>&, const CallOptions&),
    const Producer<Request>& requests, const RetryPolicy& policy, const CallOptions& options) {
  constexpr size_t kMaxKeptBytes = 16 << 20;
  std::vector<std::string> kept;
  size_t bytes = 0;
  bool repeatable = true;
  bool ended = false;
  size_t sent = 0;
  const auto next = [&]() -> absl::StatusOr<std::optional<Request>> {
    if (sent < kept.size()) {
      Request again;
      if (again.ParseFromString(kept[sent++])) return again;
    }
    if (ended) return std::nullopt;
    absl::StatusOr<std::optional<Request>> request = requests();
    ended = request.ok() && !request->has_value();
    if (ended) return request;
    repeatable =
        repeatable && request.ok() && (bytes += (*request)->ByteSizeLong()) < kMaxKeptBytes;
    if (repeatable) {
      kept.push_back((*request)->SerializeAsString());
    } else {
      kept.clear();
    }
    sent = kept.size();
    return request;
  };
  for (Backoff backoff(policy, options);; sent = 0) {
    absl::StatusOr<Response> response = (connection.*call)(next, options);
    if (response.ok() || !repeatable) return response;
    absl::Status status = response.status();
    if (!backoff.WaitToRetry(status)) return status;
  }
}

// Makes a call that streams its answer, again only while nothing of it has been handed over.
template <typename Request, typename Response>
absl::Status RetryDownload(Connection& connection,
                           absl::Status (Connection::*call)(const Request&,
                                                            const Consumer<Response>&,
                                                            const CallOptions&),
                           const Request& request, const Consumer<Response>& responses,
                           const RetryPolicy& policy, const CallOptions& options) {
  bool delivered = false;
  const auto deliver = [&](Response response) {
    delivered = true;
    return responses(std::move(response));
  };
  for (Backoff backoff(policy, options);;) {
    absl::Status status = (connection.*call)(request, deliver, options);
    if (delivered || !backoff.WaitToRetry(status)) return status;
  }
}

}  // namespace oddswright
