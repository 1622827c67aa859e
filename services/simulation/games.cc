#include "services/simulation/games.h"

#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/simulation/baccarat_study.h"
#include "services/simulation/betting_study.h"
#include "services/simulation/bingo_study.h"
#include "services/simulation/count_study.h"
#include "services/simulation/pairs_study.h"
#include "services/simulation/programme_study.h"
#include "services/simulation/tray_study.h"

namespace oddswright::services {
namespace {

template <typename GameExperiment, typename Result, typename Trace>
absl::StatusOr<PreparedGame> Bind(std::string_view name, GameExperiment* experiment,
                                  Result* (v1::RunSimulationResponse::*result)(),
                                  Trace* (v1::ReplayTrialResponse::*trace)(),
                                  const CallContext& context) {
  using TypedStudy = std::shared_ptr<const StudyOf<Result, Trace>>;
  ASSIGN_OR_RETURN(const TypedStudy study,
                   Within(fmt::format("experiment.{}", name), Prepare(*experiment, context)));
  return PreparedGame{
      .name = name,
      .study = study,
      .report =
          [=](const Tally& tally, uint64_t seed, v1::RunSimulationResponse& response) {
            *(response.*result)() = study->Report(tally, seed);
          },
      .replay =
          [=](uint64_t seed, uint64_t trial, v1::ReplayTrialResponse& response) {
            *(response.*trace)() = study->Replay(seed, trial);
          }};
}

}  // namespace

absl::StatusOr<PreparedGame> PrepareGame(v1::Experiment& experiment, const CallContext& context) {
  using Run = v1::RunSimulationResponse;
  using Replay = v1::ReplayTrialResponse;
  switch (experiment.game_case()) {
    case v1::Experiment::kBingo:
      return Bind("bingo", experiment.mutable_bingo(), &Run::mutable_bingo, &Replay::mutable_bingo,
                  context);
    case v1::Experiment::kBaccarat:
      return Bind("baccarat", experiment.mutable_baccarat(), &Run::mutable_baccarat,
                  &Replay::mutable_baccarat, context);
    case v1::Experiment::kBetting:
      return Bind("betting", experiment.mutable_betting(), &Run::mutable_betting,
                  &Replay::mutable_betting, context);
    case v1::Experiment::kPairs:
      return Bind("pairs", experiment.mutable_pairs(), &Run::mutable_pairs, &Replay::mutable_pairs,
                  context);
    case v1::Experiment::kTray:
      return Bind("tray", experiment.mutable_tray(), &Run::mutable_tray, &Replay::mutable_tray,
                  context);
    case v1::Experiment::kProgramme:
      return Bind("programme", experiment.mutable_programme(), &Run::mutable_programme,
                  &Replay::mutable_programme, context);
    case v1::Experiment::kCount:
      return Bind("count", experiment.mutable_count(), &Run::mutable_count, &Replay::mutable_count,
                  context);
    case v1::Experiment::GAME_NOT_SET:
      break;
  }
  return InvalidField(
      "experiment",
      "no game is chosen; set bingo, programme, baccarat, count, betting, pairs or tray");
}

}  // namespace oddswright::services
