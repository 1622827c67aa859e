// Showing, saving and reading back a simulation's result.

#pragma once

#include <string>

#include "sdk/cli/simulate/simulate_command.h"

namespace oddswright::cli {

// --output FILE, which sets `path`.
void AddOutputFlag(Command& command, std::string& path);

// Refuses, before a long run, a path that could not take its result. An empty path is fine.
absl::Status CheckWritable(const std::string& path);

// Writes the run to standard output, and as JSON to `output` unless that is empty. An incomplete
// run that would otherwise leave no checkpoint behind is saved in the temporary folder.
absl::Status ShowRun(const v1::RunSimulationResponse& run, const SimulatedGame& game,
                     const std::string& output, Context& context);

// A run as ShowRun wrote it. It has a checkpoint.
absl::StatusOr<v1::RunSimulationResponse> ReadSavedRun(io::TextInput& input);

// The field of Experiment that the run's result belongs to, or null if it has no result.
const google::protobuf::FieldDescriptor* GameOf(const v1::RunSimulationResponse& run);

}  // namespace oddswright::cli
