#pragma once

#include <functional>
#include <memory>
#include <string>
#include <thread>

#include "absl/status/statusor.h"
#include "services/wire/address.h"

namespace httplib {
class Server;
}

namespace oddswright::runtime {

// Serves /metrics until it is destroyed. The metrics library has a server of its own, but Debian
// builds that without IPv6.
class ScrapePort {
 public:
  explicit ScrapePort(std::function<std::string()> page);
  ~ScrapePort();

  // Returns the port. As for gRPC, [::] is every address of either family that the machine has.
  absl::StatusOr<int> Open(const wire::HostPort& address);

 private:
  int Bind(const std::string& host, int port);

  std::unique_ptr<httplib::Server> server_;
  std::thread acceptor_;
};

}  // namespace oddswright::runtime
