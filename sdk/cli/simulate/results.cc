#include "sdk/cli/simulate/results.h"

#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <utility>

#include "base/status_macros.h"
#include "fmt/format.h"
#include "oddswright/io/output.h"
#include "sdk/cli/command/paths.h"

namespace oddswright::cli {
namespace {

// A page of a room of random cards also shows the usual approximation. A server may simulate and
// not answer such questions; the page then goes without.
v1::BingoRoomOdds RoomOddsBeside(const v1::BingoResult& result, const Context& context) {
  if (!result.winning_call().mean().has_exact() || result.cards() == 1) return {};
  v1::CalculateBingoOddsRequest request;
  *request.mutable_format() = result.format();
  *request.mutable_pattern() = result.pattern();
  request.set_cards(result.cards());
  const auto odds = context.client().CalculateBingoOdds(request, context.call());
  return odds.ok() ? odds->room() : v1::BingoRoomOdds();
}

absl::Status Save(const v1::RunSimulationResponse& run, const std::string& path) {
  return io::WriteFile(path, [&](std::ostream& file) {
    io::WriteJson(run, file);
    return absl::OkStatus();
  });
}

// In the temporary folder, or else in this one. Returns the path.
absl::StatusOr<std::string> SaveSomewhere(const v1::RunSimulationResponse& run) {
  std::string name = fmt::format("oddswright-{}-{}.json", run.seed(), getpid());
  std::error_code missing;
  std::string spare = std::filesystem::temp_directory_path(missing) / name;
  if (Save(run, spare).ok()) return spare;
  RETURN_IF_ERROR(Save(run, name));
  return name;
}

// An interrupt also ends whatever reads a pipe, and a terminal keeps nothing.
bool StandardOutputIsAFile() {
  struct stat output{};
  return fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode);
}

}  // namespace

void AddOutputFlags(Command& command, std::string& path) {
  command.Option<std::string>("--output", "FILE",
                              "Also save the result as JSON, and the run so far every few seconds",
                              [&path](const std::string& given) {
                                path = given;
                                return CheckWritable("--output", path);
                              });
  command.OfferPage();
}

ProgressCallback SavingProgress(const std::string& output) {
  using Clock = std::chrono::steady_clock;
  static constexpr auto kInterval = std::chrono::seconds(3);
  std::error_code absent;
  if (output.empty() || output == "-" || std::filesystem::is_other(output, absent)) {
    return [](const v1::RunSimulationResponse& /*snapshot*/) {};
  }
  return [output, due = Clock::now() + kInterval,
          warned = false](const v1::RunSimulationResponse& snapshot) mutable {
    if (snapshot.checkpoint().empty() || snapshot.stop_reason() != v1::STOP_REASON_UNSPECIFIED ||
        Clock::now() < due)
      return;
    v1::RunSimulationResponse so_far = snapshot;
    so_far.set_stop_reason(v1::STOP_REASON_INCOMPLETE);
    if (const absl::Status saved = Save(so_far, output);
        !saved.ok() && !std::exchange(warned, true)) {
      Warn(std::string(saved.message()) + "; the run goes on");
    }
    due = Clock::now() + kInterval;
  };
}

absl::Status ShowRun(const v1::RunSimulationResponse& run, const report::RunView& view,
                     const std::string& output, Context& context) {
  // The interrupt that stopped the run may have ended the output's reader. That must not end this
  // program before it has saved the run and said where.
  const bool incomplete = run.stop_reason() == v1::STOP_REASON_INCOMPLETE;
  if (incomplete) std::signal(SIGPIPE, SIG_IGN);
  absl::Status written = output.empty() ? absl::OkStatus() : Save(run, output);
  std::string kept = written.ok() ? output : "";
  const bool streamed = kept == "-" || (kept.empty() && context.json());
  if (!written.ok() || (incomplete && (streamed ? !StandardOutputIsAFile() : kept.empty()))) {
    const absl::StatusOr<std::string> spare = SaveSomewhere(run);
    kept = spare.value_or("");
    written.Update(spare.status());
  }
  written.Update(context.WritePage([&](report::Report& page) {
    report::RunView on_page = view;
    on_page.room = RoomOddsBeside(run.bingo(), context);
    report::PrintRun(run, on_page, page);
  }));

  if (kept != output) std::signal(SIGPIPE, SIG_IGN);
  if (output == "-") {
    if (kept == output) return written;
  } else if (context.json()) {
    io::WriteJson(run, context.out().stream());
    if (incomplete) Warn(report::WhatIsMissing(run, report::TrialName(view.game)));
  } else {
    report::PrintRun(run, view, context.out());
  }
  if (kept.empty()) return written;
  if (incomplete) {
    Warn(fmt::format("to play the rest, simulate with --resume {}", kept));
  } else if (kept != output) {
    Warn(fmt::format("the result was saved as {} instead", kept));
  }
  return written;
}

absl::Status ShowRuns(std::span<const v1::RunSimulationResponse> runs,
                      const std::function<void(report::Report&)>& print, Context& context) {
  absl::Status written = context.WritePage([&](report::Report& page) {
    page.NoteSeed(runs.front().seed());
    print(page);
  });
  if (!context.json()) {
    print(context.out());
    return written;
  }
  std::string_view before = "[\n";
  for (const v1::RunSimulationResponse& run : runs) {
    io::WriteJson(run, context.out().stream() << std::exchange(before, ",\n"));
  }
  context.out().Line("]");
  return written;
}

absl::StatusOr<v1::RunSimulationResponse> ReadSavedRun(io::TextInput& input) {
  v1::RunSimulationResponse run;
  RETURN_IF_ERROR(io::ReadJson(input, run));
  if (run.checkpoint().empty()) {
    return input.Error(
        "it has no checkpoint; give a file that a simulation's --json or --output wrote");
  }
  return run;
}

}  // namespace oddswright::cli
