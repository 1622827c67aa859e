#include <string>

#include "oddswright/v1/simulation.pb.h"
#include "sdk/cli/pairs/commands.h"
#include "sdk/cli/pairs/rules_flags.h"
#include "sdk/cli/simulate/replay.h"

namespace oddswright::cli {

void AddPairsReplay(Command& pairs) {
  Command& command =
      pairs.Subcommand("replay", "One game step by step: a simulation's trial, or your own cards",
                       "oddswright pairs replay --deck 2,2,L,3,4,5,6,7,8,9,2,3,1,3");
  v1::ReplayTrialRequest& request = AddReplayFlags(command, v1::Experiment::kPairs, "--deck");
  command
      .Option<std::string>("--deck", "CARDS", "Cards from the top of the deck; L is a luck card",
                           [&](const std::string& text) {
                             return SetPairsCards(text,
                                                  *request.mutable_pairs_deck()->mutable_cards());
                           })
      .Excludes("--seed")
      .Excludes("--trial");
  AddPairsRulesFlags(
      command, [&] { return request.mutable_experiment()->mutable_pairs()->mutable_rules(); });
}

}  // namespace oddswright::cli
