#include "services/simulation/merge.h"

#include <optional>
#include <string>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/simulation/checkpoint.h"
#include "services/simulation/snapshot.h"

namespace oddswright::services {
namespace {

// Each range is a shard or a run's pause, so honest merges stay far below this.
constexpr size_t kMaxRanges = 1'000'000;

class Merger final : public Collector<v1::MergeSimulationsRequest, v1::MergeSimulationsResponse> {
 public:
  explicit Merger(CallContext context) : context_(std::move(context)) {}

  absl::Status Add(const v1::MergeSimulationsRequest& request) override {
    const std::string field = Element("checkpoints", merged_);
    RETURN_IF_ERROR(CheckLimit(field, pieces_.size() + request.checkpoint().size(),
                               context_.limits.message_bytes, "bytes"));
    pieces_ += request.checkpoint();
    if (request.continued()) return absl::OkStatus();
    ++merged_;
    return Within(field, AddCheckpoint(std::exchange(pieces_, "")));
  }

  absl::StatusOr<v1::MergeSimulationsResponse> Finish() override {
    if (!pieces_.empty()) {
      return InvalidField(Element("checkpoints", merged_),
                          "the stream ended before its last piece");
    }
    if (!sum_) return InvalidField("checkpoints", "there are none; send at least one");
    // A lone shard that was interrupted stays that shard. Anything else is part of the whole run.
    if (sum_->progress.tally.trials() == sum_->Trials().size()) sum_->request.clear_shard();
    v1::MergeSimulationsResponse response;
    *response.mutable_simulation() = FullReport(*sum_);
    return response;
  }

  size_t HeldBytes() const override {
    if (!sum_) return pieces_.size();
    return pieces_.size() + sum_->request.ByteSizeLong() + sum_->progress.tally.sums().size_bytes();
  }

 private:
  absl::Status AddCheckpoint(const std::string& bytes) {
    ASSIGN_OR_RETURN(StoredRun stored, UnsealCheckpoint(bytes));
    if (!sum_) {
      ASSIGN_OR_RETURN(sum_, RestoreSimulation(stored, context_));
      return absl::OkStatus();
    }
    sum_->request.clear_shard();
    stored.mutable_request()->clear_shard();
    if (const std::string field = FirstDifference(stored.request(), sum_->request);
        !field.empty()) {
      return InvalidField("", fmt::format("it is of another run: they differ in their {}", field));
    }
    ASSIGN_OR_RETURN(const Progress part, StoredProgress(stored, *sum_));
    TrialSet& done = sum_->progress.done;
    RETURN_IF_ERROR(CheckLimit("", done.ranges().size() + part.done.ranges().size(), kMaxRanges,
                               "separate ranges of trials"));
    for (const TrialRange& range : part.done.ranges()) {
      if (const TrialRange twice = done.FirstOverlap(range); !twice.empty()) {
        return InvalidField("", fmt::format("it overlaps an earlier one: trials {} to {} would "
                                            "count twice",
                                            twice.begin, twice.end - 1));
      }
      done.Add(range);
    }
    sum_->progress.tally.Merge(part.tally);
    return absl::OkStatus();
  }

  const CallContext context_;
  std::string pieces_;
  size_t merged_ = 0;
  std::optional<Simulation> sum_;
};

}  // namespace

std::unique_ptr<Collector<v1::MergeSimulationsRequest, v1::MergeSimulationsResponse>>
MergeSimulations(const CallContext& context) {
  return std::make_unique<Merger>(context);
}

}  // namespace oddswright::services
