#include "services/convert/bingo_pricing.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/programme/awards.h"
#include "core/bingo/programme/paytable.h"
#include "services/convert/bingo.h"
#include "services/convert/bingo_programme.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

constexpr size_t kMostTracedWinners = 50;

absl::StatusOr<std::vector<bingo::Card>> CardsForEveryGame(const v1::BingoCards& proto,
                                                           std::span<const bingo::Game> games,
                                                           int64_t most_cards) {
  const bingo::Format& format = games.front().programme.format();
  for (const bingo::Game& game : games) {
    if (game.programme.format() == format) continue;
    return InvalidField("", "these play in every game, so the games must all have one format");
  }
  ASSIGN_OR_RETURN(BingoCardSet set, FromProto(proto, format, most_cards));
  if (set.cards.empty()) return InvalidField("", "there are no cards; give at least one");
  for (const bingo::Game& game : games) {
    for (const bingo::Pattern& pattern : game.programme.patterns()) {
      RETURN_IF_ERROR(CheckCardsCanPlay(set.cards, pattern));
    }
  }
  return std::move(set.cards);
}

// Sets the field that `field` gives, if there is a figure for it.
template <typename Message>
void SetFigure(const bingo::Figure& figure, Message& proto, v1::Estimate* (Message::*field)()) {
  if (figure) *(proto.*field)() = ToProto(*figure);
}

v1::BingoProgrammeResult::Payout PayoutFiguresToProto(const bingo::PayoutFigures& payout) {
  using Payout = v1::BingoProgrammeResult::Payout;
  const auto return_of = [&](const bingo::Figure& mean) -> bingo::Figure {
    if (!mean || payout.sales == 0) return std::nullopt;
    return bingo::ReturnToPlayer(*mean, payout.sales);
  };
  Payout proto;
  proto.set_sales(payout.sales);
  proto.set_exact_costs(payout.exact_costs);
  SetFigure(return_of(payout.mean), proto, &Payout::mutable_return_to_player);
  SetFigure(payout.mean, proto, &Payout::mutable_expected_payout);
  SetFigure(payout.deviation, proto, &Payout::mutable_standard_deviation);
  SetFigure(payout.loss, proto, &Payout::mutable_loss_chance);
  SetFigure(return_of(payout.mean_with_exact_costs), proto,
            &Payout::mutable_return_with_exact_costs);
  return proto;
}

v1::BingoProgrammeResult::Prize PrizeFiguresToProto(const bingo::PrizeFigures& prize) {
  using Prize = v1::BingoProgrammeResult::Prize;
  Prize proto;
  proto.set_amount(prize.amount);
  SetFigure(prize.chance, proto, &Prize::mutable_chance);
  SetFigure(prize.cost, proto, &Prize::mutable_expected_payout);
  SetFigure(prize.mean_call, proto, &Prize::mutable_mean_call);
  SetFigure(prize.mean_winners, proto, &Prize::mutable_mean_winners);
  SetFigure(prize.shared, proto, &Prize::mutable_shared_prize_chance);
  SetFigure(prize.games_between_wins, proto, &Prize::mutable_games_between_wins);
  SetFigure(prize.size_when_won, proto, &Prize::mutable_size_when_won);
  proto.set_not_exact(std::string(prize.not_exact));
  return proto;
}

v1::BingoProgrammeResult::Night TurnoutToProto(const bingo::NightFigures& night,
                                               const BingoGames& resolved, bool with_calls) {
  v1::BingoProgrammeResult::Night proto;
  *proto.mutable_payout() = PayoutFiguresToProto(night.payout);
  for (const bingo::GameFigures& figures : night.games) {
    const v1::BingoProgramme& programme = resolved[proto.games_size()];
    v1::BingoProgrammeResult::Game& game = *proto.add_games();
    game.set_cards(figures.cards);
    *game.mutable_payout() = PayoutFiguresToProto(figures.payout);
    for (int i = 0; i < programme.prizes_size(); ++i) {
      const bingo::PrizeFigures& prize = figures.prizes[i];
      v1::BingoProgrammeResult::Prize& shown = *game.add_prizes() = PrizeFiguresToProto(prize);
      shown.set_name(programme.prizes(i).name());
      if (with_calls) shown.mutable_call_chances()->Add(prize.by_call.begin(), prize.by_call.end());
    }
  }
  return proto;
}

v1::BingoProgrammeResult::BreakEven BreakEvenToProto(const bingo::BreakEven& break_even) {
  v1::BingoProgrammeResult::BreakEven proto;
  SetFigure(break_even.cards, proto, &v1::BingoProgrammeResult::BreakEven::mutable_cards);
  proto.set_never(break_even.never);
  return proto;
}

}  // namespace

absl::StatusOr<bingo::Night> ResolveNight(BingoGames& games, const v1::BingoCards* given_cards,
                                          std::span<const int> room_sizes, int64_t most_cards,
                                          const Limits& limits) {
  RETURN_IF_ERROR(CheckLimit("games", games.size(), bingo::kMaxNightGames, "games"));
  std::vector<bingo::Game> played;
  for (const v1::BingoProgramme& game : games) {
    const std::string field = Element("games", played.size());
    ASSIGN_OR_RETURN(bingo::Programme programme, Within(field, FromProto(game, limits)));
    if (!game.has_cards() && room_sizes.empty() && given_cards == nullptr) {
      return InvalidField(field + ".cards",
                          "it is missing; what a game costs depends on how many cards play");
    }
    const int cards = game.has_cards() || room_sizes.empty() ? game.cards() : room_sizes.front();
    played.push_back({std::move(programme), cards, game.single_tickets()});
  }
  std::vector<bingo::Card> given;
  if (given_cards != nullptr && !played.empty()) {
    ASSIGN_OR_RETURN(given,
                     Within("given_cards", CardsForEveryGame(*given_cards, played, most_cards)));
    for (bingo::Game& game : played) game = {game.programme, static_cast<int>(given.size())};
  }
  ASSIGN_OR_RETURN(bingo::Night night,
                   bingo::Night::Create(std::move(played), {room_sizes.begin(), room_sizes.end()},
                                        most_cards, std::move(given)));
  for (int i = 0; i < games.size(); ++i) {
    const bingo::Game& game = night.games()[i];
    v1::BingoProgramme resolved = ToProto(game.programme);
    resolved.set_name(games[i].name());
    resolved.set_cards(game.cards);
    resolved.set_single_tickets(game.single_tickets);
    games[i] = std::move(resolved);
  }
  return night;
}

v1::BingoProgrammeResult ToProto(const bingo::Pricing& pricing, const bingo::Night& night,
                                 const BingoGames& resolved) {
  v1::BingoProgrammeResult proto;
  *proto.mutable_games() = resolved;
  if (!night.given_cards().empty()) {
    proto.set_cards_digest(DigestOfCards(night.given_cards(), night.games()[0].programme.format()));
  }
  *proto.mutable_night() = TurnoutToProto(pricing.turnouts.front(), resolved, /*with_calls=*/true);
  for (const bingo::NightFigures& turnout : std::span(pricing.turnouts).subspan(1)) {
    *proto.add_by_room_size() = TurnoutToProto(turnout, resolved, /*with_calls=*/false);
  }
  *proto.mutable_break_even() = BreakEvenToProto(pricing.break_even);
  for (const bingo::BreakEven& game : pricing.break_even_by_game) {
    *proto.add_break_even_by_game() = BreakEvenToProto(game);
  }
  return proto;
}

v1::BingoProgrammeTrace::Game PlaysToProto(const bingo::DealtGame& game, uint64_t seed,
                                           uint64_t trial) {
  const bingo::Paytable paytable(game.programme(), game.sizes().front());
  const std::vector<bingo::Card> dealt = game.Cards(seed, trial);
  const std::span<const bingo::Card> cards = std::span(dealt).first(paytable.cards());
  v1::BingoProgrammeTrace::Game proto;
  for (const bingo::Card& card : cards) {
    AppendCard(card, game.programme().format(), *proto.mutable_cards());
  }
  proto.mutable_cards()->set_rows_unknown(!cards.front().rows_known());
  for (int index = 0; index < bingo::kPlays; ++index) {
    const std::vector<int> balls = game.dealer().Calls(seed, game.FirstPlay(trial) + index);
    v1::BingoProgrammeTrace::Play& play = *proto.add_plays();
    play.mutable_balls()->Add(balls.begin(), balls.end());
    std::vector<double> times;
    for (const bingo::Award& award : PlayProgramme(game.programme(), cards, balls)) {
      const int prize = play.awards_size();
      const auto listed =
          std::span(award.winners).first(std::min(award.winners.size(), kMostTracedWinners));
      v1::BingoProgrammeTrace::Award& shown = *play.add_awards();
      shown.set_call(award.call);
      shown.set_winner_count(static_cast<int>(award.winners.size()));
      shown.mutable_winners()->Add(listed.begin(), listed.end());
      times.push_back(
          bingo::Paytable::TimesPaid(paytable.prizes()[prize], award.call, shown.winner_count()));
      shown.set_payout(paytable.amount(prize) * times.back());
    }
    play.set_payout(paytable.Payout(times));
  }
  return proto;
}

}  // namespace oddswright::services
