#pragma once

#include <vector>

#include "core/roadmap/board.h"
#include "oddswright/v1/live_table.pb.h"
#include "services/roadmap/shown_shoe.h"

namespace oddswright::services {

// Remembers the board that a client has, to send it only what changes. Each board is drawn afresh,
// which takes microseconds, so no sequence of corrections can leave a stale cell.
class BoardChanges {
 public:
  explicit BoardChanges(const roadmap::BoardStyle& style) : style_(style) {}

  // Writes the roads, ask roads and counts. The first call writes a snapshot.
  void Write(const ShownShoe& shoe, v1::WatchTableResponse& response);

 private:
  roadmap::BoardStyle style_;
  bool has_written_ = false;
  roadmap::Board board_;
  std::vector<roadmap::Marks> marks_;
};

}  // namespace oddswright::services
