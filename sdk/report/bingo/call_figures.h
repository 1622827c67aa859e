// Charts and tables of the call on which a game of bingo ends.

#pragma once

#include <functional>
#include <vector>

#include "sdk/report/distribution.h"
#include "sdk/report/page/series.h"
#include "sdk/report/report.h"

namespace oddswright::v1 {
class BingoRoomOdds;
}

namespace oddswright::report {

// Two figures: the chance of a win on each call, which is what the series hold, and by each call.
// `calls` is called once, and only for a page.
void DrawCalls(const std::function<std::vector<Series>()>& calls, Report& out);

Series ExactCalls(const v1::BingoRoomOdds& room);

// Empty for one card, where it would be exact.
Series ApproximateCalls(const v1::BingoRoomOdds& room);

inline Steps StepsOfCalls(Listing listing) {
  return listing == Listing::kAll ? Steps::kSingle : Steps::kEven;
}

// The line under a table in which calls share rows.
inline void PointToEveryCall(Report& out) {
  out.Line("For every call, see {}.", out.controls().whole_list);
}

}  // namespace oddswright::report
