#pragma once

#include <vector>

#include "core/baccarat/rules.h"
#include "core/roadmap/hand_record.h"
#include "core/roadmap/outcomes.h"

namespace oddswright::services {

// What a scoreboard shows of a shoe's hands.
struct ShownShoe {
  std::vector<baccarat::Winner> winners;
  std::vector<roadmap::Marks> marks;
  roadmap::OutcomeCounts outcomes;

  void Add(baccarat::Winner winner, const roadmap::Marks& hand_marks = {}) {
    winners.push_back(winner);
    marks.push_back(hand_marks);
    outcomes.Add(winner);
  }
};

}  // namespace oddswright::services
