#pragma once

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "web/gateway/http/message.h"

namespace oddswright::web {

// The body is a file, and the query has the flags of `oddswright read <kind>`. The answer is
// {"messages": [...], "summary": "...", "notes": [...]}.
absl::StatusOr<Response> ReadFile(const std::string& kind, const Request& request,
                                  int64_t max_bytes);

}  // namespace oddswright::web
