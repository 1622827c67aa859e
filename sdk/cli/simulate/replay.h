// What the commands that replay one game share.

#pragma once

#include <string>

#include "oddswright/v1/simulation.pb.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {

// Gives a command --request, --seed, --trial and --html, and the action that replays and shows the
// game. `by_hand` is the command's own flag for a game that is given card by card.
v1::ReplayTrialRequest& AddReplayFlags(Command& command, v1::Experiment::GameCase game,
                                       const std::string& by_hand);

}  // namespace oddswright::cli
