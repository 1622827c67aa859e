#include "oddswright/embedded.h"

#include <algorithm>

#include "core/random/vector_target.h"
#include "core/simulation/cores.h"
#include "sdk/src/embedded/call_shapes.h"
#include "services/probability/baccarat_odds.h"
#include "services/probability/bingo_audit.h"
#include "services/probability/bingo_odds.h"
#include "services/probability/bingo_room.h"
#include "services/probability/pairs_odds.h"
#include "services/probability/presets.h"
#include "services/roadmap/analyze.h"
#include "services/roadmap/history_audit.h"
#include "services/roadmap/live_table.h"
#include "services/roadmap/signals.h"
#include "services/simulation/bingo_cards.h"
#include "services/simulation/merge.h"
#include "services/simulation/replay.h"
#include "services/simulation/run.h"

namespace oddswright {
namespace {

class EmbeddedConnection final : public Connection {
 public:
  absl::StatusOr<v1::CalculateBingoOddsResponse> CalculateBingoOdds(
      const v1::CalculateBingoOddsRequest& request, const CallOptions& options) override {
    return direct::Unary(services::CalculateBingoOdds, request, options);
  }
  absl::StatusOr<v1::CalculateBaccaratOddsResponse> CalculateBaccaratOdds(
      const v1::CalculateBaccaratOddsRequest& request, const CallOptions& options) override {
    return direct::Unary(services::CalculateBaccaratOdds, request, options);
  }
  absl::StatusOr<v1::CalculatePairsOddsResponse> CalculatePairsOdds(
      const v1::CalculatePairsOddsRequest& request, const CallOptions& options) override {
    return direct::Unary(services::CalculatePairsOdds, request, options);
  }
  absl::StatusOr<v1::CalculateRemovalEffectsResponse> CalculateRemovalEffects(
      const v1::CalculateRemovalEffectsRequest& request, const CallOptions& options) override {
    return direct::Unary(services::CalculateRemovalEffects, request, options);
  }
  absl::StatusOr<v1::ListPresetsResponse> ListPresets(const v1::ListPresetsRequest& request,
                                                      const CallOptions& options) override {
    return direct::Unary(services::ListPresets, request, options);
  }
  absl::StatusOr<v1::AuditBingoCardsResponse> AuditBingoCards(
      const Producer<v1::AuditBingoCardsRequest>& requests, const CallOptions& options) override {
    return direct::Upload(services::AuditBingoCards, requests, options);
  }
  absl::StatusOr<std::unique_ptr<Dialogue<v1::WatchBingoRoomRequest, v1::WatchBingoRoomResponse>>>
  WatchBingoRoom(const CallOptions& options) override {
    return direct::Open(services::WatchBingoRoom, options);
  }

  absl::Status RunSimulation(const v1::RunSimulationRequest& request,
                             const Consumer<v1::RunSimulationResponse>& responses,
                             const CallOptions& options) override {
    return direct::Follow(
        [&](const services::CallContext& context, const auto& send) {
          return services::RunSimulation(request, context, host_, send);
        },
        request, responses, options);
  }
  absl::StatusOr<v1::ReplayTrialResponse> ReplayTrial(const v1::ReplayTrialRequest& request,
                                                      const CallOptions& options) override {
    return direct::Unary(services::ReplayTrial, request, options);
  }
  absl::StatusOr<v1::MergeSimulationsResponse> MergeSimulations(
      const Producer<v1::MergeSimulationsRequest>& requests, const CallOptions& options) override {
    return direct::Upload(services::MergeSimulations, requests, options);
  }
  absl::Status GenerateBingoCards(const v1::GenerateBingoCardsRequest& request,
                                  const Consumer<v1::GenerateBingoCardsResponse>& responses,
                                  const CallOptions& options) override {
    return direct::Download(services::GenerateBingoCards, request, responses, options);
  }

  absl::StatusOr<v1::AnalyzeRoadmapResponse> AnalyzeRoadmap(
      const v1::AnalyzeRoadmapRequest& request, const CallOptions& options) override {
    return direct::Unary(services::AnalyzeRoadmap, request, options);
  }
  absl::StatusOr<std::unique_ptr<Dialogue<v1::WatchTableRequest, v1::WatchTableResponse>>>
  WatchTable(const CallOptions& options) override {
    return direct::Open(services::WatchTable, options);
  }
  absl::StatusOr<v1::AuditHistoryResponse> AuditHistory(
      const Producer<v1::AuditHistoryRequest>& requests, const CallOptions& options) override {
    return direct::Upload(services::AuditHistory, requests, options);
  }
  absl::StatusOr<v1::EvaluateRoadSignalsResponse> EvaluateRoadSignals(
      const Producer<v1::EvaluateRoadSignalsRequest>& requests,
      const CallOptions& options) override {
    return direct::Upload(services::EvaluateRoadSignals, requests, options);
  }

 private:
  ThreadPool workers_{services::kMaxSimulationThreads};
  services::SimulationHost host_{
      .workers = workers_,
      .default_threads = std::min(AvailableCores(), services::kMaxSimulationThreads)};
};

}  // namespace

std::shared_ptr<Connection> ConnectEmbedded() { return std::make_shared<EmbeddedConnection>(); }

absl::Status PinVectorTarget(const std::string& name) { return UseVectorTarget(name); }

}  // namespace oddswright
