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

Trace Trace::Of(std::string_view request_id, std::string_view traceparent) {
  return {.request_id = wire::IsRequestId(request_id) ? std::string(request_id) : NewRequestId(),
          .traceparent = std::string(wire::IsTraceparent(traceparent) ? traceparent : "")};
}

Trace Trace::Echoed(grpc::CallbackServerContext& context) {
  Trace trace =
      Of(HeaderOf(context, wire::kRequestIdKey), HeaderOf(context, wire::kTraceparentKey));
  context.AddInitialMetadata(wire::kRequestIdKey, trace.request_id);
  if (!trace.traceparent.empty()) {
    context.AddInitialMetadata(wire::kTraceparentKey, trace.traceparent);
  }
  return trace;
}

}  // namespace oddswright::runtime
