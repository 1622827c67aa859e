#include "web/gateway/access.h"

#include <arpa/inet.h>

#include <algorithm>
#include <optional>

#include "absl/strings/ascii.h"
#include "base/errors.h"
#include "base/text.h"
#include "services/wire/address.h"

namespace oddswright::web {
namespace {

bool IsPlainName(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](char c) {
    return absl::ascii_isalnum(c) || c == '.' || c == '-' || c == '_';
  });
}

// Nobody can point an address somewhere else.
bool IsIpAddress(const std::string& host) {
  in6_addr address{};
  if (host.starts_with('[') && host.ends_with(']')) {
    return inet_pton(AF_INET6, host.substr(1, host.size() - 2).c_str(), &address) == 1;
  }
  return inet_pton(AF_INET, host.c_str(), &address) == 1;
}

std::string WithoutPort(const std::string& authority) {
  const std::optional<wire::HostPort> address = wire::ParseHostPort(authority);
  return address ? address->host : authority;
}

// "example.com:8080" of "https://example.com:8080"; or "" if it is no web site's.
std::string AuthorityOf(const std::string& origin) {
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (origin.starts_with(scheme)) return origin.substr(scheme.size());
  }
  return "";
}

}  // namespace

absl::Status Access::Normalise() {
  for (std::string& host : hosts) {
    absl::AsciiStrToLower(&host);
    if (IsPlainName(host)) continue;
    return InvalidField("--allow-host", Quoted(host) + " is not a name alone, such as example.com");
  }
  for (std::string& origin : origins) {
    absl::AsciiStrToLower(&origin);
    if (origin.ends_with('/')) origin.pop_back();
    const std::string host = WithoutPort(AuthorityOf(origin));
    if (IsPlainName(host) || IsIpAddress(host)) continue;
    return InvalidField("--allow-origin",
                        Quoted(origin) + " is not an origin, such as https://example.com:8443");
  }
  return absl::OkStatus();
}

absl::Status Access::Check(const Request& request) const {
  const std::string authority = absl::AsciiStrToLower(request.Header("host"));
  const std::string host = WithoutPort(authority);
  if (host != "localhost" && !IsIpAddress(host) && std::ranges::count(hosts, host) == 0) {
    return absl::PermissionDeniedError(
        fmt::format("the host {} is not among the gateway's --allow-host", Quoted(host)));
  }
  // Behind a proxy that rewrites Host, only the browser knows that the origin is the same.
  const std::string origin = request.Header("origin");
  if (origin.empty() || AuthorityOf(origin) == authority ||
      request.Header("sec-fetch-site") == "same-origin" ||
      std::ranges::count(origins, origin) > 0) {
    return absl::OkStatus();
  }
  return absl::PermissionDeniedError(
      fmt::format("the origin {} is not among the gateway's --allow-origin", Quoted(origin)));
}

Fields Access::HeadersFor(const Request& request) const {
  if (origins.empty()) return {};
  Fields headers = {{"Vary", "Origin"}};
  const std::string origin = request.Header("origin");
  if (std::ranges::count(origins, origin) == 0) return headers;
  headers.insert(headers.end(), {{"Access-Control-Allow-Origin", origin},
                                 {"Access-Control-Expose-Headers", "x-request-id, traceparent"}});
  if (request.method != "OPTIONS") return headers;
  headers.insert(headers.end(), {{"Access-Control-Allow-Methods", "GET, POST"},
                                 {"Access-Control-Allow-Headers", "*, authorization"},
                                 {"Access-Control-Max-Age", "7200"}});
  return headers;
}

}  // namespace oddswright::web
