#include "oddswright/remote.h"

#include <utility>

#include "base/status_macros.h"
#include "oddswright/v1/probability_service.grpc.pb.h"
#include "oddswright/v1/roadmap_service.grpc.pb.h"
#include "oddswright/v1/simulation_service.grpc.pb.h"
#include "sdk/src/client/channel.h"
#include "sdk/src/client/remote_service.h"
#include "sdk/src/client/target.h"

namespace oddswright {
namespace {

class RemoteConnection final : public Connection {
 public:
  RemoteConnection(const Channel& probability, const Channel& simulation, const Channel& roadmap)
      : probability_(probability),
        simulation_(simulation),
        roadmap_(roadmap),
        simulation_target_(simulation.target) {}

  absl::StatusOr<v1::CalculateBingoOddsResponse> CalculateBingoOdds(
      const v1::CalculateBingoOddsRequest& request, const CallOptions& options) override {
    return probability_.Unary(&v1::ProbabilityService::Stub::CalculateBingoOdds, request, options);
  }
  absl::StatusOr<v1::CalculateBaccaratOddsResponse> CalculateBaccaratOdds(
      const v1::CalculateBaccaratOddsRequest& request, const CallOptions& options) override {
    return probability_.Unary(&v1::ProbabilityService::Stub::CalculateBaccaratOdds, request,
                              options);
  }
  absl::StatusOr<v1::CalculatePairsOddsResponse> CalculatePairsOdds(
      const v1::CalculatePairsOddsRequest& request, const CallOptions& options) override {
    return probability_.Unary(&v1::ProbabilityService::Stub::CalculatePairsOdds, request, options);
  }
  absl::StatusOr<v1::CalculateRemovalEffectsResponse> CalculateRemovalEffects(
      const v1::CalculateRemovalEffectsRequest& request, const CallOptions& options) override {
    return probability_.Unary(&v1::ProbabilityService::Stub::CalculateRemovalEffects, request,
                              options);
  }
  absl::StatusOr<v1::ListPresetsResponse> ListPresets(const v1::ListPresetsRequest& request,
                                                      const CallOptions& options) override {
    return probability_.Unary(&v1::ProbabilityService::Stub::ListPresets, request, options);
  }
  absl::StatusOr<v1::AuditBingoCardsResponse> AuditBingoCards(
      const Producer<v1::AuditBingoCardsRequest>& requests, const CallOptions& options) override {
    return probability_.Upload(&v1::ProbabilityService::Stub::AuditBingoCards, requests, options);
  }
  absl::StatusOr<std::unique_ptr<Dialogue<v1::WatchBingoRoomRequest, v1::WatchBingoRoomResponse>>>
  WatchBingoRoom(const CallOptions& options) override {
    return probability_.Open(&v1::ProbabilityService::Stub::WatchBingoRoom, options);
  }

  absl::Status RunSimulation(const v1::RunSimulationRequest& request,
                             const Consumer<v1::RunSimulationResponse>& responses,
                             const CallOptions& options) override {
    return simulation_.Download(&v1::SimulationService::Stub::RunSimulation, request, responses,
                                options);
  }
  absl::StatusOr<v1::ReplayTrialResponse> ReplayTrial(const v1::ReplayTrialRequest& request,
                                                      const CallOptions& options) override {
    return simulation_.Unary(&v1::SimulationService::Stub::ReplayTrial, request, options);
  }
  absl::StatusOr<v1::MergeSimulationsResponse> MergeSimulations(
      const Producer<v1::MergeSimulationsRequest>& requests, const CallOptions& options) override {
    return simulation_.Upload(&v1::SimulationService::Stub::MergeSimulations, requests, options);
  }
  absl::Status GenerateBingoCards(const v1::GenerateBingoCardsRequest& request,
                                  const Consumer<v1::GenerateBingoCardsResponse>& responses,
                                  const CallOptions& options) override {
    return simulation_.Download(&v1::SimulationService::Stub::GenerateBingoCards, request,
                                responses, options);
  }

  absl::StatusOr<v1::AnalyzeRoadmapResponse> AnalyzeRoadmap(
      const v1::AnalyzeRoadmapRequest& request, const CallOptions& options) override {
    return roadmap_.Unary(&v1::RoadmapService::Stub::AnalyzeRoadmap, request, options);
  }
  absl::StatusOr<std::unique_ptr<Dialogue<v1::WatchTableRequest, v1::WatchTableResponse>>>
  WatchTable(const CallOptions& options) override {
    return roadmap_.Open(&v1::RoadmapService::Stub::WatchTable, options);
  }
  absl::StatusOr<v1::AuditHistoryResponse> AuditHistory(
      const Producer<v1::AuditHistoryRequest>& requests, const CallOptions& options) override {
    return roadmap_.Upload(&v1::RoadmapService::Stub::AuditHistory, requests, options);
  }
  absl::StatusOr<v1::EvaluateRoadSignalsResponse> EvaluateRoadSignals(
      const Producer<v1::EvaluateRoadSignalsRequest>& requests,
      const CallOptions& options) override {
    return roadmap_.Upload(&v1::RoadmapService::Stub::EvaluateRoadSignals, requests, options);
  }

  int SimulationServers() override { return CountServers(simulation_target_); }

 private:
  RemoteService<v1::ProbabilityService> probability_;
  RemoteService<v1::SimulationService> simulation_;
  RemoteService<v1::RoadmapService> roadmap_;
  std::string simulation_target_;
};

}  // namespace

absl::StatusOr<std::shared_ptr<Connection>> ConnectRemote(const RemoteOptions& options) {
  const auto open = [&](const std::string& own_target) {
    return OpenChannel(own_target.empty() ? options.target : own_target, options);
  };
  ASSIGN_OR_RETURN(const Channel probability, open(options.probability_target));
  ASSIGN_OR_RETURN(const Channel simulation, open(options.simulation_target));
  ASSIGN_OR_RETURN(const Channel roadmap, open(options.roadmap_target));
  return std::make_shared<RemoteConnection>(probability, simulation, roadmap);
}

}  // namespace oddswright
