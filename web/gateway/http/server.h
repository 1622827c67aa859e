// HTTP/1.1 and WebSocket, on one thread that waits for no client. Boost.Beast stays behind this
// header and exchange.h.

#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "absl/status/statusor.h"
#include "services/runtime/tls_identity.h"
#include "services/wire/address.h"
#include "web/gateway/http/exchange.h"

namespace oddswright::web {

// The flags say what each of these means.
struct HttpLimits {
  int64_t connections = 1024;
  int64_t body_bytes = 64 << 20;
  int64_t buffered_bytes = 512 << 20;
  double client_seconds = 30;
  double connection_seconds = 0;
};

// Why the server closed a connection that its client had not finished with.
enum class Drop { kSlow, kDisplaced, kFull, kMemory };

class HttpServer {
 public:
  // These run on the server's thread, and must not block.
  struct Hooks {
    std::function<void(std::shared_ptr<Exchange>)> answer;
    std::function<void(Drop)> dropped;
  };

  HttpServer(const HttpLimits& limits, Hooks hooks);
  ~HttpServer();

  // For later connections. Without one, they are in plaintext.
  absl::Status Use(const runtime::TlsIdentity& identity);

  // Starts to serve, and returns the port. [::] is every address of either family.
  absl::StatusOr<int> Open(const wire::HostPort& address);

  // Stops listening, and closes each connection once it has no request in hand. True if all have
  // closed by the deadline. It may be called again.
  bool Drain(std::chrono::system_clock::time_point deadline);

  // Closes every connection, and waits until each Exchange has been let go.
  void Close();

  int64_t Connections() const;
  int64_t BufferedBytes() const;

 private:
  class Loop;

  std::unique_ptr<Loop> loop_;
};

}  // namespace oddswright::web
