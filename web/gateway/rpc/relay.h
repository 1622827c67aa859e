#pragma once

#include <memory>
#include <stop_token>

#include "core/simulation/thread_pool.h"
#include "web/gateway/rpc/call.h"

namespace grpc {
class Channel;
}

namespace oddswright::web {

// The threads on which messages are converted, unless they are small.
struct Converters {
  ThreadPool shared;
  // JSON may take 30 times its size while it is parsed, so the largest requests go one by one.
  ThreadPool single{1};
};

// Carries a call between its client and a server, a message at a time in each direction, so that
// either can slow the other. Once `closing` fires, the call ends with UNAVAILABLE.
void StartRelay(const Call& call, std::shared_ptr<ClientEnd> client,
                const std::shared_ptr<grpc::Channel>& channel, Converters& converters,
                const std::stop_token& closing);

}  // namespace oddswright::web
