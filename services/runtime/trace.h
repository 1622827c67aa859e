#pragma once

#include <string>
#include <string_view>

namespace grpc {
class CallbackServerContext;
}

namespace oddswright::runtime {

// The value of a call's header, or "".
std::string_view HeaderOf(const grpc::CallbackServerContext& context, const char* key);

// What ties a call's lines in the log to its caller's.
struct Trace {
  std::string request_id;   // The caller's, or else a new one.
  std::string traceparent;  // The caller's, or "".

  // From the values of their headers. One that is malformed is passed over, as W3C Trace Context
  // asks.
  static Trace Of(std::string_view request_id, std::string_view traceparent);

  // Reads them from the request's metadata, and puts them in the response's.
  static Trace Echoed(grpc::CallbackServerContext& context);
};

}  // namespace oddswright::runtime
