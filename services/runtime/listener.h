#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "services/runtime/service.h"
#include "services/runtime/settings.h"
#include "services/runtime/tls_credentials.h"
#include "services/wire/address.h"

namespace grpc {
class Channel;
class Server;
}  // namespace grpc

namespace oddswright::runtime {

// One gRPC server on one port. Its health service knows each hosted service by name, and "".
class Listener {
 public:
  // The services, with reflection, under `tls` unless it is null.
  static absl::StatusOr<Listener> ForApi(const Settings& settings, TlsCredentials* tls,
                                         const std::vector<HostedService>& services);

  // The services on no port, to be reached by InProcessChannel alone.
  static Listener InProcess(const Settings& settings, const std::vector<HostedService>& services);

  // Nothing but the services' health, in plaintext: Kubernetes' probes cannot speak TLS.
  static absl::StatusOr<Listener> ForHealth(const Settings& settings,
                                            const std::vector<HostedService>& services);

  const std::string& address() const { return address_; }

  std::shared_ptr<grpc::Channel> InProcessChannel() const;

  void ReportNotServing();

  // Takes no more calls, and waits for the open ones, which are cancelled at the deadline.
  void Shutdown(std::chrono::system_clock::time_point deadline);

  Listener(std::shared_ptr<grpc::Server> server, std::string address)
      : server_(std::move(server)), address_(std::move(address)) {}

 private:
  std::shared_ptr<grpc::Server> server_;
  std::string address_;
};

// Reads the address that `flag` gave.
absl::StatusOr<wire::HostPort> ListeningAddress(const std::string& flag, const std::string& text);

// That of --listen, which may be beyond loopback only under TLS or --allow-plaintext.
absl::StatusOr<wire::HostPort> ApiAddress(const Settings& settings, bool has_tls);

}  // namespace oddswright::runtime
