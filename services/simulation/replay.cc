#include <string>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/simulation/turn.h"
#include "oddswright/v1/simulation.pb.h"
#include "services/handler/handlers.h"
#include "services/simulation/games.h"
#include "services/simulation/pairs_study.h"

namespace oddswright::services {
namespace {

absl::StatusOr<v1::ReplayTrialResponse> ReplayGivenDeck(const v1::ReplayTrialRequest& request,
                                                        const CallContext& context) {
  if (!request.experiment().has_pairs()) {
    return InvalidField("pairs_deck", "only a pairs experiment can play a given deck");
  }
  if (request.has_seed() || request.trial() != 0) {
    return InvalidField("pairs_deck", "give either a deck, or a seed and a trial");
  }
  v1::PairsExperiment experiment = request.experiment().pairs();
  v1::ReplayTrialResponse response;
  ASSIGN_OR_RETURN(*response.mutable_pairs(),
                   ReplayDeck(experiment, request.pairs_deck(), context));
  return response;
}

}  // namespace

absl::StatusOr<v1::ReplayTrialResponse> ReplayTrial(const v1::ReplayTrialRequest& request,
                                                    const CallContext& context) {
  if (request.has_pairs_deck()) return ReplayGivenDeck(request, context);
  if (!request.has_seed()) return InvalidField("seed", "a replay needs the seed of its run");
  v1::Experiment experiment = request.experiment();
  CallContext without_exact_odds = context;  // They can take seconds, and a replay shows none.
  without_exact_odds.limits.pairs_states = 0;
  without_exact_odds.limits.exact_room_cards = 0;
  return Stoppable(context.stop, [&]() -> absl::StatusOr<v1::ReplayTrialResponse> {
    ASSIGN_OR_RETURN(const PreparedGame game, PrepareGame(experiment, without_exact_odds));
    v1::ReplayTrialResponse response;
    response.set_seed(request.seed());
    response.set_trial(request.trial());
    response.set_scheme(std::string(game.study->experiment().scheme()));
    game.replay(request.seed(), request.trial(), response);
    return response;
  });
}

}  // namespace oddswright::services
