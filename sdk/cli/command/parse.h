#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {

// What a command line asks for.
struct Invocation {
  struct Argument {
    const Parameter* parameter;
    std::string value;
  };

  const Command* command =
      nullptr;  // Null if help or the version was asked for, and has been shown.
  std::vector<Argument> arguments;  // In the order of their declaration.
  Settings settings;
};

absl::StatusOr<Invocation> Parse(const Command& root, int argc, const char* const* argv);

}  // namespace oddswright::cli
