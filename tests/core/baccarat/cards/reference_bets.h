#pragma once

#include <vector>

#include "core/baccarat/bet.h"
#include "core/baccarat/cards/card_presets.h"

namespace oddswright::baccarat {

// The bets of tests/reference/baccarat-card-bets.json: the presets, and three whose odds are only
// examples.
inline std::vector<Bet> ReferenceCardBets() {
  std::vector<Bet> bets(CardPresets().begin(), CardPresets().end());
  const auto groups = [](const std::vector<int>& sizes, int odds, Digits cards = {}) {
    return PayLine{.when = {.cards = cards, .among = {{.groups = sizes}}}, .pays = {odds}};
  };
  bets.push_back(
      *Bet::Create("dragon-dragon", {groups({6}, 49999), groups({5}, 4999), groups({3, 3}, 249),
                                     groups({4}, 49), groups({3}, 24, {4})}));

  const SideCondition eight = {.totals = {8}};
  const CardTest player_suited = {.places = kPlayerPlaces, .count = {3}, .same_suit = true};
  const CardTest banker_suited = {.places = kBankerPlaces, .count = {3}, .same_suit = true};
  bets.push_back(*Bet::Create(
      "lucky-8",
      {{.when = {.player = eight, .banker = eight, .among = {player_suited, banker_suited}},
        .pays = {200}},
       {.when = {.player = eight, .among = {player_suited}}, .pays = {50}},
       {.when = {.winner = Winner::kTie, .player = eight}, .pays = {25}},
       {.when = {.winner = Winner::kBanker, .player = eight}, .pays = {8}},
       {.when = {.player = eight}, .pays = {3}}}));

  const CardTest no_black = {
      .suits = {static_cast<int>(Suit::kClubs), static_cast<int>(Suit::kSpades)}, .count = {0}};
  bets.push_back(*Bet::Create("all-red", {{.when = {.among = {no_black}}, .pays = {22}}}));
  return bets;
}

}  // namespace oddswright::baccarat
