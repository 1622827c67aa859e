// Roads and patterns, to and from the core's. Errors give paths within the message.

#pragma once

#include <span>
#include <stop_token>

#include "absl/status/statusor.h"
#include "core/roadmap/board.h"
#include "core/roadmap/hand_record.h"
#include "core/roadmap/outcomes.h"
#include "core/roadmap/pattern.h"
#include "core/roadmap/pattern_chance.h"
#include "core/roadmap/streaks.h"
#include "oddswright/v1/roadmap.pb.h"

namespace oddswright::services {

absl::StatusOr<roadmap::HandRecord> FromProto(const v1::HandRecord& proto);

absl::StatusOr<roadmap::BoardStyle> FromProto(const v1::BoardStyle& proto);
v1::BoardStyle ToProto(const roadmap::BoardStyle& style);

absl::StatusOr<roadmap::PatternMinimums> FromProto(const v1::PatternMinimums& proto);
v1::PatternMinimums ToProto(const roadmap::PatternMinimums& minimums);

// ROAD_PATTERN_UNSPECIFIED is an error.
absl::StatusOr<roadmap::Pattern> PatternFromProto(v1::RoadPattern proto);
v1::RoadPattern ToProto(roadmap::Pattern pattern);

v1::OutcomeCounts ToProto(const roadmap::OutcomeCounts& counts);
v1::AskRoads AskRoadsOf(const roadmap::Board& board);

// Cells are written in place, as a board has hundreds. `marks` are those of every hand.
void AppendCells(std::span<const roadmap::Cell> cells, std::span<const roadmap::Marks> marks,
                 google::protobuf::RepeatedPtrField<v1::ResultCell>& protos);
void AppendCells(std::span<const roadmap::Cell> cells,
                 google::protobuf::RepeatedPtrField<v1::DerivedCell>& protos);

// Each with its chance in the fair shoe.
absl::Status AppendPatterns(std::span<const roadmap::Occurrence> occurrences,
                            const roadmap::FairShoe& shoe, const std::stop_token& stop,
                            google::protobuf::RepeatedPtrField<v1::PatternOccurrence>& protos);

}  // namespace oddswright::services
