// Charts of how evenly given cards share the prize.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

using Standings = google::protobuf::RepeatedPtrField<v1::BingoStanding>;

// Best prize share first.
std::vector<const v1::BingoStanding*> Ranked(const Standings& standings);

// `figure` is a prize share, and the result a multiple of what as many cards would fairly get.
double OverFairShare(double figure, int cards, const v1::BingoResult& result);

// Of the result's cards, or of its owners: by name if they are few, and otherwise by rank.
Figure SharesFigure(const Standings& standings, const v1::BingoResult& result);

// A curve for each run, which must have its standings.
Figure ComparedSharesFigure(std::span<const std::string> names,
                            std::span<const v1::RunSimulationResponse> runs);

}  // namespace oddswright::report
