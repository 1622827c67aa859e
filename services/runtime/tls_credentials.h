#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "services/runtime/tls_identity.h"

namespace grpc {
class ServerCredentials;
}

namespace oddswright::runtime {

// The TLS of one port, whose identity can be replaced while it serves. It must outlive its server.
class TlsCredentials {
 public:
  // Each later handshake uses it. Open connections go on as they are.
  void Use(TlsIdentity identity);

  // Call it once, after Use.
  std::shared_ptr<grpc::ServerCredentials> ForGrpc();

 private:
  std::mutex mutex_;
  std::optional<TlsIdentity> unfetched_;
};

}  // namespace oddswright::runtime
