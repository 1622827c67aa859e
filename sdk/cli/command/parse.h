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

  // Null if help or the version was asked for, and has been shown.
  const Command* command = nullptr;
  std::vector<Argument> arguments;  // In the order of their declaration.
  Settings settings;

  // The question as a shell would take it: without --html, or the options of every command.
  std::string command_line;
};

absl::StatusOr<Invocation> Parse(const Command& root, int argc, const char* const* argv);

}  // namespace oddswright::cli
