// The names of the requests and responses. The SDK's headers need no more, so a file compiles only
// the generated headers that it includes itself; oddswright/oddswright.h brings them all.

#pragma once

namespace oddswright::v1 {

class AnalyzeRoadmapRequest;
class AnalyzeRoadmapResponse;
class AuditBingoCardsRequest;
class AuditBingoCardsResponse;
class AuditHistoryRequest;
class AuditHistoryResponse;
class CalculateBaccaratOddsRequest;
class CalculateBaccaratOddsResponse;
class CalculateBaccaratRiskRequest;
class CalculateBaccaratRiskResponse;
class CalculateBingoOddsRequest;
class CalculateBingoOddsResponse;
class CalculatePairsOddsRequest;
class CalculatePairsOddsResponse;
class CalculateRemovalEffectsRequest;
class CalculateRemovalEffectsResponse;
class CalculateTrayOddsRequest;
class CalculateTrayOddsResponse;
class DesignBaccaratBetRequest;
class DesignBaccaratBetResponse;
class EvaluateRoadSignalsRequest;
class EvaluateRoadSignalsResponse;
class GenerateBingoCardsRequest;
class GenerateBingoCardsResponse;
class ListPresetsRequest;
class ListPresetsResponse;
class MergeSimulationsRequest;
class MergeSimulationsResponse;
class PriceBingoProgrammeRequest;
class PriceBingoProgrammeResponse;
class ReplayTrialRequest;
class ReplayTrialResponse;
class RunSimulationRequest;
class RunSimulationResponse;
class WatchBingoRoomRequest;
class WatchBingoRoomResponse;
class WatchTableRequest;
class WatchTableResponse;

}  // namespace oddswright::v1
