#include "sdk/cli/command/run.h"

#include <chrono>
#include <cmath>
#include <exception>
#include <iostream>
#include <memory>
#include <utility>

#include "base/environment.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/embedded.h"
#include "sdk/cli/command/parse.h"
#include "sdk/cli/command/paths.h"

namespace oddswright::cli {
namespace {

constexpr int kExitFailure = 1;
constexpr int kExitBadInput = 2;

absl::StatusOr<std::shared_ptr<Connection>> Connect(const RemoteOptions& remote) {
  if (!remote.target.empty()) return ConnectRemote(remote);
  if (remote.tls || !remote.ca_file.empty() || !remote.certificate_file.empty() ||
      !remote.key_file.empty() || !remote.server_name.empty() || !remote.token_file.empty()) {
    return InvalidField("--server", "it is missing, although TLS or a token is asked for");
  }
  if (const std::string target = Environment("ODDSWRIGHT_VECTOR_TARGET"); !target.empty()) {
    RETURN_IF_ERROR(Within("ODDSWRIGHT_VECTOR_TARGET", PinVectorTarget(target)));
  }
  return ConnectEmbedded();
}

absl::Status CheckNoFileIsLost(const std::vector<Invocation::Argument>& arguments) {
  for (const Invocation::Argument& written : arguments) {
    const std::string& flag = written.parameter->name;
    if (flag != "--output" && flag != "--html" && flag != "--lab-sheet") continue;
    for (const Invocation::Argument& other : arguments) {
      if (&other == &written || other.parameter->placeholder != "FILE") continue;
      if (flag == "--output" && other.parameter->replaceable) continue;
      if (!IsSameFile(written.value, other.value)) continue;
      return InvalidField(flag, fmt::format("{} is also given as {}, and would be overwritten",
                                            Quoted(written.value), other.parameter->name));
    }
  }
  return absl::OkStatus();
}

// A file's errors name the file already; any other is put down to its flag.
absl::Status Apply(const Invocation::Argument& argument, Context& context) {
  const Parameter& parameter = *argument.parameter;
  absl::Status status = parameter.apply(argument.value, context);
  if (!absl::IsInvalidArgument(status) || parameter.placeholder == "FILE") return status;
  return InvalidField(parameter.name, std::string(status.message()));
}

absl::Status Run(const Command& root, int argc, const char* const* argv) {
  ASSIGN_OR_RETURN(const Invocation invocation, Parse(root, argc, argv));
  if (invocation.command == nullptr) return absl::OkStatus();
  RETURN_IF_ERROR(CheckNoFileIsLost(invocation.arguments));
  Interrupts& interrupts = Interrupts::OfThisProcess();
  ASSIGN_OR_RETURN(std::shared_ptr<Connection> connection, Connect(invocation.settings.remote));
  const std::chrono::milliseconds patience(
      std::llround(1000 * invocation.settings.patience_seconds));
  Context context(invocation.settings, invocation.command_line,
                  Client(std::move(connection), {.patience = patience}), interrupts);
  for (const Invocation::Argument& argument : invocation.arguments) {
    RETURN_IF_ERROR(Apply(argument, context));
  }
  absl::Status status = invocation.command->action()(context);
  if (!std::cout.flush()) status.Update(absl::DataLossError("standard output cannot be written"));
  if (absl::IsUnavailable(status)) {
    return absl::UnavailableError(fmt::format(
        "{} is unavailable: {}", invocation.settings.remote.target, std::string(status.message())));
  }
  if (!status.ok() && interrupts.token().stop_requested())
    return absl::CancelledError("interrupted");
  return status;
}

}  // namespace

int RunCommandLine(const Command& root, int argc, const char* const* argv) {
  absl::Status status;
  try {
    status = Run(root, argc, argv);
  } catch (const std::exception& failure) {
    status = absl::InternalError(failure.what());
  }
  if (status.ok()) return 0;
  Warn(std::string(status.message()));
  if (absl::IsInvalidArgument(status)) return kExitBadInput;
  return Interrupts::OfThisProcess().token().stop_requested() ? kExitInterrupted : kExitFailure;
}

}  // namespace oddswright::cli
