#include "services/roadmap/grpc/adapter.h"

#include <memory>

#include "oddswright/v1/roadmap_service.grpc.pb.h"
#include "services/roadmap/analyze.h"
#include "services/roadmap/history_audit.h"
#include "services/roadmap/live_table.h"
#include "services/roadmap/signals.h"
#include "services/runtime/reactors.h"

namespace oddswright::services {
namespace {

using Context = grpc::CallbackServerContext;

// The roads of a real shoe take some tens of microseconds.
runtime::CallKind KindOf(const v1::AnalyzeRoadmapRequest& request) {
  constexpr size_t kShoeHands = 128;
  const bool trivial = request.results().size() + request.hands().size() <= kShoeHands &&
                       !request.include_patterns() && !request.include_statistics();
  return trivial ? runtime::CallKind::kTrivial : runtime::CallKind::kUnary;
}

class Adapter final : public v1::RoadmapService::CallbackService {
 public:
  explicit Adapter(runtime::Runtime& runtime)
      : methods_(runtime, v1::RoadmapService::service_full_name()) {}

  grpc::ServerUnaryReactor* AnalyzeRoadmap(Context* context,
                                           const v1::AnalyzeRoadmapRequest* request,
                                           v1::AnalyzeRoadmapResponse* response) override {
    return new runtime::UnaryReactor(methods_.At(__func__, context), services::AnalyzeRoadmap,
                                     request, response, KindOf(*request));
  }

  grpc::ServerBidiReactor<v1::WatchTableRequest, v1::WatchTableResponse>* WatchTable(
      Context* context) override {
    return new runtime::LiveReactor(methods_.At(__func__, context), services::WatchTable);
  }

  grpc::ServerReadReactor<v1::AuditHistoryRequest>* AuditHistory(
      Context* context, v1::AuditHistoryResponse* response) override {
    return new runtime::UploadReactor(methods_.At(__func__, context), services::AuditHistory,
                                      response);
  }

  grpc::ServerReadReactor<v1::EvaluateRoadSignalsRequest>* EvaluateRoadSignals(
      Context* context, v1::EvaluateRoadSignalsResponse* response) override {
    return new runtime::UploadReactor(methods_.At(__func__, context), services::EvaluateRoadSignals,
                                      response);
  }

 private:
  const runtime::Methods methods_;
};

}  // namespace

runtime::HostedService HostRoadmapService(runtime::Runtime& runtime) {
  return {v1::RoadmapService::service_full_name(), std::make_shared<Adapter>(runtime)};
}

}  // namespace oddswright::services
