#pragma once

#include <memory>

#include "web/gateway/http/exchange.h"
#include "web/gateway/http/link.h"

namespace oddswright::web {

// Answers a request for a WebSocket, which takes the link over. For any thread.
std::shared_ptr<WebSocket> AcceptWebSocket(const std::shared_ptr<Link>& link,
                                           const Request& request, Fields response_headers);

}  // namespace oddswright::web
