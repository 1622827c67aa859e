#include "services/runtime/trace.h"

#include <grpcpp/server_context.h>

#include <atomic>
#include <cstdint>
#include <random>

#include "fmt/core.h"
#include "services/wire/tracing.h"

namespace oddswright::runtime {
namespace {

std::string NewRequestId() {
  static const uint32_t of_this_process = std::random_device()();
  static std::atomic<uint64_t> calls = 0;
  return fmt::format("{:08x}-{}", of_this_process, ++calls);
}

}  // namespace

std::string_view HeaderOf(const grpc::CallbackServerContext& context, const char* key) {
  const auto header = context.client_metadata().find(key);
  if (header == context.client_metadata().end()) return "";
  return {header->second.data(), header->second.size()};
}

Trace Trace::Echoed(grpc::CallbackServerContext& context) {
  const std::string_view id = HeaderOf(context, wire::kRequestIdKey);
  Trace trace{.request_id = wire::IsRequestId(id) ? std::string(id) : NewRequestId()};
  context.AddInitialMetadata(wire::kRequestIdKey, trace.request_id);
  if (const std::string_view parent = HeaderOf(context, wire::kTraceparentKey);
      wire::IsTraceparent(parent)) {
    trace.traceparent = parent;
    context.AddInitialMetadata(wire::kTraceparentKey, trace.traceparent);
  }
  return trace;
}

}  // namespace oddswright::runtime
