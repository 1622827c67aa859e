#include <cstdint>
#include <string>

#include "base/errors.h"
#include "oddswright/v1/simulation.pb.h"
#include "sdk/cli/pairs/commands.h"
#include "sdk/cli/pairs/rules_flags.h"
#include "sdk/report/pairs/reports.h"

namespace oddswright::cli {
namespace {

absl::Status Run(v1::ReplayTrialRequest& request, Context& context) {
  if (!request.has_seed() && !request.has_pairs_deck()) {
    return InvalidField("", "name a game to replay: give --seed and --trial, or --deck");
  }
  v1::Experiment& experiment = *request.mutable_experiment();
  if (experiment.game_case() == v1::Experiment::GAME_NOT_SET) experiment.mutable_pairs();
  if (!experiment.has_pairs()) return InvalidField("--request", "it is not of a game of pairs");
  return context.AnswerWithPage(context.client().ReplayTrial(request, context.call()),
                                report::PrintPairsReplay);
}

}  // namespace

void AddPairsReplay(Command& pairs) {
  Command& command =
      pairs.Subcommand("replay", "One game step by step: a simulation's trial, or your own cards",
                       "oddswright pairs replay --deck 2,2,L,3,4,5,6,7,8,9,2,3,1,3");
  auto& request = command.Request<v1::ReplayTrialRequest>();
  command.Option<uint64_t>("--seed", "N", "The seed of the simulation",
                           [&](uint64_t seed) { request.set_seed(seed); });
  command.Option<uint64_t>("--trial", "N", "Which of its games, from 0 (default 0)",
                           [&](uint64_t trial) { request.set_trial(trial); });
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
  command.OfferPage();
  command.Run([&](Context& context) { return Run(request, context); });
}

}  // namespace oddswright::cli
