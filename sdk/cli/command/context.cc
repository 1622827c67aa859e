#include "sdk/cli/command/context.h"

#include <chrono>
#include <iostream>
#include <utility>

#include "base/text.h"

namespace oddswright::cli {

Context::Context(const Settings& settings, Client client, Interrupts& interrupts)
    : settings_(settings),
      client_(std::move(client)),
      interrupts_(interrupts),
      call_{.stop = interrupts.token()} {
  if (!settings.timeout_seconds) return;
  const std::chrono::duration<double> timeout(*settings.timeout_seconds);
  call_.deadline =
      std::chrono::system_clock::now() + duration_cast<std::chrono::microseconds>(timeout);
}

absl::StatusOr<io::TextInput> Context::Open(const std::string& path) const {
  return io::TextInput::Open(path, settings_.encoding);
}

void Warn(std::string_view message) { std::cerr << "oddswright: " + Printable(message) + "\n"; }

}  // namespace oddswright::cli
