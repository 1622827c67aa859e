#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "services/runtime/trace.h"
#include "web/gateway/http/exchange.h"
#include "web/gateway/rpc/backend.h"

namespace oddswright::web {

// What a request says of its call: a token, from its header or a WebSocket's subprotocols, and a
// deadline.
absl::StatusOr<Call> CallOf(const Request& request, const runtime::Trace& trace);

// Answers a POST by the Connect protocol, and a request for a WebSocket with one.
void ServeCall(const google::protobuf::MethodDescriptor& method, const runtime::Trace& trace,
               const std::shared_ptr<Exchange>& exchange, Backend& backend);

}  // namespace oddswright::web
