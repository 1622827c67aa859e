#include "services/simulation/simulation.h"

#include <google/protobuf/util/message_differencer.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "core/simulation/turn.h"
#include "fmt/format.h"
#include "services/handler/seed.h"

namespace oddswright::services {
namespace {

constexpr int kMaxShards = 1'000'000;

absl::Status CheckShard(const v1::RunSimulationRequest& request) {
  if (!request.has_shard()) return absl::OkStatus();
  const v1::Shard& shard = request.shard();
  RETURN_IF_ERROR(CheckRange("shard.count", shard.count(), 1, kMaxShards));
  RETURN_IF_ERROR(CheckRange("shard.index", shard.index(), 0, shard.count() - 1));
  if (!request.has_seed()) {
    return InvalidField("seed", "a shard needs a seed, the same for every shard of the run");
  }
  if (request.has_precision()) {
    return InvalidField("precision",
                        "a shard cannot tell when the whole run is precise enough; "
                        "give a number of trials instead");
  }
  return absl::OkStatus();
}

absl::Status ResolvePrecision(v1::Precision& precision, const std::vector<Headline>& headlines) {
  if (precision.half_width() == 0 && !precision.headline().empty()) {
    return InvalidField("precision.half_width", "a headline is named, but no precision for it");
  }
  if (!(precision.half_width() > 0) || std::isinf(precision.half_width())) {
    return InvalidField(
        "precision.half_width",
        fmt::format("{} is out of range; it must be above 0", precision.half_width()));
  }
  if (precision.headline().empty()) precision.set_headline(headlines.front().name);
  std::vector<std::string> names;
  for (const Headline& headline : headlines) {
    if (headline.name == precision.headline()) return absl::OkStatus();
    names.push_back(Printable(headline.name));
  }
  return InvalidField("precision.headline",
                      fmt::format("{} is not an estimate of this run; it has {}",
                                  Quoted(precision.headline()), fmt::join(names, ", ")));
}

absl::Status ResolveTrials(v1::RunSimulationRequest& request, const Study& study,
                           const Limits& limits) {
  const uint64_t countable = study.experiment().layout().MaxTrials();
  if (!request.has_trials() && request.has_precision()) {
    request.set_trials(std::min<uint64_t>(Limits().trials, countable));
  } else if (!request.has_trials()) {
    request.set_trials(study.DefaultTrials());
  }
  const uint64_t allowed = request.has_precision() ? countable : limits.trials;
  return CheckRange("trials", request.trials(), 1, std::min(countable, allowed));
}

}  // namespace

TrialRange Simulation::AllTrials() const {
  const TrialRange whole{0, request.trials()};
  if (!request.has_shard()) return whole;
  return ShardOf(whole, request.shard().index(), request.shard().count());
}

TrialRange Simulation::Trials() const {
  const TrialRange all = AllTrials();
  return {all.begin, std::min(all.end, std::max(trial_limit, progress.done.end()))};
}

std::vector<TrialRange> Simulation::NextTrials() const {
  const TrialRange all = Trials();
  if (!request.has_precision()) return progress.done.GapsIn(all);
  const auto stage_from = [&](uint64_t trial) {
    return progress.done.GapsIn({0, std::min(NextPrecisionCheck(trial), all.end)});
  };
  std::vector<TrialRange> next = stage_from(progress.done.end());
  if (!next.empty() || IsPreciseEnough(progress.tally)) return next;
  return stage_from(progress.done.end() + 1);
}

Headline Simulation::Target(const Tally& tally) const {
  const std::vector<Headline> headlines = game.study->Headlines(tally);
  for (const Headline& headline : headlines) {
    if (headline.name == request.precision().headline()) return headline;
  }
  return headlines.front();
}

bool Simulation::IsPreciseEnough(const Tally& tally) const {
  return request.has_precision() &&
         Target(tally).estimate.HalfWidth() <= request.precision().half_width();
}

absl::StatusOr<Simulation> NewSimulation(v1::RunSimulationRequest request,
                                         const CallContext& context) {
  if (request.has_trials()) {
    RETURN_IF_ERROR(CheckRange("trials", request.trials(), 1, context.limits.trials));
  }
  return StoredSimulation(std::move(request), context);
}

absl::StatusOr<Simulation> StoredSimulation(v1::RunSimulationRequest request,
                                            const CallContext& context) {
  request.clear_threads();
  request.clear_checkpoint();
  request.clear_validate_only();
  request.clear_part();
  RETURN_IF_ERROR(CheckShard(request));
  if (!request.has_seed()) request.set_seed(DrawSeed());

  ASSIGN_OR_RETURN(PreparedGame game, Stoppable(context.stop, [&] {
                     return PrepareGame(*request.mutable_experiment(), context);
                   }));
  Tally empty(game.study->experiment().layout());
  RETURN_IF_ERROR(ResolveTrials(request, *game.study, context.limits));
  if (request.has_precision()) {
    RETURN_IF_ERROR(ResolvePrecision(*request.mutable_precision(), game.study->Headlines(empty)));
  }
  return Simulation{std::move(request),
                    std::move(game),
                    {.tally = std::move(empty)},
                    static_cast<uint64_t>(context.limits.trials)};
}

std::string FirstDifference(const v1::RunSimulationRequest& a, const v1::RunSimulationRequest& b) {
  using google::protobuf::util::MessageDifferencer;
  if (!MessageDifferencer::Equals(a.experiment(), b.experiment())) return "experiment";
  if (a.seed() != b.seed()) return "seed";
  if (a.trials() != b.trials()) return "trials";
  if (!MessageDifferencer::Equals(a.precision(), b.precision())) return "precision";
  if (!MessageDifferencer::Equals(a.shard(), b.shard())) return "shard";
  return "";
}

}  // namespace oddswright::services
