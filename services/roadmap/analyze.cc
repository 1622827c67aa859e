#include <string_view>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/v1/roadmap.pb.h"
#include "services/convert/baccarat.h"
#include "services/convert/roadmap.h"
#include "services/handler/handlers.h"
#include "services/roadmap/shoe_statistics.h"
#include "services/roadmap/shown_shoe.h"

namespace oddswright::services {
namespace {

using roadmap::Cell;
using roadmap::Road;

absl::StatusOr<ShownShoe> ReadResults(std::string_view results) {
  ShownShoe shoe;
  shoe.winners.reserve(results.size());
  shoe.marks.reserve(results.size());
  for (size_t i = 0; i < results.size(); ++i) {
    const size_t winner = std::string_view("BPT").find(results[i]);
    if (winner == std::string_view::npos) {
      const std::string_view rest = results.substr(i);
      return InvalidField("results", fmt::format("character {}, at {}, is not B, P or T", i + 1,
                                                 Quoted(Utf8Prefix(rest, 8))));
    }
    shoe.Add(static_cast<baccarat::Winner>(winner));
  }
  return shoe;
}

absl::StatusOr<ShownShoe> ReadHands(const v1::AnalyzeRoadmapRequest& request,
                                    const Limits& limits) {
  RETURN_IF_ERROR(CheckLimit("results", request.results().size(), limits.road_hands, "hands"));
  RETURN_IF_ERROR(CheckLimit("hands", request.hands_size(), limits.road_hands, "hands"));
  if (request.hands().empty()) return ReadResults(request.results());
  if (!request.results().empty()) {
    return InvalidField("results", "they cannot go with hands; give one or the other");
  }
  ShownShoe shoe;
  for (int i = 0; i < request.hands_size(); ++i) {
    const absl::StatusOr<roadmap::HandRecord> record = FromProto(request.hands(i));
    if (!record.ok()) return Within(Element("hands", i), record.status());
    shoe.Add(record->winner, record->marks);
  }
  return shoe;
}

// Drops the cells that are left of the last columns, and returns the width of the whole road.
int CutWindow(int last_columns, Road& road) {
  const int width = roadmap::Width(road);
  if (last_columns > 0) {
    std::erase_if(road, [&](const Cell& cell) { return cell.column < width - last_columns; });
  }
  return width;
}

void WriteBoard(const ShownShoe& shoe, const roadmap::BoardStyle& style, int last_columns,
                v1::AnalyzeRoadmapResponse& response) {
  roadmap::Board board = roadmap::DrawBoard(shoe.winners, style);
  const auto write_results = [&](Road& road, v1::ResultRoad& proto) {
    proto.set_columns(CutWindow(last_columns, road));
    AppendCells(road, shoe.marks, *proto.mutable_cells());
  };
  const auto write_derived = [&](Road& road, v1::DerivedRoad& proto) {
    proto.set_columns(CutWindow(last_columns, road));
    AppendCells(road, *proto.mutable_cells());
  };
  write_results(board.bead_plate, *response.mutable_bead_plate());
  write_results(board.big_road, *response.mutable_big_road());
  write_derived(board.derived[0], *response.mutable_big_eye_boy());
  write_derived(board.derived[1], *response.mutable_small_road());
  write_derived(board.derived[2], *response.mutable_cockroach_pig());
  response.set_pending_ties(board.pending_ties);
  *response.mutable_ask_roads() = AskRoadsOf(board);
  *response.mutable_outcomes() = ToProto(shoe.outcomes);
  *response.mutable_style() = ToProto(style);
}

}  // namespace

absl::StatusOr<v1::AnalyzeRoadmapResponse> AnalyzeRoadmap(const v1::AnalyzeRoadmapRequest& request,
                                                          const CallContext& context) {
  ASSIGN_OR_RETURN(const ShownShoe shoe, ReadHands(request, context.limits));
  ASSIGN_OR_RETURN(const roadmap::BoardStyle style, Within("style", FromProto(request.style())));
  ASSIGN_OR_RETURN(const roadmap::PatternMinimums minimums,
                   Within("pattern_minimums", FromProto(request.pattern_minimums())));
  const int decks = request.has_decks() ? request.decks() : baccarat::kDefaultDecks;
  ASSIGN_OR_RETURN(const baccarat::Shoe full_shoe, ShoeFromDecks(decks, context.limits));
  if (request.last_columns() < 0) {
    return InvalidField("last_columns", fmt::format("{} is negative; give a number, or 0 for all",
                                                    request.last_columns()));
  }

  v1::AnalyzeRoadmapResponse response;
  WriteBoard(shoe, style, request.last_columns(), response);
  *response.mutable_pattern_minimums() = ToProto(minimums);
  response.set_decks(decks);
  if (!request.include_patterns() && !request.include_statistics()) return response;

  const roadmap::OutcomeChances chances = roadmap::ChancesIn(full_shoe);
  const std::vector<roadmap::Streak> streaks = roadmap::FindStreaks(shoe.winners);
  if (request.include_patterns()) {
    RETURN_IF_ERROR(AppendPatterns(roadmap::FindPatterns(streaks, minimums),
                                   roadmap::FairShoeLike(shoe.outcomes, chances), context.stop,
                                   *response.mutable_patterns()));
  }
  if (request.include_statistics()) {
    *response.mutable_statistics() = CompareWithChance(shoe.outcomes, streaks, minimums, chances);
  }
  return response;
}

}  // namespace oddswright::services
