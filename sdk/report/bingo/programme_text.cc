#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "sdk/report/bingo/programme_report.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/numbers.h"
#include "sdk/report/page/chart.h"

namespace oddswright::report {
namespace {

// An echo writes a tenth as "0.1".
std::string MoneyOrShareText(const std::string& amount) {
  if (amount.ends_with('%')) return amount + " of sales";
  const size_t point = amount.find('.');
  if (point == std::string::npos) return AmountText(amount);
  return Grouped(amount.size() == point + 2 ? amount + "0" : amount);
}

}  // namespace

std::string TermsText(const v1::BingoProgramme::Prize& prize) {
  std::string text = (prize.has_progressive() ? "from " : "") + MoneyOrShareText(prize.amount());
  if (prize.has_to_go()) text += fmt::format(" each, {} to go", prize.to_go());
  if (prize.has_first_call()) {
    text += prize.has_within()
                ? fmt::format(" on calls {} to {}", prize.first_call(), prize.within())
                : fmt::format(" from call {}", prize.first_call());
  } else if (prize.has_within()) {
    text += " within " + Counted(prize.within(), "call");
  }
  if (prize.place() > 1) text += fmt::format(", place {}", prize.place());
  if (!prize.after().empty()) text += ", after " + prize.after();
  if (!prize.has_progressive()) return text;
  text += fmt::format(", gaining {} a game", MoneyOrShareText(prize.progressive().contribution()));
  if (!prize.progressive().has_rise_every()) return text;
  const int games = prize.progressive().rise_every();
  return text + " and a call every " + (games == 1 ? "game" : Counted(games, "game"));
}

std::string RoomText(const v1::BingoProgramme& game, bool given_cards) {
  std::string cards = Counted(game.cards(), given_cards ? "given card" : "random card");
  if (game.format().balls() == 90 && !given_cards) {
    cards = game.single_tickets() || game.cards() == 1
                ? Counted(game.cards(), "single ticket")
                : Counted(game.cards(), "ticket") + " in strips";
  }
  if (!game.price().empty()) cards += fmt::format(" at {} each", MoneyOrShareText(game.price()));
  return FormatText(game.format()) + ", " + cards;
}

std::string GameTitle(const v1::BingoProgramme& game, int index) {
  return fmt::format("Game {}{}", index + 1,
                     game.name().empty() ? "" : ": " + Printable(game.name()));
}

// Prizes that one call decides share a curve.
void DrawPrizeCalls(const v1::BingoProgrammeResult::Game& game, Report& out) {
  std::vector<const v1::BingoProgrammeResult::Prize*> drawn;
  std::vector<Series> curves;
  for (const v1::BingoProgrammeResult::Prize& prize : game.prizes()) {
    if (prize.call_chances().empty()) continue;
    const auto twin = std::ranges::find_if(drawn, [&](const auto* other) {
      return std::ranges::equal(other->call_chances(), prize.call_chances());
    });
    if (twin != drawn.end()) {
      curves[twin - drawn.begin()].name += ", " + prize.name();
      continue;
    }
    drawn.push_back(&prize);
    Series& curve = curves.emplace_back(Series{prize.name(), Series::kLine});
    for (const double chance : prize.call_chances()) {
      curve.points.emplace_back(curve.points.size(), chance);
    }
  }
  if (curves.empty()) return;
  out.Draw([&] {
    TrimTails(curves);
    return Plot({.title = "The call that decides each prize",
                 .x = {.label = "Call", .whole = true},
                 .y = {.label = "Chance", .unit = Unit::kPercent, .with_zero = true},
                 .series = std::move(curves)});
  });
}

void DrawReturns(const v1::BingoProgrammeResult& pricing, Report& out) {
  Series exact{"Exact", Series::kLine};
  Series simulated{kSimulatedDots, Series::kDots};
  Series even{"Breaking even", Series::kLine};
  for (const v1::BingoProgrammeResult::Night& night : pricing.by_room_size()) {
    const v1::Estimate& returned = night.payout().return_to_player();
    const int cards = night.games(0).cards();
    if (!night.payout().has_return_to_player()) continue;
    if (returned.has_exact()) exact.points.emplace_back(cards, returned.exact());
    if (!returned.certain()) simulated.points.push_back(PointOf(cards, returned));
    even.points.emplace_back(cards, 1);
  }
  if (even.points.size() < 2) return;
  std::ranges::sort(exact.points, {}, &Point::x);
  out.Draw([&] {
    return Plot({.title = "The return by the size of the room",
                 .x = {.label = "Cards", .whole = true},
                 .y = {.label = "Return to player", .unit = Unit::kPercent},
                 .series = {exact, simulated, even}});
  });
}

}  // namespace oddswright::report
