#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "oddswright/remote.h"
#include "sdk/src/client/bearer_token.h"

namespace grpc {
class Channel;
}

namespace oddswright {

// The way to one target, and what each call on it carries.
struct Channel {
  std::shared_ptr<grpc::Channel> grpc;
  std::string target;
  std::shared_ptr<BearerToken> token;  // Null if there is none.
  int64_t max_request_bytes = 0;
};

bool UsesTls(const RemoteOptions& options);

// How soon a server that has stopped answering is given up.
enum class Keepalive { kUsual, kSpread };

absl::StatusOr<Channel> OpenChannel(const std::string& target, const RemoteOptions& options,
                                    Keepalive keepalive = Keepalive::kUsual);

}  // namespace oddswright
