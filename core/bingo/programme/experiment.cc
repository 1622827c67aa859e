#include "core/bingo/programme/experiment.h"

#include <algorithm>
#include <span>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::bingo {

absl::StatusOr<std::unique_ptr<NightExperiment>> NightExperiment::Create(Night night) {
  const int games = static_cast<int>(night.games().size());
  size_t cards = 0;
  for (int game = 0; game < games; ++game) {
    cards += std::max<size_t>(night.MostCards(game), night.given_cards().size());
  }
  RETURN_IF_ERROR(CheckLimit("games", cards, kMaxNightCards, "cards, over all the games,"));

  std::unique_ptr<NightExperiment> experiment(new NightExperiment(std::move(night)));
  const Night& kept = experiment->night_;
  for (int game = 0; game < games; ++game) {
    ASSIGN_OR_RETURN(experiment->games_.emplace_back(),
                     Within(Element("games", game), DealtGame::Of(kept, game)));
  }
  for (int turnout = 0; turnout < kept.turnouts(); ++turnout) {
    std::vector<GameBook> books;
    double sales = 0;
    for (int game = 0; game < games; ++game) {
      const Paytable paytable(kept.games()[game].programme, kept.Cards(game, turnout));
      books.emplace_back(paytable, experiment->layout_);
      sales += paytable.sales();
    }
    experiment->turnouts_.push_back({std::move(books), LossCount(sales, experiment->layout_)});
  }
  return experiment;
}

double NightExperiment::NominalNanoseconds() const {
  double nanoseconds = 0;
  for (const auto& game : games_) nanoseconds += game->NominalNanoseconds();
  return nanoseconds;
}

void NightExperiment::PlayWith(decltype(&PlayRoomPlainly) play_room, uint64_t seed,
                               TrialRange trials, Tally& tally) const {
  std::vector<PrizePlays> plays;
  std::vector<PlayPayouts> payouts;
  for (uint64_t trial = trials.begin; trial < trials.end; ++trial) {
    payouts.assign(turnouts_.size(), {});
    for (size_t game = 0; game < games_.size(); ++game) {
      const size_t prizes = games_[game]->programme().prizes().size();
      plays.resize(turnouts_.size() * prizes);
      play_room(*games_[game], seed, trial, plays);
      for (size_t t = 0; t < turnouts_.size(); ++t) {
        turnouts_[t].books[game].Record(std::span(plays).subspan(t * prizes, prizes), payouts[t],
                                        tally);
      }
    }
    for (size_t t = 0; t < turnouts_.size(); ++t) turnouts_[t].losses.Record(payouts[t], tally);
  }
}

}  // namespace oddswright::bingo
