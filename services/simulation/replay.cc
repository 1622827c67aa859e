#include <string>
#include <string_view>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/simulation/turn.h"
#include "oddswright/v1/simulation.pb.h"
#include "services/handler/handlers.h"
#include "services/simulation/games.h"
#include "services/simulation/pairs_study.h"
#include "services/simulation/tray_study.h"

namespace oddswright::services {
namespace {

// `field` gives a game card by card.
absl::Status CheckGivenByHand(std::string_view field, std::string_view game, bool of_that_game,
                              const v1::ReplayTrialRequest& request) {
  if (!of_that_game)
    return InvalidField(field, fmt::format("only a {} experiment can play it", game));
  if (request.has_seed() || request.trial() != 0) {
    return InvalidField(field, "give either this, or a seed and a trial");
  }
  return absl::OkStatus();
}

absl::StatusOr<v1::ReplayTrialResponse> ReplayGivenPieces(const v1::ReplayTrialRequest& request) {
  RETURN_IF_ERROR(
      CheckGivenByHand("tray_pieces", "tray", request.experiment().has_tray(), request));
  v1::ReplayTrialResponse response;
  ASSIGN_OR_RETURN(*response.mutable_tray(),
                   ReplayPieces(request.experiment().tray().rules(), request.tray_pieces()));
  return response;
}

absl::StatusOr<v1::ReplayTrialResponse> ReplayGivenDeck(const v1::ReplayTrialRequest& request,
                                                        const CallContext& context) {
  RETURN_IF_ERROR(
      CheckGivenByHand("pairs_deck", "pairs", request.experiment().has_pairs(), request));
  v1::PairsExperiment experiment = request.experiment().pairs();
  v1::ReplayTrialResponse response;
  ASSIGN_OR_RETURN(*response.mutable_pairs(),
                   ReplayDeck(experiment, request.pairs_deck(), context));
  return response;
}

}  // namespace

absl::StatusOr<v1::ReplayTrialResponse> ReplayTrial(const v1::ReplayTrialRequest& request,
                                                    const CallContext& context) {
  if (request.has_pairs_deck() && request.has_tray_pieces()) {
    return InvalidField("tray_pieces", "give either these or a deck of pairs");
  }
  if (request.has_tray_pieces()) return ReplayGivenPieces(request);
  if (request.has_pairs_deck()) return ReplayGivenDeck(request, context);
  if (!request.has_seed()) return InvalidField("seed", "a replay needs the seed of its run");
  v1::Experiment experiment = request.experiment();
  CallContext without_exact_odds = context;  // They can take seconds, and a replay shows none.
  without_exact_odds.limits.pairs_states = 0;
  without_exact_odds.limits.tray_steps = 0;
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
