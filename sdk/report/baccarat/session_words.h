// The short names of staking systems and road patterns.

#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "oddswright/v1/betting_simulation.pb.h"

namespace oddswright::report {

template <typename Value>
using Named = std::pair<std::string_view, Value>;

inline constexpr auto kStakingSystems = std::to_array<Named<v1::StakingSystem>>({
    {"flat", v1::STAKING_SYSTEM_FLAT},
    {"martingale", v1::STAKING_SYSTEM_MARTINGALE},
    {"paroli", v1::STAKING_SYSTEM_PAROLI},
    {"fibonacci", v1::STAKING_SYSTEM_FIBONACCI},
    {"dalembert", v1::STAKING_SYSTEM_DALEMBERT},
    {"labouchere", v1::STAKING_SYSTEM_LABOUCHERE},
    {"1-3-2-6", v1::STAKING_SYSTEM_ONE_THREE_TWO_SIX},
});

inline constexpr auto kPlayedPatterns = std::to_array<Named<v1::RoadPattern>>({
    {"dragon", v1::ROAD_PATTERN_DRAGON},
    {"single-jump", v1::ROAD_PATTERN_SINGLE_JUMP},
    {"double-jump", v1::ROAD_PATTERN_DOUBLE_JUMP},
    {"one-hall-two-rooms", v1::ROAD_PATTERN_ONE_HALL_TWO_ROOMS},
});

template <typename Value, size_t Size>
constexpr std::string_view NameIn(const std::array<Named<Value>, Size>& names, Value value) {
  for (const auto& [name, named] : names) {
    if (named == value) return name;
  }
  return "unknown";
}

}  // namespace oddswright::report
