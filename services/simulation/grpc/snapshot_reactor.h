#pragma once

#include <mutex>
#include <optional>

#include "oddswright/v1/simulation.pb.h"
#include "services/handler/handlers.h"
#include "services/runtime/reactors.h"
#include "services/simulation/host.h"

namespace oddswright::services {

// Serves RunSimulation. The run never waits for its client: while one snapshot is being written,
// only one of those that follow is kept.
class SnapshotReactor final
    : public runtime::Reactor<grpc::ServerWriteReactor<v1::RunSimulationResponse>> {
 public:
  SnapshotReactor(const runtime::Arrival& arrival, const SimulationHost& host,
                  const v1::RunSimulationRequest* request);

  void OnWriteDone(bool ok) override;

 private:
  void Offer(v1::RunSimulationResponse snapshot);
  void RunEnded(const absl::Status& status);

  // Starts the next write, or ends the call if the run has ended and all is written.
  void Advance(std::unique_lock<std::mutex> lock);

  std::mutex mutex_;  // Guards what follows.
  std::optional<v1::RunSimulationResponse> being_written_;
  std::optional<v1::RunSimulationResponse> waiting_;
  std::optional<absl::Status> outcome_;
  size_t held_bytes_ = 0;
  absl::Status broken_;  // Why nothing more can be written.
};

}  // namespace oddswright::services
