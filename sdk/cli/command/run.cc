#include "sdk/cli/command/run.h"

#include <exception>
#include <iostream>
#include <memory>
#include <utility>

#include "base/environment.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "oddswright/embedded.h"
#include "sdk/cli/command/parse.h"

namespace oddswright::cli {
namespace {

constexpr int kExitFailure = 1;
constexpr int kExitBadInput = 2;

absl::StatusOr<std::shared_ptr<Connection>> Connect(const RemoteOptions& remote) {
  if (!remote.target.empty()) return ConnectRemote(remote);
  if (const std::string target = Environment("ODDSWRIGHT_VECTOR_TARGET"); !target.empty()) {
    RETURN_IF_ERROR(Within("ODDSWRIGHT_VECTOR_TARGET", PinVectorTarget(target)));
  }
  return ConnectEmbedded();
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
  Interrupts& interrupts = Interrupts::OfThisProcess();
  ASSIGN_OR_RETURN(std::shared_ptr<Connection> connection, Connect(invocation.settings.remote));
  Context context(invocation.settings, invocation.command_line, Client(std::move(connection)),
                  interrupts);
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
