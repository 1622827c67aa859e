// The list of games that can be simulated. The rest of the service knows none of them.

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "absl/status/statusor.h"
#include "oddswright/v1/simulation.pb.h"
#include "services/handler/call.h"
#include "services/simulation/study.h"

namespace oddswright::services {

// A study, with its typed answers bound to their places in the responses.
struct PreparedGame {
  std::string_view name;
  std::shared_ptr<const Study> study;
  std::function<void(const Tally&, uint64_t seed, v1::RunSimulationResponse&)> report;
  std::function<void(uint64_t seed, uint64_t trial, v1::ReplayTrialResponse&)> replay;
};

// Validates the experiment and writes its defaults into it. Errors' paths start at "experiment".
absl::StatusOr<PreparedGame> PrepareGame(v1::Experiment& experiment, const CallContext& context);

}  // namespace oddswright::services
