#pragma once

#include <span>

#include "core/roadmap/outcomes.h"
#include "core/roadmap/streaks.h"
#include "oddswright/v1/roadmap.pb.h"

namespace oddswright::services {

// One shoe's frequencies, streaks and patterns beside those of a fair shoe.
v1::ShoeStatistics CompareWithChance(const roadmap::OutcomeCounts& outcomes,
                                     std::span<const roadmap::Streak> streaks,
                                     const roadmap::PatternMinimums& minimums,
                                     const roadmap::OutcomeChances& chances);

}  // namespace oddswright::services
