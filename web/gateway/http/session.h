#pragma once

#include <memory>

#include "web/gateway/http/link.h"

namespace oddswright::web {

// Reads a link's requests one after another, and hands each to the server's `answer`.
void ServeRequests(std::shared_ptr<Link> link);

}  // namespace oddswright::web
