#include "sdk/cli/simulate/replay.h"

#include <cstdint>

#include "base/errors.h"
#include "sdk/report/simulation.h"

namespace oddswright::cli {

v1::ReplayTrialRequest& AddReplayFlags(Command& command, v1::Experiment::GameCase game,
                                       const std::string& by_hand) {
  auto& request = command.Request<v1::ReplayTrialRequest>();
  command.Option<uint64_t>("--seed", "N", "The seed of the simulation",
                           [&](uint64_t seed) { request.set_seed(seed); });
  command.Option<uint64_t>("--trial", "N", "Which of its games, from 0 (default 0)",
                           [&](uint64_t trial) { request.set_trial(trial); });
  command.OfferPage();
  command.Run([&request, game, by_hand](Context& context) {
    if (!request.has_seed() && !request.has_pairs_deck() && !request.has_tray_pieces()) {
      return InvalidField("", "name a game to replay: give --seed and --trial, or " + by_hand);
    }
    v1::Experiment& experiment = *request.mutable_experiment();
    const auto* field = v1::Experiment::descriptor()->FindFieldByNumber(game);
    if (experiment.game_case() != game && experiment.game_case() != v1::Experiment::GAME_NOT_SET) {
      return InvalidField("--request", "it is not of a game of " + std::string(field->name()));
    }
    v1::Experiment::GetReflection()->MutableMessage(&experiment, field);
    return context.AnswerWithPage(context.client().ReplayTrial(request, context.call()),
                                  report::PrintReplay);
  });
  return request;
}

}  // namespace oddswright::cli
