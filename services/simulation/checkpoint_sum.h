#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "services/simulation/checkpoint.h"

namespace oddswright::services {

// Adds up checkpoints of one run. They are compared as this release resolves them, so a default
// that was not yet written in when one was stored makes no difference.
class CheckpointSum {
 public:
  explicit CheckpointSum(CallContext context) : context_(std::move(context)) {}

  // Takes a checkpoint, or a bundle of them. It refuses one of another run, and an overlap.
  absl::Status Add(std::string_view bytes);

  // Empty until the first has been added. The sum of several is part of the whole run, no shard.
  std::optional<Simulation>& sum() { return sum_; }
  const std::optional<Simulation>& sum() const { return sum_; }

 private:
  absl::Status AddStored(const StoredRun& stored);
  absl::Status CheckSameRun(v1::RunSimulationRequest stored) const;

  const CallContext context_;
  std::optional<Simulation> sum_;
};

}  // namespace oddswright::services
