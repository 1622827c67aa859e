// Short ways to write programmes and nights.

#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/bingo/presets.h"
#include "core/bingo/programme/exact_pricing.h"
#include "core/bingo/programme/night.h"

namespace oddswright::bingo {

inline constexpr int kAnyRoom = 10'000'000;

inline Pattern PresetFor(int balls, std::string_view preset) {
  return PresetPattern(Format::Create(balls).value(), preset).value();
}

inline Game GameOf(std::vector<PrizeTerms> prizes, int cards, std::string_view price = "1") {
  return {Programme::Create(std::move(prizes), ParseFraction(price)).value(), cards};
}

inline Night NightOf(std::vector<Game> games, std::vector<int> room_sizes = {}) {
  return Night::Create(std::move(games), std::move(room_sizes), kAnyRoom).value();
}

inline Pricing ExactPricingOf(const Night& night, bool money_only = false) {
  ExactPrizes prizes = ExactPrizes::Of(night, kAnyRoom).value();
  return PriceExactly(prizes, money_only).value();
}

}  // namespace oddswright::bingo
