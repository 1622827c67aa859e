#pragma once

#include "sdk/cli/command/command.h"

namespace oddswright::cli {

// Runs the command that the arguments name, and returns the exit status: 0 for an answer, 2 for bad
// input, 130 for an interrupt and 1 for any other failure.
int RunCommandLine(const Command& root, int argc, const char* const* argv);

}  // namespace oddswright::cli
