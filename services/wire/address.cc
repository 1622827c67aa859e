#include "services/wire/address.h"

#include <arpa/inet.h>

#include <charconv>
#include <cstdint>

namespace oddswright::wire {

std::optional<HostPort> ParseHostPort(std::string_view address) {
  const size_t colon = address.rfind(':');
  if (colon == std::string_view::npos || colon == 0) return std::nullopt;
  const std::string_view host = address.substr(0, colon);
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  if (!bracketed && host.find_first_of(":[],/") != std::string_view::npos) return std::nullopt;
  uint16_t port = 0;
  const char* end = address.data() + address.size();
  const std::from_chars_result read = std::from_chars(address.data() + colon + 1, end, port);
  if (read.ec != std::errc() || read.ptr != end) return std::nullopt;
  return HostPort{std::string(host), port};
}

bool IsLoopback(const std::string& host) {
  in_addr address{};
  if (inet_pton(AF_INET, host.c_str(), &address) == 1) return ntohl(address.s_addr) >> 24 == 127;
  return host == "localhost" || host == "[::1]";
}

}  // namespace oddswright::wire
