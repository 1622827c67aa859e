#include "sdk/cli/command/context.h"

#include <chrono>
#include <iostream>
#include <utility>

#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/output.h"
#include "sdk/cli/command/paths.h"
#include "sdk/report/page/page.h"

namespace oddswright::cli {

Context::Context(const Settings& settings, std::string command_line, Client client,
                 Interrupts& interrupts)
    : settings_(settings),
      command_line_(std::move(command_line)),
      client_(std::move(client)),
      interrupts_(interrupts),
      call_{.stop = interrupts.token(), .request_id = settings.request_id},
      out_(report::Terminal::StandardOutput({.replay = "--replay",
                                             .whole_list = "--all",
                                             .raw_answer = "--json",
                                             .before_tags = "As a flag: --tags="})) {
  call_.on_wait = [&settings](const absl::Status& reason) {
    Warn(fmt::format("{} is unavailable: {}; waiting for it, {:g} s at most (--patience)",
                     settings.remote.target, std::string(reason.message()),
                     settings.patience_seconds));
  };
  if (!settings.timeout_seconds) return;
  const std::chrono::duration<double> timeout(*settings.timeout_seconds);
  call_.deadline =
      std::chrono::system_clock::now() + duration_cast<std::chrono::microseconds>(timeout);
}

absl::StatusOr<io::TextInput> Context::Open(const std::string& path) const {
  absl::StatusOr<io::TextInput> input = io::TextInput::Open(path, settings_.encoding);
  if (input.ok()) input->Choose(settings_.table);
  return input;
}

absl::Status Context::SetPagePath(const std::string& path) {
  RETURN_IF_ERROR(CheckPagePath("--html", path));
  page_path_ = path;
  return absl::OkStatus();
}

absl::Status Context::WritePage(const std::function<void(report::Report&)>& print) const {
  if (!wants_page()) return absl::OkStatus();
  report::Page page(command_line_, out_.controls());
  print(page);
  return io::WriteFile(page_path_, [&](std::ostream& file) {
    file << page.Finish();
    return absl::OkStatus();
  });
}

void Warn(std::string_view message) { std::cerr << "oddswright: " + Printable(message) + "\n"; }

void SayWhatWasRead(const io::TextInput& input, const std::string& summary,
                    const std::vector<std::string>& notes) {
  std::string line = input.name() + ": read " + summary;
  for (const std::string& note : notes) line += "; " + note;
  Warn(line);
}

}  // namespace oddswright::cli
