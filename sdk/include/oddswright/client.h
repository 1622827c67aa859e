#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/call.h"
#include "oddswright/connection.h"
#include "oddswright/live_session.h"
#include "oddswright/messages_fwd.h"
#include "oddswright/retry.h"

namespace oddswright {

// Takes a simulation's snapshots, about ten a second, one at a time.
using ProgressCallback = std::function<void(const v1::RunSimulationResponse&)>;

// The three services, over any connection. Cheap to copy, and safe to use from any thread. The
// .proto files say what each request and response holds.
//
//   oddswright::Client client(oddswright::ConnectEmbedded());
//   auto odds = client.CalculateBingoOdds({});
//
// Bad input is INVALID_ARGUMENT; FieldAtFault names the field. UNAVAILABLE is retried.
class Client {
 public:
  explicit Client(std::shared_ptr<Connection> connection, RetryPolicy policy = {});

  absl::StatusOr<v1::CalculateBingoOddsResponse> CalculateBingoOdds(
      const v1::CalculateBingoOddsRequest& request, const CallOptions& options = {}) const;
  absl::StatusOr<v1::PriceBingoProgrammeResponse> PriceBingoProgramme(
      const v1::PriceBingoProgrammeRequest& request, const CallOptions& options = {}) const;
  absl::StatusOr<v1::CalculateBaccaratOddsResponse> CalculateBaccaratOdds(
      const v1::CalculateBaccaratOddsRequest& request, const CallOptions& options = {}) const;
  absl::StatusOr<v1::CalculatePairsOddsResponse> CalculatePairsOdds(
      const v1::CalculatePairsOddsRequest& request, const CallOptions& options = {}) const;
  absl::StatusOr<v1::CalculateTrayOddsResponse> CalculateTrayOdds(
      const v1::CalculateTrayOddsRequest& request, const CallOptions& options = {}) const;
  absl::StatusOr<v1::CalculateRemovalEffectsResponse> CalculateRemovalEffects(
      const v1::CalculateRemovalEffectsRequest& request, const CallOptions& options = {}) const;
  absl::StatusOr<v1::CalculateBaccaratRiskResponse> CalculateBaccaratRisk(
      const v1::CalculateBaccaratRiskRequest& request, const CallOptions& options = {}) const;
  absl::StatusOr<v1::DesignBaccaratBetResponse> DesignBaccaratBet(
      const v1::DesignBaccaratBetRequest& request, const CallOptions& options = {}) const;
  absl::StatusOr<v1::ListPresetsResponse> ListPresets(const v1::ListPresetsRequest& request,
                                                      const CallOptions& options = {}) const;
  absl::StatusOr<v1::AnalyzeRoadmapResponse> AnalyzeRoadmap(
      const v1::AnalyzeRoadmapRequest& request, const CallOptions& options = {}) const;

  // Runs a simulation to its end and returns its last snapshot. If a server is lost, the run goes
  // on from the latest checkpoint. If the call fails or is stopped, PartialResult has what was
  // done.
  //
  // A connection to several servers spreads the run over them, unless it is a shard. The
  // result is the same; progress then has counts, timing and checkpoints, but no headlines.
  absl::StatusOr<v1::RunSimulationResponse> RunSimulation(const v1::RunSimulationRequest& request,
                                                          const ProgressCallback& on_progress = {},
                                                          const CallOptions& options = {}) const;

  // The result of all the trials in these checkpoints of one run.
  absl::StatusOr<v1::RunSimulationResponse> MergeSimulations(
      const std::vector<std::string>& checkpoints, const CallOptions& options = {}) const;

  absl::StatusOr<v1::ReplayTrialResponse> ReplayTrial(const v1::ReplayTrialRequest& request,
                                                      const CallOptions& options = {}) const;

  // Retried only until the first chunk has been handed over.
  absl::Status GenerateBingoCards(const v1::GenerateBingoCardsRequest& request,
                                  const Consumer<v1::GenerateBingoCardsResponse>& responses,
                                  const CallOptions& options = {}) const;

  // These stream their input, and are retried only while they have taken under 16 MiB of it.
  absl::StatusOr<v1::AuditBingoCardsResponse> AuditBingoCards(
      const Producer<v1::AuditBingoCardsRequest>& requests, const CallOptions& options = {}) const;
  absl::StatusOr<v1::AuditHistoryResponse> AuditHistory(
      const Producer<v1::AuditHistoryRequest>& requests, const CallOptions& options = {}) const;
  absl::StatusOr<v1::EvaluateRoadSignalsResponse> EvaluateRoadSignals(
      const Producer<v1::EvaluateRoadSignalsRequest>& requests,
      const CallOptions& options = {}) const;

  // The stream opens with the first command. The options hold for the session's whole life.
  LiveSession<v1::WatchBingoRoomRequest, v1::WatchBingoRoomResponse> WatchBingoRoom(
      const CallOptions& options = {}) const;
  LiveSession<v1::WatchTableRequest, v1::WatchTableResponse> WatchTable(
      const CallOptions& options = {}) const;

 private:
  std::shared_ptr<Connection> connection_;
  RetryPolicy policy_;
};

// What a failed or stopped RunSimulation had done by its latest checkpoint, which resumes it. The
// game's result is missing if no server could be reached to work it out.
std::optional<v1::RunSimulationResponse> PartialResult(const absl::Status& status);

}  // namespace oddswright
