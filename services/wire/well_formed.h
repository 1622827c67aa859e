#pragma once

#include <cstdint>

#include "absl/status/status.h"

namespace google::protobuf {
class Message;
}

namespace oddswright::wire {

// Refuses a request that is larger than `max_bytes`, or that holds, at any depth, a field or an
// enum value that this version does not know, or text that is not UTF-8. Ignoring a rule would give
// the odds of another game.
absl::Status CheckWellFormed(const google::protobuf::Message& request, int64_t max_bytes);

}  // namespace oddswright::wire
