#pragma once

#include <memory>
#include <stop_token>

#include "core/simulation/thread_pool.h"
#include "web/gateway/rpc/call.h"

namespace grpc {
class Channel;
}

namespace oddswright::web {

// Carries a call between its client and a server, a message at a time in each direction, so that
// either can slow the other. Large messages are converted on `converters`. Once `closing` fires,
// the call ends with UNAVAILABLE.
void StartRelay(const Call& call, std::shared_ptr<ClientEnd> client,
                const std::shared_ptr<grpc::Channel>& channel, ThreadPool& converters,
                const std::stop_token& closing);

}  // namespace oddswright::web
