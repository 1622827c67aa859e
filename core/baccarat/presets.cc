#include "core/baccarat/presets.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "base/errors.h"
#include "base/text.h"
#include "core/baccarat/cards/card_presets.h"

namespace oddswright::baccarat {
namespace {

using enum Winner;

constexpr Odds kEvens = {1, 1};

Condition BankerWinsWith(int total, std::optional<int> cards = std::nullopt) {
  return {.winner = kBanker, .banker = {.totals = {total}, .cards = cards}};
}

std::vector<PayLine> DragonBonus(Winner side) {
  Condition natural_win = {.winner = side};
  (side == kPlayer ? natural_win.player : natural_win.banker).natural = true;
  std::vector<PayLine> lines = {
      {"natural win", natural_win, kEvens},
      {"natural tie", {.winner = kTie, .player = {.natural = true}}, kPush}};
  for (const auto& [margin, odds] : {std::pair{9, 30}, {8, 10}, {7, 6}, {6, 4}, {5, 2}, {4, 1}}) {
    lines.push_back(
        {fmt::format("win by {}", margin), {.winner = side, .margins = {margin}}, {odds, 1}});
  }
  return lines;
}

std::vector<Bet> MakePresets() {
  std::vector<Bet> bets;
  const auto add = [&](std::string name, std::vector<PayLine> lines) {
    bets.push_back(Bet::Create(std::move(name), std::move(lines)).value());
  };
  const PayLine tie_pushes = {"tie", {.winner = kTie}, kPush};
  const PayLine banker_wins = {"banker wins", {.winner = kBanker}, kEvens};
  const auto player_pair = [](int odds) {
    return PayLine{"player pair", {.player = {.pair = true}}, {odds, 1}};
  };
  const auto banker_pair = [](int odds) {
    return PayLine{"banker pair", {.banker = {.pair = true}}, {odds, 1}};
  };
  const auto banker_six = [](int cards, int odds) {
    return PayLine{fmt::format("banker wins with a {}-card 6", cards == 2 ? "two" : "three"),
                   BankerWinsWith(6, cards),
                   {odds, 1}};
  };

  add("banker", {{"banker wins", {.winner = kBanker}, {19, 20}}, tie_pushes});
  add("player", {{"player wins", {.winner = kPlayer}, kEvens}, tie_pushes});
  add("tie", {{"tie", {.winner = kTie}, {8, 1}}});
  add("banker-no-commission",
      {{"banker wins with 6", BankerWinsWith(6), {1, 2}}, banker_wins, tie_pushes});
  add("banker-ez",
      {{"banker wins with a three-card 7", BankerWinsWith(7, 3), kPush}, banker_wins, tie_pushes});
  add("player-pair", {player_pair(11)});
  add("banker-pair", {banker_pair(11)});
  add("either-pair", {player_pair(5), banker_pair(5)});
  add("perfect-pair", {{"player suited pair", {.player = {.suited_pair = true}}, {25, 1}},
                       {"banker suited pair", {.banker = {.suited_pair = true}}, {25, 1}}});
  add("big", {{"five or six cards", {.cards = {5, 6}}, {54, 100}}});
  add("small", {{"four cards", {.cards = {4}}, {3, 2}}});
  add("dragon-7", {{"banker wins with a three-card 7", BankerWinsWith(7, 3), {40, 1}}});
  add("panda-8", {{"player wins with a three-card 8",
                   {.winner = kPlayer, .player = {.totals = {8}, .cards = 3}},
                   {25, 1}}});
  add("lucky-6", {banker_six(2, 12), banker_six(3, 20)});
  add("super-6", {{"banker wins with 6", BankerWinsWith(6), {12, 1}}});
  add("big-tiger", {banker_six(3, 50)});
  add("small-tiger", {banker_six(2, 22)});
  add("dragon-bonus-player", DragonBonus(kPlayer));
  add("dragon-bonus-banker", DragonBonus(kBanker));
  constexpr std::array<int, kValues> kTieOdds = {150, 215, 225, 200, 120, 110, 45, 45, 80, 80};
  for (int total = 0; total < kValues; ++total) {
    add(fmt::format("tie-{}", total), {{fmt::format("tie on {}", total),
                                        {.winner = kTie, .banker = {.totals = {total}}},
                                        {kTieOdds[total], 1}}});
  }
  add("tiger-pair",
      {{"twin pairs", {.same_rank_pairs = true}, {100, 1}},
       {"two pairs", {.player = {.pair = true}, .banker = {.pair = true}}, {20, 1}},
       {"one pair", {.any_of = {{.player = {.pair = true}}, {.banker = {.pair = true}}}}, {4, 1}}});
  const auto player_seven = [](int cards, int odds) {
    return PayLine{fmt::format("player wins with a {}-card 7", cards == 2 ? "two" : "three"),
                   {.winner = kPlayer, .player = {.totals = {7}, .cards = cards}},
                   {odds, 1}};
  };
  add("lucky-7", {player_seven(2, 6), player_seven(3, 15)});
  const auto seven_over_six = [](int cards, int odds) {
    return PayLine{fmt::format("7 beats 6 with {} cards", cards),
                   {.cards = {cards}, .player = {.totals = {7}}, .banker = {.totals = {6}}},
                   {odds, 1}};
  };
  add("super-lucky-7", {seven_over_six(4, 30), seven_over_six(5, 40), seven_over_six(6, 100)});
  return bets;
}

bool SameLetter(char given, char wanted) {
  return (given == ' ' || given == '_' ? '-' : absl::ascii_tolower(given)) == wanted;
}

}  // namespace

std::span<const Bet> Presets() {
  static const auto* const presets = new std::vector<Bet>(MakePresets());
  return *presets;
}

std::span<const Bet> MainBets() { return Presets().first(kWinners); }

absl::StatusOr<Bet> FindPreset(std::string_view name) {
  for (const std::span<const Bet> bets : {Presets(), CardPresets()}) {
    for (const Bet& bet : bets) {
      if (std::ranges::equal(name, bet.name(), SameLetter)) return bet;
    }
  }
  std::string names;
  for (const std::span<const Bet> bets : {Presets(), CardPresets()}) {
    for (const Bet& bet : bets) names += (names.empty() ? "" : ", ") + bet.name();
  }
  return InvalidField("", fmt::format("{} is not a preset bet; those are {}", Quoted(name), names));
}

}  // namespace oddswright::baccarat
