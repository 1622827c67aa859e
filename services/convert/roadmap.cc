#include "services/convert/roadmap.h"

#include <map>
#include <optional>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/convert/baccarat.h"

namespace oddswright::services {
namespace {

using google::protobuf::RepeatedPtrField;
using roadmap::Cell;
using roadmap::Colour;
using roadmap::Pattern;
using roadmap::PatternMinimums;

// These avoid branches, which a shoe would make unpredictable.
v1::Winner WinnerOf(Colour colour) { return static_cast<v1::Winner>(static_cast<int>(colour) + 1); }
v1::RoadColour ColourOf(Colour colour) {
  return static_cast<v1::RoadColour>(static_cast<int>(colour) + 1);
}

v1::Winner WinnerOf(roadmap::Side side) {
  return side == roadmap::Side::kBanker ? v1::WINNER_BANKER : v1::WINNER_PLAYER;
}

v1::AskRoads::Marks MarksOf(const roadmap::AskRoad& ask) {
  v1::AskRoads::Marks proto;
  if (ask[0]) proto.set_big_eye_boy(ColourOf(*ask[0]));
  if (ask[1]) proto.set_small_road(ColourOf(*ask[1]));
  if (ask[2]) proto.set_cockroach_pig(ColourOf(*ask[2]));
  return proto;
}

}  // namespace

absl::StatusOr<roadmap::HandRecord> FromProto(const v1::HandRecord& proto) {
  const roadmap::Marks marks{proto.player_pair(), proto.banker_pair(), proto.natural()};
  std::optional<baccarat::Winner> winner;
  if (!proto.has_cards() || proto.winner() != v1::WINNER_UNSPECIFIED) {
    ASSIGN_OR_RETURN(winner, Within("winner", WinnerFromProto(proto.winner())));
  }
  if (!proto.has_cards()) return roadmap::HandRecord{*winner, marks};
  ASSIGN_OR_RETURN(const baccarat::Hand hand,
                   Within("cards", FinishedHandFromProto(proto.cards())));
  return roadmap::RecordOfCards(hand, winner, marks);
}

absl::StatusOr<roadmap::BoardStyle> FromProto(const v1::BoardStyle& proto) {
  return roadmap::BoardStyle::Create(
      proto.has_rows() ? proto.rows() : roadmap::BoardStyle::kDefaultRows,
      {proto.tails_keep_right(), proto.leading_ties_column()});
}

v1::BoardStyle ToProto(const roadmap::BoardStyle& style) {
  v1::BoardStyle proto;
  proto.set_rows(style.rows());
  proto.set_tails_keep_right(style.conventions().tails_keep_right);
  proto.set_leading_ties_column(style.conventions().leading_ties_column);
  return proto;
}

absl::StatusOr<PatternMinimums> FromProto(const v1::PatternMinimums& proto) {
  constexpr int kDefault = PatternMinimums::kDefault;
  return PatternMinimums::Create(
      {proto.has_dragon() ? proto.dragon() : kDefault,
       proto.has_single_jump() ? proto.single_jump() : kDefault,
       proto.has_double_jump() ? proto.double_jump() : kDefault,
       proto.has_one_hall_two_rooms() ? proto.one_hall_two_rooms() : kDefault});
}

v1::PatternMinimums ToProto(const PatternMinimums& minimums) {
  v1::PatternMinimums proto;
  proto.set_dragon(minimums[Pattern::kDragon]);
  proto.set_single_jump(minimums[Pattern::kSingleJump]);
  proto.set_double_jump(minimums[Pattern::kDoubleJump]);
  proto.set_one_hall_two_rooms(minimums[Pattern::kOneHallTwoRooms]);
  return proto;
}

absl::StatusOr<Pattern> PatternFromProto(v1::RoadPattern proto) {
  for (const Pattern pattern : roadmap::kPatterns) {
    if (ToProto(pattern) == proto) return pattern;
  }
  return InvalidField("",
                      fmt::format("{} is not a pattern; give ROAD_PATTERN_DRAGON, _SINGLE_JUMP, "
                                  "_DOUBLE_JUMP or _ONE_HALL_TWO_ROOMS",
                                  static_cast<int>(proto)));
}

v1::RoadPattern ToProto(Pattern pattern) {
  return static_cast<v1::RoadPattern>(static_cast<int>(pattern) + 1);
}

v1::OutcomeCounts ToProto(const roadmap::OutcomeCounts& counts) {
  v1::OutcomeCounts proto;
  proto.set_hands(counts.hands());
  proto.set_banker(counts.banker);
  proto.set_player(counts.player);
  proto.set_ties(counts.ties);
  return proto;
}

v1::AskRoads AskRoadsOf(const roadmap::Board& board) {
  v1::AskRoads proto;
  *proto.mutable_banker() = MarksOf(board.if_banker);
  *proto.mutable_player() = MarksOf(board.if_player);
  return proto;
}

void AppendCells(std::span<const Cell> cells, std::span<const roadmap::Marks> marks,
                 RepeatedPtrField<v1::ResultCell>& protos) {
  protos.Reserve(static_cast<int>(cells.size()));
  for (const Cell& cell : cells) {
    v1::ResultCell& proto = *protos.Add();
    proto.set_column(cell.column);
    proto.set_row(cell.row);
    proto.set_hand(cell.hand);
    proto.set_winner(WinnerOf(cell.colour));
    proto.set_ties(cell.ties);
    proto.set_player_pair(marks[cell.hand].player_pair);
    proto.set_banker_pair(marks[cell.hand].banker_pair);
    proto.set_natural(marks[cell.hand].natural);
  }
}

void AppendCells(std::span<const Cell> cells, RepeatedPtrField<v1::DerivedCell>& protos) {
  protos.Reserve(static_cast<int>(cells.size()));
  for (const Cell& cell : cells) {
    v1::DerivedCell& proto = *protos.Add();
    proto.set_column(cell.column);
    proto.set_row(cell.row);
    proto.set_hand(cell.hand);
    proto.set_colour(ColourOf(cell.colour));
  }
}

absl::Status AppendPatterns(std::span<const roadmap::Occurrence> occurrences,
                            const roadmap::FairShoe& shoe, const std::stop_token& stop,
                            RepeatedPtrField<v1::PatternOccurrence>& protos) {
  std::map<std::pair<Pattern, int>, double> chances;
  for (const roadmap::Occurrence& found : occurrences) {
    RETURN_IF_ERROR(CheckNotStopped(stop));
    const auto [chance, is_new] = chances.try_emplace({found.pattern, found.length});
    if (is_new) chance->second = roadmap::PatternChance(shoe, found.pattern, found.length);

    v1::PatternOccurrence& proto = *protos.Add();
    proto.set_pattern(ToProto(found.pattern));
    proto.set_side(WinnerOf(found.side));
    proto.set_first_hand(found.first_hand);
    proto.set_last_hand(found.last_hand);
    proto.set_length(found.length);
    proto.set_running(found.continuation.has_value());
    if (found.continuation) proto.set_continuation(WinnerOf(*found.continuation));
    proto.set_chance(chance->second);
  }
  return absl::OkStatus();
}

}  // namespace oddswright::services
