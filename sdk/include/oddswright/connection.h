#pragma once

#include <memory>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "oddswright/call.h"
#include "oddswright/messages_fwd.h"

namespace oddswright {

// One attempt at each RPC, safe to use from any thread. Programs call a Client, which adds retries
// and resuming, and get a Connection from ConnectRemote or ConnectEmbedded.
//
// To mock the services, derive from this and override what the test needs. The rest answers
// UNIMPLEMENTED, so a mock keeps compiling when a release adds an RPC.
class Connection {
 public:
  virtual ~Connection() = default;

  // ProbabilityService
  virtual absl::StatusOr<v1::CalculateBingoOddsResponse> CalculateBingoOdds(
      const v1::CalculateBingoOddsRequest& request, const CallOptions& options);
  virtual absl::StatusOr<v1::PriceBingoProgrammeResponse> PriceBingoProgramme(
      const v1::PriceBingoProgrammeRequest& request, const CallOptions& options);
  virtual absl::StatusOr<v1::CalculateBaccaratOddsResponse> CalculateBaccaratOdds(
      const v1::CalculateBaccaratOddsRequest& request, const CallOptions& options);
  virtual absl::StatusOr<v1::CalculatePairsOddsResponse> CalculatePairsOdds(
      const v1::CalculatePairsOddsRequest& request, const CallOptions& options);
  virtual absl::StatusOr<v1::CalculateTrayOddsResponse> CalculateTrayOdds(
      const v1::CalculateTrayOddsRequest& request, const CallOptions& options);
  virtual absl::StatusOr<v1::CalculateRemovalEffectsResponse> CalculateRemovalEffects(
      const v1::CalculateRemovalEffectsRequest& request, const CallOptions& options);
  virtual absl::StatusOr<v1::CalculateBaccaratRiskResponse> CalculateBaccaratRisk(
      const v1::CalculateBaccaratRiskRequest& request, const CallOptions& options);
  virtual absl::StatusOr<v1::DesignBaccaratBetResponse> DesignBaccaratBet(
      const v1::DesignBaccaratBetRequest& request, const CallOptions& options);
  virtual absl::StatusOr<v1::ListPresetsResponse> ListPresets(const v1::ListPresetsRequest& request,
                                                              const CallOptions& options);
  virtual absl::StatusOr<v1::AuditBingoCardsResponse> AuditBingoCards(
      const Producer<v1::AuditBingoCardsRequest>& requests, const CallOptions& options);
  virtual absl::StatusOr<
      std::unique_ptr<Dialogue<v1::WatchBingoRoomRequest, v1::WatchBingoRoomResponse>>>
  WatchBingoRoom(const CallOptions& options);

  // SimulationService
  virtual absl::Status RunSimulation(const v1::RunSimulationRequest& request,
                                     const Consumer<v1::RunSimulationResponse>& responses,
                                     const CallOptions& options);
  virtual absl::StatusOr<v1::ReplayTrialResponse> ReplayTrial(const v1::ReplayTrialRequest& request,
                                                              const CallOptions& options);
  virtual absl::StatusOr<v1::MergeSimulationsResponse> MergeSimulations(
      const Producer<v1::MergeSimulationsRequest>& requests, const CallOptions& options);
  virtual absl::Status GenerateBingoCards(const v1::GenerateBingoCardsRequest& request,
                                          const Consumer<v1::GenerateBingoCardsResponse>& responses,
                                          const CallOptions& options);

  // RoadmapService
  virtual absl::StatusOr<v1::AnalyzeRoadmapResponse> AnalyzeRoadmap(
      const v1::AnalyzeRoadmapRequest& request, const CallOptions& options);
  virtual absl::StatusOr<std::unique_ptr<Dialogue<v1::WatchTableRequest, v1::WatchTableResponse>>>
  WatchTable(const CallOptions& options);
  virtual absl::StatusOr<v1::AuditHistoryResponse> AuditHistory(
      const Producer<v1::AuditHistoryRequest>& requests, const CallOptions& options);
  virtual absl::StatusOr<v1::EvaluateRoadSignalsResponse> EvaluateRoadSignals(
      const Producer<v1::EvaluateRoadSignalsRequest>& requests, const CallOptions& options);

  // How many simulation servers are behind this connection, for a Client to spread a run over.
  virtual int SimulationServers() { return 1; }
};

}  // namespace oddswright
