#include "core/bingo/programme/exact_prizes.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <span>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/cards/strip.h"
#include "core/bingo/programme/paytable.h"
#include "core/bingo/programme/ways_to_win.h"
#include "core/stats/tails.h"

namespace oddswright::bingo {
namespace {

constexpr size_t kSeriesWithTables = 3;

// Whether a card that has `pattern` is known to have `other` too.
bool Includes(const Pattern& pattern, const Pattern& other) {
  const std::optional<std::vector<CellMask>> ways = WaysToWin(pattern);
  return ways && std::ranges::all_of(*ways, [&](CellMask way) { return other.IsWon(way); });
}

absl::StatusOr<std::vector<bool>> FindPrizesThatOpenInTime(const Programme& programme,
                                                           const std::stop_token& stop) {
  const std::vector<Prize>& prizes = programme.prizes();
  std::map<std::pair<int, int>, bool> known;
  const auto includes = [&](const Prize& prize, const Prize& other) {
    const auto [entry, is_new] =
        known.try_emplace({prize.pattern_index, other.pattern_index}, true);
    if (is_new && prize.pattern_index != other.pattern_index) {
      entry->second = Includes(prize.pattern, other.pattern);
    }
    return entry->second;
  };
  std::vector<bool> in_time(prizes.size(), true);
  for (const int index : programme.order()) {
    const Prize& prize = prizes[index];
    if (prize.first_place > 1) {
      in_time[index] = in_time[*prize.follows];
      continue;
    }
    for (auto before = prize.follows; before && in_time[index]; before = prizes[*before].follows) {
      RETURN_IF_ERROR(CheckNotStopped(stop));
      in_time[index] = prizes[*before].place == 1 && includes(prize, prizes[*before]);
    }
  }
  return in_time;
}

// A card completes a pattern only on a ball that it holds. So each independent card adds a call to
// those found so far if it holds none of their balls, which is least likely if they share a column.
bool PlacesCannotRunOut(const Format& format, int place, int independent_cards) {
  constexpr double kNegligible = kRoomErrorBound / 100;
  const int column_balls = format.ColumnRange(0).size();
  double holds_none = 1;
  for (int found = 0; found < place - 1; ++found) {
    holds_none *= std::max(0.0, 1 - static_cast<double>(format.rows()) / (column_balls - found));
  }
  return holds_none > 0 && independent_cards > place &&
         BinomialLowerTail(place - 2, independent_cards - 1, holds_none) < kNegligible;
}

Figure AsFigure(std::optional<double> exact) {
  return exact ? Figure(CertainEstimate(*exact)) : std::nullopt;
}

}  // namespace

absl::StatusOr<ExactPrizes> ExactPrizes::Of(const Night& night, int64_t most_cards,
                                            const std::stop_token& stop) {
  ExactPrizes prizes(night, most_cards, stop);
  for (const Game& game : night.games()) {
    ASSIGN_OR_RETURN(prizes.opens_in_time_.emplace_back(),
                     FindPrizesThatOpenInTime(game.programme, stop));
  }
  return prizes;
}

std::string_view ExactPrizes::Obstacle(const PrizeInRoom& asked) const {
  const Prize& prize = PrizeOf(asked);
  if (asked.cards > most_cards_) return "no exact odds were worked out for this room";
  if (!night_->given_cards().empty() && asked.cards > 1) return "the cards are given, not random";
  if (prize.place > 1) return "only first places are exact";
  if (!OpensInTime(asked)) return "it may have to wait for an earlier prize";
  if (!HasExactRoom(prize.pattern, asked.cards))
    return "of 90-ball patterns, only a full house is exact";
  return "";
}

absl::StatusOr<std::optional<double>> ExactPrizes::Chance(const PrizeInRoom& asked, int first,
                                                          int last) {
  using Known = std::optional<double>;
  if (IsNeverDecided(asked)) return Known(0);
  if (first == 1 && last == PrizeOf(asked).pattern.format().balls()) {
    return IsAlwaysDecided(asked) ? Known(1) : Known();
  }
  if (asked.cards > most_cards_) return Known();
  ASSIGN_OR_RETURN(RoomSeries* const rooms, SeriesOf(asked));
  if (last < rooms->one_card().Min()) return Known(0);
  if (!Obstacle(asked).empty()) return Known();
  ASSIGN_OR_RETURN(const WinChance before, rooms->WonBy(first - 1, asked.cards));
  ASSIGN_OR_RETURN(const WinChance by_last, rooms->WonBy(last, asked.cards));
  return Known(by_last.GainOver(before));
}

absl::StatusOr<std::optional<double>> ExactPrizes::Rate(const PrizeInRoom& asked) {
  const Prize& prize = PrizeOf(asked);
  if (prize.to_go) return RateOfWaitingCards(asked);
  if (!prize.Rises()) return Chance(asked, prize.FirstPaidCall(), prize.LastPaidCall());
  std::vector<double> chances;
  for (int last = prize.LastPaidCall(); last <= prize.pattern.format().balls(); ++last) {
    ASSIGN_OR_RETURN(const std::optional<double> chance,
                     Chance(asked, prize.FirstPaidCall(), last));
    if (!chance) return chance;
    chances.push_back(*chance);
  }
  return std::optional(RisingJackpotRate(chances, *prize.progressive->rise_every));
}

absl::StatusOr<PrizeFigures> ExactPrizes::Figures(const PrizeInRoom& asked, bool money_only) {
  const Prize& prize = PrizeOf(asked);
  ASSIGN_OR_RETURN(const auto chance, Chance(asked, prize.FirstPaidCall(), prize.LastPaidCall()));
  ASSIGN_OR_RETURN(const auto rate, Rate(asked));
  PrizeFigures figures{.chance = AsFigure(chance), .rate = AsFigure(rate)};
  if (chance && rate && (money_only || IsNeverDecided(asked))) return figures;
  figures.not_exact = Obstacle(asked);
  if (!figures.not_exact.empty()) return figures;
  if (!rate) figures.not_exact = "cards to go are not exact for 90 balls";
  if (!money_only) RETURN_IF_ERROR(AddWins(asked, figures));
  return figures;
}

const Prize& ExactPrizes::PrizeOf(const PrizeInRoom& asked) const {
  return night_->games()[asked.game].programme.prizes()[asked.prize];
}

bool ExactPrizes::IsNeverDecided(const PrizeInRoom& asked) const {
  const Prize& prize = PrizeOf(asked);
  return prize.place > asked.cards ||
         (prize.follows && IsNeverDecided({asked.game, *prize.follows, asked.cards}));
}

// No two tickets of a strip complete anything on the same call.
bool ExactPrizes::IsAlwaysDecided(const PrizeInRoom& asked) const {
  const Prize& prize = PrizeOf(asked);
  if (prize.follows && !IsAlwaysDecided({asked.game, *prize.follows, asked.cards})) return false;
  if (prize.place == 1) return true;
  if (!OpensInTime(asked) || !night_->given_cards().empty()) return false;
  const int lot = night_->InStrips(asked.game) ? kStripTickets : 1;
  return prize.place <= std::min(lot, asked.cards) ||
         PlacesCannotRunOut(prize.pattern.format(), prize.place, asked.cards / lot);
}

absl::StatusOr<RoomSeries*> ExactPrizes::SeriesOf(const PrizeInRoom& asked) {
  const Pattern& pattern = PrizeOf(asked).pattern;
  const bool single_tickets = night_->games()[asked.game].single_tickets;
  const auto kept = std::ranges::find_if(series_, [&](const KeptSeries& series) {
    return series.single_tickets == single_tickets && ArePlayedAlike(*series.pattern, pattern);
  });
  if (kept != series_.end()) {
    series_.splice(series_.begin(), series_, kept);
  } else {
    ASSIGN_OR_RETURN(WinCounts wins, WinCounts::Of(pattern, stop_));
    series_.push_front({&pattern, single_tickets, {std::move(wins), single_tickets, stop_}});
  }
  if (series_.size() > kSeriesWithTables) {
    std::next(series_.begin(), kSeriesWithTables)->rooms.DropTables();
  }
  return &series_.front().rooms;
}

absl::StatusOr<std::optional<double>> ExactPrizes::RateOfWaitingCards(const PrizeInRoom& asked) {
  const Prize& prize = PrizeOf(asked);
  ASSIGN_OR_RETURN(const auto chance, Chance(asked, prize.FirstPaidCall(), prize.LastPaidCall()));
  if (asked.cards == 1 || chance == 0.0) return std::optional(0.0);
  if (!Obstacle(asked).empty() || prize.pattern.format().is_ticket()) {
    return std::optional<double>();
  }
  ASSIGN_OR_RETURN(RoomSeries* const rooms, SeriesOf(asked));
  ASSIGN_OR_RETURN(const std::vector<double> by_call, rooms->Waiting(*prize.to_go, asked.cards));
  return std::optional(prize.SumOverPaidCalls(std::span(by_call)));
}

absl::Status ExactPrizes::AddWins(const PrizeInRoom& asked, PrizeFigures& figures) {
  const Prize& prize = PrizeOf(asked);
  ASSIGN_OR_RETURN(RoomSeries* const rooms, SeriesOf(asked));
  ASSIGN_OR_RETURN(const RoomOdds odds, rooms->Odds(asked.cards));
  figures.by_call = odds.ends_on;
  const double chance = prize.SumOverPaidCalls(std::span(odds.ends_on));
  // The sums pass over states too unlikely to move a chance, which a far tail is made of.
  if (chance == 0 || (prize.FirstPaidCall() > 1 && chance < 1e-9)) return absl::OkStatus();
  double calls = 0;
  for (int call = prize.FirstPaidCall(); call <= prize.LastPaidCall(); ++call) {
    calls += call * odds.ends_on[call];
  }
  figures.mean_call = CertainEstimate(calls / chance);
  if (prize.to_go) {
    if (figures.rate) figures.mean_winners = CertainEstimate(figures.rate->value / chance);
    return absl::OkStatus();
  }
  const double winners = prize.SumOverPaidCalls(std::span(odds.winners_on)) / chance;
  const double alone = prize.SumOverPaidCalls(std::span(odds.alone_on)) / chance;
  figures.mean_winners = CertainEstimate(std::max(1.0, winners));
  figures.shared = CertainEstimate(std::max(0.0, 1 - alone));
  return absl::OkStatus();
}

}  // namespace oddswright::bingo
