#include "sdk/cli/simulate/results.h"

#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <vector>

#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/format.h"
#include "oddswright/io/output.h"
#include "sdk/cli/command/paths.h"
#include "sdk/cli/show/estimate_table.h"
#include "sdk/cli/show/numbers.h"

namespace oddswright::cli {
namespace {

constexpr int kMaxRangesShown = 5;

std::string WhatWasPlayed(const v1::RunSimulationResponse& run, const std::string& trial_name) {
  std::string text =
      fmt::format("{}, seed {}, scheme {}", Counted(run.completed_trials(), trial_name), run.seed(),
                  Printable(run.scheme()));
  if (run.has_shard())
    text += fmt::format(", shard {}/{}", run.shard().index(), run.shard().count());
  return text + ".";
}

std::string AboutPrecision(const v1::RunSimulationResponse& run, const std::string& trial_name) {
  std::string text;
  if (run.has_precision()) {
    text = fmt::format(" The precision of ±{} in {} was {}reached.", run.precision().half_width(),
                       Printable(run.precision().headline()),
                       run.stop_reason() == v1::STOP_REASON_PRECISION ? "" : "NOT ");
  }
  if (run.precision_costs_size() < 2) return text;
  const v1::PrecisionCost& cost = run.precision_costs(1);
  return text + fmt::format(" For {} to ±{:g}, play about {} {}s.", Printable(cost.headline()),
                            cost.half_width(), Roughly(cost.trials()), trial_name);
}

std::string WhatIsMissing(const v1::RunSimulationResponse& run, const std::string& trial_name) {
  std::string text = fmt::format("INCOMPLETE: {} of {}", Grouped(run.completed_trials()),
                                 Counted(run.planned_trials(), trial_name));
  std::vector<std::string> ranges;
  for (const v1::TrialRange& range : run.missing()) {
    const bool shown = std::ssize(ranges) < kMaxRangesShown;
    ranges.push_back(shown ? fmt::format("{} to {}", range.begin(), range.end() - 1) : "more");
    if (!shown) break;
  }
  if (!ranges.empty()) text += fmt::format("; missing are trials {}", fmt::join(ranges, ", "));
  return text + ".";
}

void PrintRun(const v1::RunSimulationResponse& run, const SimulatedGame& game,
              const Context& context, Report& out) {
  out.NoteSeed(run.seed());
  if (GameOf(run) != nullptr) {
    game.print_result(run, context, out);
  } else if (!run.headlines().empty()) {
    EstimateTable headlines;
    for (const v1::Headline& headline : run.headlines())
      headlines.Add(headline.name(), headline.estimate());
    headlines.Print(out);
  }
  out.Paragraph(WhatWasPlayed(run, game.trial_name) + AboutPrecision(run, game.trial_name));
  if (run.stop_reason() == v1::STOP_REASON_INCOMPLETE)
    out.Paragraph(WhatIsMissing(run, game.trial_name));
}

absl::Status Save(const v1::RunSimulationResponse& run, const std::string& path) {
  return io::WriteFile(path, [&](std::ostream& file) {
    file << io::ToJson(run);
    return absl::OkStatus();
  });
}

}  // namespace

void AddOutputFlags(Command& command, std::string& path) {
  command.Option<std::string>("--output", "FILE",
                              "Also save the result as JSON, whole or not at all",
                              [&path](const std::string& given) {
                                path = given;
                                return CheckWritable("--output", path);
                              });
  command.OfferPage();
}

absl::Status ShowRun(const v1::RunSimulationResponse& run, const SimulatedGame& game,
                     const std::string& output, Context& context) {
  // Files come first, since the interrupt that stopped the run may have ended the output's reader.
  absl::Status written = output.empty() ? absl::OkStatus() : Save(run, output);
  const bool incomplete = run.stop_reason() == v1::STOP_REASON_INCOMPLETE;
  std::string kept = written.ok() ? output : "";
  if (kept.empty() && (!written.ok() || (incomplete && !context.json()))) {
    const std::string spare = std::filesystem::temp_directory_path() /
                              fmt::format("oddswright-{}-{}.json", run.seed(), getpid());
    const absl::Status saved = Save(run, spare);
    if (saved.ok()) kept = spare;
    written.Update(saved);
  }
  written.Update(context.WritePage([&](Report& page) { PrintRun(run, game, context, page); }));
  if (output == "-") return written;

  // Nor may that end this program before it has said where the run is.
  if (!kept.empty() && kept != output) std::signal(SIGPIPE, SIG_IGN);
  if (context.json()) {
    context.out().stream() << io::ToJson(run);
    if (incomplete) Warn(WhatIsMissing(run, game.trial_name));
  } else {
    PrintRun(run, game, context, context.out());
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
                      const std::function<void(Report&)>& print, Context& context) {
  absl::Status written = context.WritePage([&](Report& page) {
    page.NoteSeed(runs.front().seed());
    print(page);
  });
  if (!context.json()) {
    print(context.out());
    return written;
  }
  std::string_view before = "[\n";
  for (const v1::RunSimulationResponse& run : runs) {
    context.out().stream() << std::exchange(before, ",\n") << io::ToJson(run);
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

const google::protobuf::FieldDescriptor* GameOf(const v1::RunSimulationResponse& run) {
  const auto* result =
      v1::RunSimulationResponse::descriptor()->FindFieldByNumber(run.result_case());
  return result == nullptr ? nullptr
                           : v1::Experiment::descriptor()->FindFieldByName(result->name());
}

}  // namespace oddswright::cli
