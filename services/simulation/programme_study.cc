#include "services/simulation/programme_study.h"

#include <algorithm>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "base/status_macros.h"
#include "core/bingo/programme/estimate_arithmetic.h"
#include "core/bingo/programme/estimates.h"
#include "core/bingo/programme/exact_pricing.h"
#include "core/bingo/programme/experiment.h"
#include "services/convert/bingo_pricing.h"
#include "services/convert/repeated.h"

namespace oddswright::services {
namespace {

struct ProgrammePlan {
  v1::BingoProgrammeExperiment resolved;
  std::unique_ptr<const bingo::NightExperiment> trials;
  int64_t exact_room_cards;
  bingo::NightFigures exact_costs;  // With the games' own numbers of cards.
};

class ProgrammeStudy final : public StudyOf<v1::BingoProgrammeResult, v1::BingoProgrammeTrace> {
 public:
  ProgrammeStudy(ProgrammePlan plan, std::stop_token stop)
      : plan_(std::move(plan)), stop_(std::move(stop)) {}

  const Experiment& experiment() const override { return *plan_.trials; }

  // An interval needs a few rooms, however large they are.
  uint64_t DefaultTrials() const override {
    return std::max<uint64_t>(bingo::kFewestRooms,
                              TrialsInASecond(plan_.trials->NominalNanoseconds()));
  }

  std::vector<Headline> Headlines(const Tally& tally) const override {
    const bingo::PayoutFigures payout =
        EstimateTurnout(*plan_.trials, 0, tally, plan_.exact_costs).payout;
    if (payout.sales == 0) return {{"expected-payout", *payout.mean}};
    return {{"return-to-player", bingo::ReturnToPlayer(*payout.mean, payout.sales)},
            {"return-with-exact-costs",
             bingo::ReturnToPlayer(*payout.mean_with_exact_costs, payout.sales)},
            {"loss-chance", *payout.loss},
            {"expected-payout", *payout.mean}};
  }

  v1::BingoProgrammeResult Report(const Tally& tally, uint64_t /*seed*/) const override {
    return Priced(tally).value_or(v1::BingoProgrammeResult());
  }

  v1::BingoProgrammeTrace Replay(uint64_t seed, uint64_t trial) const override {
    v1::BingoProgrammeTrace trace;
    for (const v1::BingoProgramme& programme : plan_.resolved.games()) {
      const bingo::DealtGame& dealt = plan_.trials->game(trace.games_size());
      v1::BingoProgrammeTrace::Game& game = *trace.add_games() = PlaysToProto(dealt, seed, trial);
      *game.mutable_programme() = programme;
      if (plan_.resolved.has_given_cards())
        NameGivenCards(programme.cards(), *game.mutable_cards());
    }
    return trace;
  }

 private:
  // Given cards always have ids in a trace, and random ones never.
  void NameGivenCards(int count, v1::BingoCards& cards) const {
    const v1::BingoCards& given = plan_.resolved.given_cards();
    for (int i = 0; i < count; ++i) {
      const bool named = i < given.ids_size() && !given.ids(i).empty();
      cards.add_ids(named ? given.ids(i) : std::to_string(i + 1));
    }
    *cards.mutable_owners() = given.owners();
  }

  // The rest of the exact odds wait until now, since a run's parts and checks have no use for them.
  absl::StatusOr<v1::BingoProgrammeResult> Priced(const Tally& tally) const {
    const bingo::Night& night = plan_.trials->night();
    ASSIGN_OR_RETURN(bingo::ExactPrizes exact,
                     bingo::ExactPrizes::Of(night, plan_.exact_room_cards, stop_));
    ASSIGN_OR_RETURN(const bingo::Pricing pricing, EstimatePricing(*plan_.trials, tally, exact));
    v1::BingoProgrammeResult result = ToProto(pricing, night, plan_.resolved.games());
    result.set_plays(tally.trials() * bingo::kPlays);
    return result;
  }

  ProgrammePlan plan_;
  std::stop_token stop_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<StudyOf<v1::BingoProgrammeResult, v1::BingoProgrammeTrace>>> Prepare(
    v1::BingoProgrammeExperiment& experiment, const CallContext& context) {
  const Limits& limits = context.limits;
  const v1::BingoCards* given = experiment.has_given_cards() ? &experiment.given_cards() : nullptr;
  ASSIGN_OR_RETURN(bingo::Night night,
                   ResolveNight(*experiment.mutable_games(), given, SpanOf(experiment.room_sizes()),
                                limits.simulated_cards, limits));
  ProgrammePlan plan{
      .resolved = experiment,
      .exact_room_cards = experiment.skip_exact_odds() ? 0 : limits.exact_room_cards};
  ASSIGN_OR_RETURN(plan.trials, bingo::NightExperiment::Create(std::move(night)));
  ASSIGN_OR_RETURN(
      bingo::ExactPrizes exact,
      bingo::ExactPrizes::Of(plan.trials->night(), plan.exact_room_cards, context.stop));
  ASSIGN_OR_RETURN(plan.exact_costs, PriceTurnout(exact, 0, /*money_only=*/true));
  return std::make_unique<ProgrammeStudy>(std::move(plan), context.stop);
}

}  // namespace oddswright::services
