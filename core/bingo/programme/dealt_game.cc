#include "core/bingo/programme/dealt_game.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/programme/awards.h"
#include "core/bingo/programme/ways_to_win.h"

namespace oddswright::bingo {
namespace {

// A card is so many to go if it is as near as that, and no nearer.
absl::StatusOr<std::vector<DealtGame::Nearness>> NearnessesOf(const Programme& programme) {
  std::vector<DealtGame::Nearness> needed;
  for (size_t index = 0; index < programme.prizes().size(); ++index) {
    const Prize& prize = programme.prizes()[index];
    if (!prize.to_go) continue;
    const std::optional<std::vector<CellMask>> ways = WaysToWin(prize.pattern);
    if (!ways) {
      return InvalidField(Element("prizes", index) + ".to_go",
                          fmt::format("its pattern's shapes can be chosen in over {} ways, which "
                                      "are too many to simulate cards to go",
                                      kMaxWaysToWin));
    }
    for (int to_go = std::max(1, *prize.to_go - 1); to_go <= *prize.to_go; ++to_go) {
      const bool known = std::ranges::any_of(needed, [&](const DealtGame::Nearness& each) {
        return each.pattern == prize.pattern_index && each.to_go == to_go;
      });
      if (!known) needed.push_back({prize.pattern_index, to_go, *ways});
    }
  }
  return needed;
}

}  // namespace

absl::StatusOr<std::unique_ptr<DealtGame>> DealtGame::Of(const Night& night, int game) {
  const Programme& programme = night.games()[game].programme;
  const int cards = night.MostCards(game);
  ASSIGN_OR_RETURN(std::vector<Nearness> nearnesses, NearnessesOf(programme));
  const auto kept = static_cast<int64_t>(programme.patterns().size() + nearnesses.size());

  // The Dealer asks a room only for its cards, so any pattern serves.
  const Format& format = programme.format();
  const Pattern house = Pattern::Create(format, std::array{format.AllCells()}).value();
  ASSIGN_OR_RETURN(
      SimulatedRoom room,
      night.given_cards().empty()
          ? SimulatedRoom::OfFreshCards(house, cards, {}, night.games()[game].single_tickets)
          : SimulatedRoom::OfGivenCards(house, night.given_cards()));
  auto dealt = std::make_unique<DealtGame>(night, game, std::move(room), std::move(nearnesses));
  const int64_t most =
      std::min(kMaxKeptCalls / kept, SimulatedRoom::kMaxStepsPerGame / dealt->StepsPerCard());
  if (cards <= most) return dealt;
  return InvalidField("cards", fmt::format("{} cards are too many to simulate for this game's "
                                           "patterns; they allow at most {}",
                                           cards, most));
}

DealtGame::DealtGame(const Night& night, int game, SimulatedRoom room,
                     std::vector<Nearness> nearnesses)
    : night_(night),
      game_(game),
      room_(std::move(room)),
      dealer_(room_),
      nearnesses_(std::move(nearnesses)) {
  for (int turnout = 0; turnout < night.turnouts(); ++turnout) {
    sizes_.push_back(night.Cards(game, turnout));
  }
}

int64_t DealtGame::StepsPerCard() const {
  int64_t steps = 0;
  for (const Pattern& pattern : programme().patterns()) steps += StepsToFinish(pattern);
  for (const Nearness& nearness : nearnesses_) {
    for (const CellMask way : nearness.ways_to_win) {
      steps += std::popcount(way) * (2 * nearness.to_go + 1);
    }
  }
  return steps;
}

double DealtGame::NominalNanoseconds() const {
  constexpr double kFreshCard = 250;
  constexpr double kCalling = 80;
  constexpr double kStep = 0.007;
  constexpr double kDeciding = 0.02;  // For each card.
  constexpr double kScoring = 8;
  const double all_cards = std::accumulate(sizes_.begin(), sizes_.end(), 0.0);
  const double prize = kDeciding * all_cards + kScoring * static_cast<double>(sizes_.size());
  const double play = kCalling + kStep * static_cast<double>(StepsPerCard() * room_.size()) +
                      prize * static_cast<double>(programme().prizes().size());
  return (room_.has_fresh_cards() ? kFreshCard * room_.size() : 0) + kPlays * play;
}

void PlayRoomPlainly(const DealtGame& game, uint64_t seed, uint64_t trial,
                     std::span<PrizePlays> plays) {
  const std::vector<Card> cards = game.Cards(seed, trial);
  for (int play = 0; play < kPlays; ++play) {
    const std::vector<int> calls = game.dealer().Calls(seed, game.FirstPlay(trial) + play);
    auto prize = plays.begin();
    for (const int size : game.sizes()) {
      for (const Award& award :
           PlayProgramme(game.programme(), std::span(cards).first(size), calls)) {
        prize->call[play] = static_cast<uint8_t>(award.call);
        prize++->winners[play] = static_cast<int32_t>(award.winners.size());
      }
    }
  }
}

}  // namespace oddswright::bingo
