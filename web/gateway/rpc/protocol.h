// The pieces of the Connect protocol: https://connectrpc.com/docs/protocol.

#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "web/gateway/http/message.h"

namespace oddswright::web {

// {"code": ..., "message": ..., "details": [...]}, with a BadRequest if the status names a field.
std::string ErrorJson(const absl::Status& status);

// With the HTTP status that Connect gives the code, or with the refusal's own.
Response ErrorResponse(const absl::Status& status);
Response ErrorResponse(const Refusal& refusal);

std::string Enveloped(std::string_view message);

// The envelope that ends a stream of responses.
std::string EndOfStream(const absl::Status& status);

// Takes the first envelope off a stream of requests, and gives its message.
absl::StatusOr<std::string_view> TakeEnvelope(std::string_view& stream);

// Reads the value of Connect-Timeout-Ms, which may be empty.
absl::StatusOr<std::optional<std::chrono::milliseconds>> ParseTimeout(std::string_view text);

}  // namespace oddswright::web
