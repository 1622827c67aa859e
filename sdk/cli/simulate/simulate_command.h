// What every command that runs a simulation shares.

#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "oddswright/v1/simulation.pb.h"
#include "sdk/cli/command/command.h"
#include "sdk/report/simulation.h"

namespace oddswright::cli {

// Gives a command --request, --trials, --seed, --threads, --precision, --shard, --resume,
// --output, --html and --replay, and the action that runs and shows the simulation. Call it before
// adding the game's own flags, which should touch the request's experiment only when they are
// given, since a resumed run takes its experiment from its checkpoint.
class SimulateCommand {
 public:
  static SimulateCommand& AddTo(Command& command, v1::Experiment::GameCase game);

  // Lets the request, or a resumed run, be of this game instead.
  void AlsoRuns(v1::Experiment::GameCase game) { other_game_ = game; }

  v1::RunSimulationRequest& request() { return *request_; }
  report::RunView& view() { return view_; }
  // Empty without --resume.
  const v1::RunSimulationResponse& resumed() const { return resumed_; }

  // The action, for a command that replaces it with one that has more to do first.
  absl::Status RunAndShow(Context& context);

  // Runs the request `count` times under one seed, each after vary(index) has changed it. If a run
  // fails or is interrupted, those before it are still shown.
  using PrintRuns =
      std::function<void(std::span<const v1::RunSimulationResponse>, report::Report&)>;
  absl::Status RunSeveral(size_t count, const std::function<void(size_t)>& vary,
                          const PrintRuns& print, Context& context);

  // For a command that does so: refuses the flags that are about one run. `what` reads "several
  // files".
  absl::Status CheckSeveralRuns(std::string_view what) const;

 private:
  void AddFlags(Command& command);
  absl::Status ChooseGame();
  absl::StatusOr<v1::RunSimulationResponse> Run(Context& context) const;
  absl::Status Replay(Context& context) const;

  report::RunView view_;
  std::optional<v1::Experiment::GameCase> other_game_;
  v1::RunSimulationRequest* request_ = nullptr;
  v1::RunSimulationResponse resumed_;
  std::string output_;
  std::optional<uint64_t> replayed_trial_;
};

}  // namespace oddswright::cli
