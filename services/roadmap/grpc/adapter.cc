#include "services/roadmap/grpc/adapter.h"

#include <memory>

#include "oddswright/v1/roadmap_service.grpc.pb.h"
#include "services/roadmap/analyze.h"
#include "services/roadmap/history_audit.h"
#include "services/roadmap/live_table.h"
#include "services/roadmap/signals.h"
#include "services/runtime/reactors.h"
#include "services/runtime/with_methods.h"

namespace oddswright::services {
namespace {

using Context = grpc::CallbackServerContext;
using Api = v1::RoadmapService;
using AdapterBase = runtime::WithMethods<
    Api::Service, Api::WithCallbackMethod_AnalyzeRoadmap, Api::WithRawCallbackMethod_WatchTable,
    Api::WithRawCallbackMethod_AuditHistory, Api::WithRawCallbackMethod_EvaluateRoadSignals>::Type;

// The roads of a real shoe take some tens of microseconds.
runtime::CallKind KindOf(const v1::AnalyzeRoadmapRequest& request) {
  constexpr size_t kShoeHands = 128;
  const bool trivial = request.results().size() + request.hands().size() <= kShoeHands &&
                       !request.include_patterns() && !request.include_statistics();
  return trivial ? runtime::CallKind::kTrivial : runtime::CallKind::kUnary;
}

class Adapter final : public AdapterBase {
 public:
  explicit Adapter(runtime::Runtime& runtime) : methods_(runtime, Api::service_full_name()) {}

  grpc::ServerUnaryReactor* AnalyzeRoadmap(Context* context,
                                           const v1::AnalyzeRoadmapRequest* request,
                                           v1::AnalyzeRoadmapResponse* response) override {
    return new runtime::UnaryReactor(methods_.At(__func__, context), services::AnalyzeRoadmap,
                                     request, response, KindOf(*request));
  }

  runtime::RawDialogue* WatchTable(Context* context) override {
    return new runtime::LiveReactor(methods_.At(__func__, context), services::WatchTable);
  }

  runtime::RawUpload* AuditHistory(Context* context, grpc::ByteBuffer* response) override {
    return new runtime::UploadReactor(methods_.At(__func__, context), services::AuditHistory,
                                      response);
  }

  runtime::RawUpload* EvaluateRoadSignals(Context* context, grpc::ByteBuffer* response) override {
    return new runtime::UploadReactor(methods_.At(__func__, context), services::EvaluateRoadSignals,
                                      response);
  }

 private:
  const runtime::Methods methods_;
};

}  // namespace

runtime::HostedService HostRoadmapService(runtime::Runtime& runtime) {
  return {Api::service_full_name(), std::make_shared<Adapter>(runtime)};
}

}  // namespace oddswright::services
