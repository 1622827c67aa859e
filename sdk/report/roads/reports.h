#pragma once

#include <initializer_list>
#include <string>

#include "oddswright/v1/history.pb.h"
#include "oddswright/v1/roadmap.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// For people, hands and shoes count from 1.
void PrintRoads(const v1::AnalyzeRoadmapResponse& board, Report& out);
void PrintHistoryAudit(const v1::AuditHistoryResponse& audit, Report& out);
void PrintSignals(const v1::EvaluateRoadSignalsResponse& signals, Report& out);
void PrintRunningReturns(const google::protobuf::RepeatedPtrField<v1::RunningReturn>& returns,
                         Report& out);

// "72 hands: 35 banker, 30 player, 7 ties".
std::string OutcomesText(const v1::OutcomeCounts& outcomes);

// "B", "P" or "T".
std::string WinnerLetter(v1::Winner winner);

// The name of the enum value `number`, from a list that starts at 1. A newer server may know more.
std::string NameIn(std::initializer_list<const char*> names, int number);

}  // namespace oddswright::report
