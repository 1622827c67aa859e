#include "oddswright/client.h"

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "oddswright/messages.h"
#include "sdk/src/client/checkpoint_bundle.h"
#include "sdk/src/client/retry_upload.h"

namespace oddswright {
namespace {

constexpr size_t kPieceBytes = 1'000'000;

}  // namespace

std::string FieldAtFault(const absl::Status& status) { return FieldOf(status); }

Client::Client(std::shared_ptr<Connection> connection, RetryPolicy policy)
    : connection_(std::move(connection)), policy_(policy) {}

absl::StatusOr<v1::CalculateBingoOddsResponse> Client::CalculateBingoOdds(
    const v1::CalculateBingoOddsRequest& request, const CallOptions& options) const {
  return Retry(policy_, options, [&] { return connection_->CalculateBingoOdds(request, options); });
}

absl::StatusOr<v1::CalculateBaccaratOddsResponse> Client::CalculateBaccaratOdds(
    const v1::CalculateBaccaratOddsRequest& request, const CallOptions& options) const {
  return Retry(policy_, options,
               [&] { return connection_->CalculateBaccaratOdds(request, options); });
}

absl::StatusOr<v1::CalculatePairsOddsResponse> Client::CalculatePairsOdds(
    const v1::CalculatePairsOddsRequest& request, const CallOptions& options) const {
  return Retry(policy_, options, [&] { return connection_->CalculatePairsOdds(request, options); });
}

absl::StatusOr<v1::CalculateRemovalEffectsResponse> Client::CalculateRemovalEffects(
    const v1::CalculateRemovalEffectsRequest& request, const CallOptions& options) const {
  return Retry(policy_, options,
               [&] { return connection_->CalculateRemovalEffects(request, options); });
}

absl::StatusOr<v1::ListPresetsResponse> Client::ListPresets(const v1::ListPresetsRequest& request,
                                                            const CallOptions& options) const {
  return Retry(policy_, options, [&] { return connection_->ListPresets(request, options); });
}

absl::StatusOr<v1::AuditBingoCardsResponse> Client::AuditBingoCards(
    const Producer<v1::AuditBingoCardsRequest>& requests, const CallOptions& options) const {
  return RetryUpload(*connection_, &Connection::AuditBingoCards, requests, policy_, options);
}

LiveSession<v1::WatchBingoRoomRequest, v1::WatchBingoRoomResponse> Client::WatchBingoRoom(
    const CallOptions& options) const {
  return {[connection = connection_, options] { return connection->WatchBingoRoom(options); },
          policy_, options};
}

absl::StatusOr<v1::ReplayTrialResponse> Client::ReplayTrial(const v1::ReplayTrialRequest& request,
                                                            const CallOptions& options) const {
  return Retry(policy_, options, [&] { return connection_->ReplayTrial(request, options); });
}

absl::StatusOr<v1::AnalyzeRoadmapResponse> Client::AnalyzeRoadmap(
    const v1::AnalyzeRoadmapRequest& request, const CallOptions& options) const {
  return Retry(policy_, options, [&] { return connection_->AnalyzeRoadmap(request, options); });
}

LiveSession<v1::WatchTableRequest, v1::WatchTableResponse> Client::WatchTable(
    const CallOptions& options) const {
  return {[connection = connection_, options] { return connection->WatchTable(options); }, policy_,
          options};
}

absl::StatusOr<v1::AuditHistoryResponse> Client::AuditHistory(
    const Producer<v1::AuditHistoryRequest>& requests, const CallOptions& options) const {
  return RetryUpload(*connection_, &Connection::AuditHistory, requests, policy_, options);
}

absl::StatusOr<v1::EvaluateRoadSignalsResponse> Client::EvaluateRoadSignals(
    const Producer<v1::EvaluateRoadSignalsRequest>& requests, const CallOptions& options) const {
  return RetryUpload(*connection_, &Connection::EvaluateRoadSignals, requests, policy_, options);
}

absl::Status Client::GenerateBingoCards(const v1::GenerateBingoCardsRequest& request,
                                        const Consumer<v1::GenerateBingoCardsResponse>& chunks,
                                        const CallOptions& options) const {
  bool delivered = false;
  const auto deliver = [&](v1::GenerateBingoCardsResponse chunk) {
    delivered = true;
    return chunks(std::move(chunk));
  };
  for (Backoff backoff(policy_, options);;) {
    absl::Status status = connection_->GenerateBingoCards(request, deliver, options);
    if (delivered || !backoff.WaitToRetry(status)) return status;
  }
}

absl::StatusOr<v1::RunSimulationResponse> Client::MergeSimulations(
    const std::vector<std::string>& checkpoints, const CallOptions& options) const {
  std::vector<std::string_view> unbundled;
  for (const std::string& given : checkpoints) {
    for (const std::string_view checkpoint : CheckpointsIn(given)) unbundled.push_back(checkpoint);
  }
  absl::StatusOr<v1::MergeSimulationsResponse> merged = Retry(policy_, options, [&] {
    auto checkpoint = unbundled.begin();
    size_t sent = 0;
    const auto pieces = [&]() -> std::optional<v1::MergeSimulationsRequest> {
      if (checkpoint == unbundled.end()) return std::nullopt;
      v1::MergeSimulationsRequest piece;
      piece.set_checkpoint(std::string(checkpoint->substr(sent, kPieceBytes)));
      sent += kPieceBytes;
      piece.set_continued(sent < checkpoint->size());
      if (!piece.continued()) {
        ++checkpoint;
        sent = 0;
      }
      return piece;
    };
    return connection_->MergeSimulations(pieces, options);
  });
  if (!merged.ok()) return merged.status();
  return std::move(*merged->mutable_simulation());
}

}  // namespace oddswright
