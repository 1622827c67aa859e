#include <string>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "sdk/cli/commands.h"
#include "sdk/cli/simulate/results.h"

namespace oddswright::cli {
namespace {

struct Merge {
  std::vector<std::string> files;
  std::vector<std::string> checkpoints;
  std::string output;
  report::Listing listing = report::Listing::kEnds;
};

absl::Status Run(const Merge& merge, Context& context) {
  const absl::StatusOr<v1::RunSimulationResponse> run =
      context.client().MergeSimulations(merge.checkpoints, context.call());
  if (!run.ok()) {
    return Relocate(run.status(), "checkpoints", [&](size_t i) { return merge.files.at(i); });
  }
  if (const auto game = report::GameOf(*run); game != v1::Experiment::GAME_NOT_SET) {
    return ShowRun(*run, {.game = game, .listing = merge.listing}, merge.output, context);
  }
  return absl::UnimplementedError("the server's result is of a game that this version cannot show");
}

}  // namespace

void AddMerge(Command& root) {
  Command& command =
      root.Subcommand("merge", "Add up the shards of one simulation",
                      "oddswright pairs simulate --seed 1 --shard 0/2 --json > 0.json\n"
                      "  oddswright pairs simulate --seed 1 --shard 1/2 --json > 1.json\n"
                      "  oddswright merge 0.json 1.json");
  auto& merge = command.State<Merge>();
  command
      .File("FILE", "Results that --json or --output wrote, in any order",
            [&merge](io::TextInput& input) -> absl::Status {
              ASSIGN_OR_RETURN(const v1::RunSimulationResponse saved, ReadSavedRun(input));
              merge.files.push_back(input.name());
              merge.checkpoints.push_back(saved.checkpoint());
              return absl::OkStatus();
            })
      .Repeatable()
      .Replaceable()
      .Required();
  command.Flag("--all", "Show every call, card, owner and game of bingo, however many",
               [&merge] { merge.listing = report::Listing::kAll; });
  AddOutputFlags(command, merge.output);
  command.Run([&merge](Context& context) { return Run(merge, context); });
}

}  // namespace oddswright::cli
