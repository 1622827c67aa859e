#include "services/roadmap/board_changes.h"

#include <algorithm>
#include <span>
#include <type_traits>
#include <utility>

#include "services/convert/roadmap.h"

namespace oddswright::services {

void BoardChanges::Write(const ShownShoe& shoe, v1::WatchTableResponse& response) {
  using roadmap::Cell;
  using roadmap::Road;
  using Response = v1::WatchTableResponse;
  const bool snapshot = !std::exchange(has_written_, true);

  const auto write = [&]<typename Change>(const Road& was, const Road& now,
                                          Change* (Response::*field)()) {
    constexpr bool kShowsMarks = std::is_same_v<Change, v1::ResultRoadChange>;
    const auto same = [&](const Cell& a, const Cell& b) {
      return a == b && (!kShowsMarks || marks_[a.hand] == shoe.marks[a.hand]);
    };
    const auto [dropped, added] = std::ranges::mismatch(was, now, same);
    if (!snapshot && dropped == was.end() && added == now.end()) return;
    Change& change = *(response.*field)();
    change.set_kept_cells(static_cast<int>(added - now.begin()));
    change.set_columns(roadmap::Width(now));
    if constexpr (kShowsMarks) {
      AppendCells({added, now.end()}, shoe.marks, *change.mutable_cells());
    } else {
      AppendCells({added, now.end()}, *change.mutable_cells());
    }
  };

  roadmap::Board board = roadmap::DrawBoard(shoe.winners, style_);
  write(board_.bead_plate, board.bead_plate, &Response::mutable_bead_plate);
  write(board_.big_road, board.big_road, &Response::mutable_big_road);
  write(board_.derived[0], board.derived[0], &Response::mutable_big_eye_boy);
  write(board_.derived[1], board.derived[1], &Response::mutable_small_road);
  write(board_.derived[2], board.derived[2], &Response::mutable_cockroach_pig);
  response.set_snapshot(snapshot);
  response.set_pending_ties(board.pending_ties);
  *response.mutable_ask_roads() = AskRoadsOf(board);
  *response.mutable_outcomes() = ToProto(shoe.outcomes);
  board_ = std::move(board);
  marks_ = shoe.marks;
}

}  // namespace oddswright::services
