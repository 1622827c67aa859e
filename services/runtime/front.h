#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "services/runtime/settings.h"
#include "services/runtime/tls_identity.h"
#include "services/wire/address.h"

namespace grpc {
class Channel;
}

namespace oddswright::runtime {

// Another protocol, which takes gRPC's place on --listen. The rest of the server is as ever: its
// settings, log, certificates, health and metrics ports, and its way of stopping. All calls come
// from the main thread.
class Front {
 public:
  virtual ~Front() = default;

  // Starts to serve, and returns the port. `hosted` leads to this process's services, and is null
  // where a flag has put them elsewhere.
  virtual absl::StatusOr<int> Open(const wire::HostPort& address, const Settings& settings,
                                   const std::optional<TlsIdentity>& tls,
                                   std::shared_ptr<grpc::Channel> hosted) = 0;

  // Called about twice a second, with the identity that is now in force.
  virtual void KeepHouse(const std::optional<TlsIdentity>& tls) = 0;

  // Its own metrics, in Prometheus's text format. This alone is called from other threads.
  virtual std::string MetricsPage() const = 0;

  // Once every port is open, and once the server begins to stop.
  virtual void ReportServing() = 0;
  virtual void ReportNotServing() = 0;

  // Takes no more calls, and waits for the open ones, which are cancelled at the deadline.
  virtual void Shutdown(std::chrono::system_clock::time_point deadline) = 0;
};

}  // namespace oddswright::runtime
