// The sheet that a test laboratory is handed: a bet's rules in words, and its figures on several
// shoes side by side.

#pragma once

#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/v1/baccarat_odds.pb.h"
#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/ledger.h"

namespace oddswright::report {

// One for each bet of `odds`, which was asked for with sheets, descriptions and lab figures, on
// full decks. Those of `runs` that counted the lines of the same bet on the same decks stand beside
// its lines.
absl::StatusOr<std::vector<Ledger>> LabSheets(const v1::CalculateBaccaratOddsResponse& odds,
                                              std::span<const v1::RunSimulationResponse> runs = {});

}  // namespace oddswright::report
