// Which sites may use the gateway. A browser lets any page send a request to loopback, and lets it
// read the answer too if the page's own name has been pointed there.

#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "web/gateway/http/message.h"

namespace oddswright::web {

struct Access {
  std::vector<std::string> hosts;    // Names, without ports.
  std::vector<std::string> origins;  // "https://example.com".

  // Refuses an entry that no request could match, and puts the rest in lower case.
  absl::Status Normalise();

  // PERMISSION_DENIED unless the Host is localhost, an IP address or allowed, and any Origin is the
  // gateway's own or allowed.
  absl::Status Check(const Request& request) const;

  // What lets an allowed origin read the answer.
  Fields HeadersFor(const Request& request) const;
};

}  // namespace oddswright::web
