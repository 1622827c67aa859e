#include "sdk/cli/simulate/simulate_command.h"

#include <optional>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/cli/simulate/progress_bar.h"
#include "sdk/cli/simulate/results.h"

namespace oddswright::cli {
namespace {

absl::Status ParseShard(const std::string& text, v1::Shard& shard) {
  const size_t slash = text.find('/');
  int32_t index = 0;
  int32_t count = 0;
  if (slash == std::string::npos || !ParseValue(text.substr(0, slash), index).ok() ||
      !ParseValue(text.substr(slash + 1), count).ok()) {
    return InvalidField("", fmt::format("{} is not a shard; write I/N, such as 0/4", Quoted(text)));
  }
  shard.set_index(index);
  shard.set_count(count);
  return absl::OkStatus();
}

const google::protobuf::FieldDescriptor* FieldOfGame(int game) {
  return v1::Experiment::descriptor()->FindFieldByNumber(game);
}

absl::Status OtherGame(std::string_view source, v1::Experiment::GameCase game) {
  return InvalidField("", fmt::format("{} holds a {} simulation, which this command does not run",
                                      source, std::string(FieldOfGame(game)->name())));
}

}  // namespace

SimulateCommand& SimulateCommand::AddTo(Command& command, v1::Experiment::GameCase game) {
  auto& simulate = command.State<SimulateCommand>();
  simulate.view_.game = game;
  simulate.request_ = &command.Request<v1::RunSimulationRequest>();
  simulate.AddFlags(command);
  command.Run([&simulate](Context& context) { return simulate.RunAndShow(context); });
  return simulate;
}

void SimulateCommand::AddFlags(Command& command) {
  command.Option<uint64_t>("--trials", "N",
                           fmt::format("How many {}s to play", report::TrialName(view_.game)),
                           [this](uint64_t trials) { request_->set_trials(trials); });
  command.Option<uint64_t>("--seed", "N", "Fixes the result; one is drawn and shown otherwise",
                           [this](uint64_t seed) { request_->set_seed(seed); });
  command.Option<int>("--threads", "N", "Changes only the speed (default every core)",
                      [this](int threads) { request_->set_threads(threads); });
  command.Option<double>("--precision", "X", "Stop once the 95% interval is within ±X",
                         [this](double x) { request_->mutable_precision()->set_half_width(x); });
  command.Option<std::string>(
      "--precision-of", "NAME", "The headline that --precision is about (default the first)",
      [this](const std::string& name) { request_->mutable_precision()->set_headline(name); });
  command.Option<std::string>(
      "--shard", "I/N", "Play only part I, from 0, of N; needs --seed",
      [this](const std::string& text) { return ParseShard(text, *request_->mutable_shard()); });
  command
      .File("--resume", "Go on from a result that --json or --output wrote",
            [this](io::TextInput& input) -> absl::Status {
              ASSIGN_OR_RETURN(resumed_, ReadSavedRun(input));
              const auto game = report::GameOf(resumed_);
              if (game == other_game_) view_.game = game;
              if (game != v1::Experiment::GAME_NOT_SET && game != view_.game)
                return OtherGame(input.name(), game);
              request_->set_checkpoint(resumed_.checkpoint());
              return absl::OkStatus();
            })
      .Replaceable();
  AddOutputFlags(command, output_);
  command
      .Option<uint64_t>(
          "--replay", "TRIAL",
          fmt::format("Show one {} of the run with this --seed", report::TrialName(view_.game)),
          [this](uint64_t trial) { replayed_trial_ = trial; })
      .Excludes("--resume")
      .Excludes("--output");
}

absl::Status SimulateCommand::RunAndShow(Context& context) {
  RETURN_IF_ERROR(ChooseGame());
  if (replayed_trial_) return Replay(context);
  const absl::StatusOr<v1::RunSimulationResponse> result = Run(context);
  if (result.ok() && report::GameOf(*result) == other_game_) view_.game = *other_game_;
  if (result.ok()) return ShowRun(*result, view_, output_, context);
  if (const std::optional<v1::RunSimulationResponse> partial = PartialResult(result.status())) {
    RETURN_IF_ERROR(ShowRun(*partial, view_, output_, context));
  }
  return result.status();
}

absl::Status SimulateCommand::RunSeveral(size_t count, const std::function<void(size_t)>& vary,
                                         const PrintRuns& print, Context& context) {
  std::vector<v1::RunSimulationResponse> runs;
  absl::Status status;
  for (size_t i = 0; i < count; ++i) {
    vary(i);
    absl::StatusOr<v1::RunSimulationResponse> run = Run(context);
    status = run.status();
    if (!run.ok()) break;
    request_->set_seed(run->seed());
    runs.push_back(*std::move(run));
  }
  if (runs.empty()) return status;
  status.Update(ShowRuns(runs, [&](report::Report& out) { print(runs, out); }, context));
  return status;
}

absl::StatusOr<v1::RunSimulationResponse> SimulateCommand::Run(Context& context) const {
  context.interrupts().AllowTimeToFinish();
  ProgressBar bar(report::TrialName(view_.game));
  const ProgressCallback save = SavingProgress(output_);
  const auto on_progress = [&](const v1::RunSimulationResponse& snapshot) {
    bar.Show(snapshot);
    save(snapshot);
  };
  return context.client().RunSimulation(*request_, on_progress, context.call());
}

absl::Status SimulateCommand::CheckSeveralRuns(std::string_view what) const {
  for (const auto& [flag, given] : {std::pair{"--output", !output_.empty()},
                                    {"--replay", replayed_trial_.has_value()},
                                    {"--resume", !request_->checkpoint().empty()},
                                    {"--shard", request_->has_shard()}}) {
    if (given) return InvalidField(flag, fmt::format("this is for one run, not for {}", what));
  }
  return absl::OkStatus();
}

absl::Status SimulateCommand::ChooseGame() {
  const v1::Experiment::GameCase given = request_->experiment().game_case();
  if (given == other_game_) view_.game = given;
  if (given == view_.game) return absl::OkStatus();
  if (given != v1::Experiment::GAME_NOT_SET) return OtherGame("the request", given);
  if (request_->checkpoint().empty()) {
    v1::Experiment::GetReflection()->MutableMessage(request_->mutable_experiment(),
                                                    FieldOfGame(view_.game));
  }
  return absl::OkStatus();
}

absl::Status SimulateCommand::Replay(Context& context) const {
  v1::ReplayTrialRequest replay;
  *replay.mutable_experiment() = request_->experiment();
  if (request_->has_seed()) replay.set_seed(request_->seed());
  replay.set_trial(*replayed_trial_);
  return context.AnswerWithPage(context.client().ReplayTrial(replay, context.call()),
                                report::PrintReplay);
}

}  // namespace oddswright::cli
