#include "core/baccarat/design/round_odds.h"

#include <array>
#include <map>
#include <numeric>
#include <vector>

namespace oddswright::baccarat {
namespace {

std::vector<RoundOdds> MakeOddsLadder() {
  std::map<Fraction, RoundOdds> ladder;
  // The roundest come first, and so stay.
  const auto add = [&](RoundOdds::Roundness roundness, int win, int stake = 1) {
    const int divisor = std::gcd(win, stake);
    const Odds odds = {win / divisor, stake / divisor};
    if (win <= kMaxOdds) ladder.try_emplace(odds.net(), RoundOdds{odds, roundness});
  };
  constexpr std::array kScales = {1, 10, 100, 1'000, 10'000, 100'000};

  for (int win = 1; win <= 10; ++win) add(RoundOdds::kUsual, win);
  for (const int win : {1, 3}) add(RoundOdds::kUsual, win, 2);
  for (const int scale : kScales) {
    for (const int lead : {10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 80}) {
      add(RoundOdds::kUsual, lead * scale);
    }
  }

  for (const int win : {11, 13, 14, 16, 18, 22, 24, 28}) add(RoundOdds::kLess, win);
  for (const int win : {5, 7, 9}) add(RoundOdds::kLess, win, 2);
  for (const Odds odds : {Odds{1, 4}, {1, 3}, {2, 3}, {3, 4}, {4, 5}, {9, 10}, {19, 20}, {6, 5}}) {
    add(RoundOdds::kLess, odds.win, odds.stake);
  }
  for (const int scale : kScales) {
    for (int lead = 35; lead < 100; lead += 5) add(RoundOdds::kLess, lead * scale);
    for (const int lead : {125, 175, 225}) add(RoundOdds::kLess, lead * scale);
  }

  for (int hundredths = 1; hundredths < 100; ++hundredths) {
    add(RoundOdds::kAtAPinch, hundredths, 100);
  }
  for (const Odds odds : {Odds{11, 10},
                          {5, 4},
                          {7, 5},
                          {8, 5},
                          {7, 4},
                          {9, 5},
                          {11, 2},
                          {13, 2},
                          {15, 2},
                          {17, 2},
                          {19, 2}}) {
    add(RoundOdds::kAtAPinch, odds.win, odds.stake);
  }
  for (const int scale : kScales) {
    for (int lead = 11; lead < (scale == 1 ? 100 : 30); ++lead) {
      add(RoundOdds::kAtAPinch, lead * scale);
    }
  }

  std::vector<RoundOdds> ascending;
  ascending.reserve(ladder.size());
  for (const auto& entry : ladder) ascending.push_back(entry.second);
  return ascending;
}

}  // namespace

std::span<const RoundOdds> OddsLadder() {
  static const auto* const ladder = new std::vector<RoundOdds>(MakeOddsLadder());
  return *ladder;
}

}  // namespace oddswright::baccarat
