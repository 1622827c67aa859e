// The input is read as each type of value, and then given to every flag but those that name a file.

#include <cmath>

#include "oddswright/embedded.h"
#include "sdk/cli/command/command.h"
#include "sdk/cli/command/values.h"
#include "sdk/cli/commands.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {
namespace {

template <typename Integer>
void FuzzInteger(const std::string& text) {
  Integer value = 0;
  if (!Accepted(cli::ParseValue(text, value))) return;
  Integer again = 0;
  Require(cli::ParseValue(std::to_string(value), again).ok() && again == value, "it is read back");
}

void FuzzFlags(const cli::Command& command, const std::string& text, cli::Context& context) {
  for (const cli::Parameter& parameter : command.parameters()) {
    if (parameter.placeholder != "FILE") Accepted(parameter.apply(text, context));
  }
  for (const cli::Command& subcommand : command.subcommands()) FuzzFlags(subcommand, text, context);
}

}  // namespace

void Fuzz(const std::string& bytes) {
  FuzzInteger<int32_t>(bytes);
  FuzzInteger<int64_t>(bytes);
  FuzzInteger<uint64_t>(bytes);
  if (std::vector<int32_t> list; Accepted(cli::ParseValue(bytes, list))) {
    Require(!list.empty(), "a list has a value");
  }
  if (std::vector<double> list; Accepted(cli::ParseValue(bytes, list))) {
    for (const double value : list) Require(std::isfinite(value), "numbers are finite");
  }
  static const cli::Settings settings;
  static cli::Context context(settings, "", Client(ConnectEmbedded()),
                              cli::Interrupts::OfThisProcess());
  cli::Command root("oddswright", "", "");
  cli::AddCommands(root);
  FuzzFlags(root, bytes, context);
}

}  // namespace oddswright::fuzz
