#include "sdk/src/client/target.h"

#include <netdb.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <string_view>
#include <vector>

#include "services/wire/address.h"

namespace oddswright {
namespace {

// The host of each address in the target; "" for one that cannot be read.
std::vector<std::string> HostsOf(std::string_view target) {
  for (const std::string_view scheme : {"ipv4:", "ipv6:", "dns:///", "dns:"}) {
    if (target.starts_with(scheme)) target.remove_prefix(scheme.size());
  }
  std::vector<std::string> hosts;
  std::istringstream list{std::string(target)};
  for (std::string address; std::getline(list, address, ',');) {
    hosts.push_back(wire::ParseHostPort(address).value_or(wire::HostPort()).host);
  }
  return hosts;
}

int CountAddresses(const std::string& host) {
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(host.c_str(), nullptr, &hints, &found) != 0) return 1;
  std::map<int, int> by_family;
  int most = 1;
  for (const addrinfo* address = found; address != nullptr; address = address->ai_next) {
    most = std::max(most, ++by_family[address->ai_family]);
  }
  freeaddrinfo(found);
  return most;
}

}  // namespace

bool IsLocalTarget(const std::string& target) {
  const std::vector<std::string> hosts = HostsOf(target);
  return target.starts_with("unix:") || std::all_of(hosts.begin(), hosts.end(), wire::IsLoopback);
}

int CountServers(const std::string& target) {
  const std::vector<std::string> hosts = HostsOf(target);
  if (hosts.size() > 1) return static_cast<int>(hosts.size());
  return IsLocalTarget(target) || hosts[0].empty() ? 1 : CountAddresses(hosts[0]);
}

}  // namespace oddswright
