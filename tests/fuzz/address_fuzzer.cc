#include "services/wire/address.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {

void Fuzz(const std::string& bytes) {
  const std::optional<wire::HostPort> address = wire::ParseHostPort(bytes);
  if (!address) return;
  Require(!address->host.empty() && address->port >= 0 && address->port <= 65'535, "it is whole");
  const std::optional<wire::HostPort> again = wire::ParseHostPort(address->ToString());
  Require(again && again->host == address->host && again->port == address->port, "it is read back");
  wire::IsLoopback(address->host);
}

}  // namespace oddswright::fuzz
