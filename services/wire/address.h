#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace oddswright::wire {

// Either end pings a quiet connection this often, and drops it if no answer comes.
inline constexpr int kKeepaliveMilliseconds = 30'000;
inline constexpr int kKeepaliveTimeoutMilliseconds = 20'000;
// Newer releases of gRPC wait for the answer by this argument, not by the keepalive timeout.
inline constexpr const char* kPingTimeoutArgument = "grpc.http2.ping_timeout_ms";

// The same for a run that is spread, and so has other servers to turn to. A server must allow it.
inline constexpr int kSpreadKeepaliveMilliseconds = 1000;
inline constexpr int kSpreadKeepaliveTimeoutMilliseconds = 2000;

struct HostPort {
  std::string host;  // An IPv6 address keeps its brackets.
  int port = 0;

  std::string ToString() const { return host + ":" + std::to_string(port); }
};

// Reads "localhost:50051" or "[::1]:0".
std::optional<HostPort> ParseHostPort(std::string_view address);

// Whether the host is "localhost", or an address in 127.0.0.0/8 or [::1]. No name is looked up.
bool IsLoopback(const std::string& host);

}  // namespace oddswright::wire
