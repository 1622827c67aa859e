#pragma once

#include <string>

#include "oddswright/v1/simulation.pb.h"
#include "tests/support/protos.h"

namespace oddswright::test {

// A simulation of pairs with seed 1, and the given fields in text format.
inline v1::RunSimulationRequest PairsRun(const std::string& fields) {
  auto request = Proto<v1::RunSimulationRequest>("experiment { pairs {} } seed: 1");
  request.MergeFrom(Proto<v1::RunSimulationRequest>(fields));
  return request;
}

// It would take days.
inline v1::RunSimulationRequest EndlessRun() { return PairsRun("trials: 10000000000000"); }

// All of a result that must be the same wherever and however it was run.
inline v1::RunSimulationResponse Untimed(v1::RunSimulationResponse response) {
  response.clear_timing();
  return response;
}

}  // namespace oddswright::test
