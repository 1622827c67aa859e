#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "oddswright/v1/simulation.pb.h"
#include "services/handler/handlers.h"
#include "services/simulation/checkpoint_sum.h"
#include "services/simulation/parts.h"
#include "services/simulation/snapshot.h"

namespace oddswright::services {
namespace {

// Errors name a checkpoint by its place in the stream, as "checkpoints[2]".
class Merger final : public Collector<v1::MergeSimulationsRequest, v1::MergeSimulationsResponse> {
 public:
  explicit Merger(const CallContext& context)
      : max_bytes_(context.limits.message_bytes), stop_(context.stop), checkpoints_(context) {}

  absl::Status Add(const v1::MergeSimulationsRequest& request) override {
    const std::string field = Element("checkpoints", merged_);
    RETURN_IF_ERROR(
        CheckLimit(field, pieces_.size() + request.checkpoint().size(), max_bytes_, "bytes"));
    pieces_ += request.checkpoint();
    if (request.continued()) return absl::OkStatus();
    ++merged_;
    return Within(field, checkpoints_.Add(std::exchange(pieces_, "")));
  }

  absl::StatusOr<v1::MergeSimulationsResponse> Finish() override {
    if (!pieces_.empty()) {
      return InvalidField(Element("checkpoints", merged_),
                          "the stream ended before its last piece");
    }
    std::optional<Simulation>& sum = checkpoints_.sum();
    if (!sum) return InvalidField("checkpoints", "there are none; send at least one");
    // A lone shard that was interrupted stays that shard. Anything else is part of the whole run.
    if (sum->progress.tally.trials() == sum->Trials().size()) sum->request.clear_shard();
    v1::MergeSimulationsResponse response;
    *response.mutable_simulation() = FullReport(*sum);
    RETURN_IF_ERROR(CheckNotStopped(stop_));  // The report may have given up on its exact odds.
    ListNextTrials(*sum, *response.mutable_simulation());
    return response;
  }

  size_t HeldBytes() const override {
    const std::optional<Simulation>& sum = checkpoints_.sum();
    if (!sum) return pieces_.size();
    return pieces_.size() + sum->request.ByteSizeLong() + sum->progress.tally.sums().size_bytes();
  }

 private:
  const int64_t max_bytes_;
  const std::stop_token stop_;
  std::string pieces_;
  size_t merged_ = 0;
  CheckpointSum checkpoints_;
};

}  // namespace

std::unique_ptr<Collector<v1::MergeSimulationsRequest, v1::MergeSimulationsResponse>>
MergeSimulations(const CallContext& context) {
  return std::make_unique<Merger>(context);
}

}  // namespace oddswright::services
