// Showing, saving and reading back a simulation's result.

#pragma once

#include <functional>
#include <span>
#include <string>

#include "sdk/cli/command/command.h"
#include "sdk/report/simulation.h"

namespace oddswright::cli {

// --output FILE, which sets `path`, and --html FILE.
void AddOutputFlags(Command& command, std::string& path);

// Saves a run to the file `output`, if it is one, every few seconds: then even a process that is
// killed outright loses little.
ProgressCallback SavingProgress(const std::string& output);

// Writes the run to standard output, to any page, and as JSON to `output` unless that is empty. An
// incomplete run that would otherwise leave no checkpoint behind is saved in the temporary folder,
// or else the current one, as is any run that `output` cannot take.
absl::Status ShowRun(const v1::RunSimulationResponse& run, const report::RunView& view,
                     const std::string& output, Context& context);

// Writes one or more runs of one seed: as a JSON array under --json, and otherwise by `print`.
absl::Status ShowRuns(std::span<const v1::RunSimulationResponse> runs,
                      const std::function<void(report::Report&)>& print, Context& context);

// A run as ShowRun wrote it. It has a checkpoint.
absl::StatusOr<v1::RunSimulationResponse> ReadSavedRun(io::TextInput& input);

}  // namespace oddswright::cli
