#include <string>
#include <vector>

#include "base/errors.h"
#include "base/text.h"
#include "oddswright/io/tray.h"
#include "oddswright/v1/simulation.pb.h"
#include "sdk/cli/simulate/replay.h"
#include "sdk/cli/tray/commands.h"
#include "sdk/cli/tray/flags.h"

namespace oddswright::cli {
namespace {

absl::Status SetWishColour(const std::string& text, v1::ReplayTrialRequest& request) {
  if (!request.has_tray_pieces()) return InvalidField("", "it needs --opened");
  const std::vector<std::string> names = io::ParseTrayPieces(text);
  if (names.size() != 1) return InvalidField("", fmt::format("{} is not one word", Quoted(text)));
  request.mutable_tray_pieces()->set_wish_colour(names.front());
  return absl::OkStatus();
}

}  // namespace

void AddTrayReplay(Command& tray) {
  Command& command = tray.Subcommand(
      "replay", "One order round by round: a simulation's trial, or the pieces that a buyer saw",
      "oddswright tray replay --bags 3 --opened red,red,blue,gold,pink --wish-colour "
      "gold");
  v1::ReplayTrialRequest& request = AddReplayFlags(command, v1::Experiment::kTray, "--opened");
  command
      .Option<std::string>(
          "--opened", "PIECES", "In order, as numbers or one-word names; H is a hidden piece",
          [&](const std::string& text) {
            const std::vector<std::string> names = io::ParseTrayPieces(text);
            request.mutable_tray_pieces()->mutable_opened()->Assign(names.begin(), names.end());
          })
      .Excludes("--seed")
      .Excludes("--trial");
  command.Option<std::string>(
      "--wish-colour", "NAME", "The buyer's wish among those (default 1)",
      [&](const std::string& text) { return SetWishColour(text, request); });
  const auto rules = [&] { return request.mutable_experiment()->mutable_tray()->mutable_rules(); };
  command.Option<int>("--bags", "N", "Bags bought (default 10)",
                      [rules](int bags) { rules()->set_bags(bags); });
  AddTrayRulesFlags(command, rules);
}

}  // namespace oddswright::cli
