#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "oddswright/connection.h"

namespace oddswright {

struct RemoteOptions {
  // A gRPC target: "host:port", "ipv4:10.0.0.1:50051,10.0.0.2:50051", or "dns:///name:port" for a
  // name with many addresses. Calls go round all of a target's addresses.
  std::string target = "localhost:50051";

  // For services that run apart. Each stands in for `target`.
  std::string probability_target;
  std::string simulation_target;
  std::string roadmap_target;

  // Uses TLS, trusting the system's authorities. Naming any of the PEM files turns it on too.
  bool tls = false;
  std::string ca_file;           // The authorities to trust instead.
  std::string certificate_file;  // With `key_file`, this client's identity for mutual TLS.
  std::string key_file;
  std::string server_name;  // The name to expect in the server's certificate, if not the target's.

  // Holds a bearer token, as a line of a server's file does. It is sent only over TLS, or to
  // loopback. If a server refuses it, the file is read again.
  std::string token_file;

  // Larger requests are refused unsent. Raise it with the server's limit.
  int64_t max_request_bytes = 64 << 20;
};

// A connection over gRPC; link Oddswright::client. Fails only if the options are wrong: servers are
// first contacted by a call.
absl::StatusOr<std::shared_ptr<Connection>> ConnectRemote(const RemoteOptions& options);

}  // namespace oddswright
