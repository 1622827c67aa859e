#include "core/baccarat/cards/card_presets.h"

#include <string>
#include <utility>
#include <vector>

namespace oddswright::baccarat {
namespace {

constexpr int kAce = 1;
constexpr int kTen = 10;
constexpr int kJack = 11;
constexpr int kQueen = 12;
constexpr int kKing = 13;

PayLine Among(std::string name, Odds pays, CardTest test) {
  return {std::move(name), {.among = {std::move(test)}}, pays};
}

PayLine AmongFirstFour(std::string name, Odds pays, CardTest test) {
  test.places = kOpeningPlaces;
  return Among(std::move(name), pays, std::move(test));
}

std::vector<PayLine> MajesticMatch(Places side) {
  const Places two = side & kOpeningPlaces;
  return {Among("suited king and queen", {25},
                {.places = two, .ranks = {kQueen, kKing}, .same_suit = true, .groups = {1, 1}}),
          Among("suited", {5, 2}, {.places = two, .same_suit = true})};
}

std::vector<PayLine> LuckyNines() {
  const auto nines = [](int count) { return CardTest{.ranks = {9}, .count = {count}}; };
  const auto suited_nines = [](int count) {
    return CardTest{.ranks = {9}, .count = {count}, .same_suit = true};
  };
  return {
      AmongFirstFour("four nines", {1000}, nines(4)),
      AmongFirstFour("three suited nines", {500}, suited_nines(3)),
      AmongFirstFour("three nines", {35}, nines(3)),
      AmongFirstFour("two suited nines", {16}, suited_nines(2)),
      AmongFirstFour("two nines", {5}, nines(2)),
      AmongFirstFour("the nine of diamonds", {2},
                     {.ranks = {9}, .suits = {static_cast<int>(Suit::kDiamonds)}, .count = {1}}),
      AmongFirstFour("one nine", {1}, nines(1))};
}

std::vector<PayLine> JackpotBaccarat() {
  return {AmongFirstFour(
              "mini royal", {250},
              {.ranks = {kAce, kJack, kQueen, kKing}, .same_suit = true, .groups = {1, 1, 1, 1}}),
          AmongFirstFour("four of a kind", {75}, {.groups = {4}}),
          AmongFirstFour("straight flush", {50}, {.same_suit = true, .straight = true}),
          AmongFirstFour("three of a kind", {15}, {.groups = {3}}),
          AmongFirstFour("flush", {10}, {.same_suit = true}),
          AmongFirstFour("straight", {5}, {.straight = true}),
          AmongFirstFour("two pairs", {4}, {.groups = {2, 2}}),
          AmongFirstFour("pair of aces", {2}, {.ranks = {kAce}, .groups = {2}}),
          AmongFirstFour("pair of tens to kings", kPush,
                         {.ranks = {kTen, kJack, kQueen, kKing}, .groups = {2}})};
}

std::vector<PayLine> LuckyMatch() {
  return {Among("five or six of a kind", {250}, {.groups = {5}}),
          Among("two triples", {100}, {.groups = {3, 3}}),
          Among("four of a kind", {30}, {.groups = {4}}),
          Among("full house", {15}, {.groups = {3, 2}}),
          Among("three of a kind", {6}, {.groups = {3}}),
          Among("two or three pairs", {4}, {.groups = {2, 2}})};
}

std::vector<PayLine> Monkey6() {
  const auto third_faces = [](Places side, int count) {
    return CardTest{
        .places = side & kThirdPlaces, .ranks = {kJack, kQueen, kKing}, .count = {count}};
  };
  return {{"both draw, and only banker a face",
           {.cards = {6}, .among = {third_faces(kBankerPlaces, 1), third_faces(kPlayerPlaces, 0)}},
           {12}}};
}

std::vector<Bet> MakeCardPresets() {
  std::vector<Bet> bets;
  const auto add = [&](std::string name, std::vector<PayLine> lines) {
    bets.push_back(Bet::Create(std::move(name), std::move(lines)).value());
  };
  add("majestic-match-player", MajesticMatch(kPlayerPlaces));
  add("majestic-match-banker", MajesticMatch(kBankerPlaces));
  add("lucky-nines", LuckyNines());
  add("jackpot-baccarat", JackpotBaccarat());
  add("lucky-match", LuckyMatch());
  add("monkey-6", Monkey6());
  return bets;
}

}  // namespace

std::span<const Bet> CardPresets() {
  static const auto* const presets = new std::vector<Bet>(MakeCardPresets());
  return *presets;
}

}  // namespace oddswright::baccarat
