#include "oddswright/connection.h"

#include "oddswright/messages.h"

namespace oddswright {
namespace {

absl::Status NotOffered() {
  return absl::UnimplementedError("this connection does not offer that call");
}

}  // namespace

absl::StatusOr<v1::CalculateBingoOddsResponse> Connection::CalculateBingoOdds(
    const v1::CalculateBingoOddsRequest& /*request*/, const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<v1::CalculateBaccaratOddsResponse> Connection::CalculateBaccaratOdds(
    const v1::CalculateBaccaratOddsRequest& /*request*/, const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<v1::CalculatePairsOddsResponse> Connection::CalculatePairsOdds(
    const v1::CalculatePairsOddsRequest& /*request*/, const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<v1::CalculateRemovalEffectsResponse> Connection::CalculateRemovalEffects(
    const v1::CalculateRemovalEffectsRequest& /*request*/, const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<v1::ListPresetsResponse> Connection::ListPresets(
    const v1::ListPresetsRequest& /*request*/, const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<v1::AuditBingoCardsResponse> Connection::AuditBingoCards(
    const Producer<v1::AuditBingoCardsRequest>& /*requests*/, const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<std::unique_ptr<Dialogue<v1::WatchBingoRoomRequest, v1::WatchBingoRoomResponse>>>
Connection::WatchBingoRoom(const CallOptions& /*options*/) {
  return NotOffered();
}

absl::Status Connection::RunSimulation(const v1::RunSimulationRequest& /*request*/,
                                       const Consumer<v1::RunSimulationResponse>& /*responses*/,
                                       const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<v1::ReplayTrialResponse> Connection::ReplayTrial(
    const v1::ReplayTrialRequest& /*request*/, const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<v1::MergeSimulationsResponse> Connection::MergeSimulations(
    const Producer<v1::MergeSimulationsRequest>& /*requests*/, const CallOptions& /*options*/) {
  return NotOffered();
}

absl::Status Connection::GenerateBingoCards(
    const v1::GenerateBingoCardsRequest& /*request*/,
    const Consumer<v1::GenerateBingoCardsResponse>& /*responses*/, const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<v1::AnalyzeRoadmapResponse> Connection::AnalyzeRoadmap(
    const v1::AnalyzeRoadmapRequest& /*request*/, const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<std::unique_ptr<Dialogue<v1::WatchTableRequest, v1::WatchTableResponse>>>
Connection::WatchTable(const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<v1::AuditHistoryResponse> Connection::AuditHistory(
    const Producer<v1::AuditHistoryRequest>& /*requests*/, const CallOptions& /*options*/) {
  return NotOffered();
}

absl::StatusOr<v1::EvaluateRoadSignalsResponse> Connection::EvaluateRoadSignals(
    const Producer<v1::EvaluateRoadSignalsRequest>& /*requests*/, const CallOptions& /*options*/) {
  return NotOffered();
}

}  // namespace oddswright
