// The messages of bingo_odds.proto, to and from the core's types.

#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/odds/inclusion_exclusion.h"
#include "core/bingo/odds/room.h"
#include "core/bingo/programme/programme.h"
#include "oddswright/v1/bingo_odds.pb.h"
#include "services/handler/limits.h"

namespace oddswright::services {

// From a request's fields "prizes" and "card_price": a programme whose prizes all have the pattern.
// Empty if there are no prizes.
absl::StatusOr<std::optional<bingo::Programme>> PrizesFromProto(
    const google::protobuf::RepeatedPtrField<v1::BingoPrize>& prizes, std::string_view card_price,
    const bingo::Pattern& pattern);
v1::BingoPrize ToProto(const bingo::Prize& prize);

// What a request asks about a room.
struct BingoRoomQuestion {
  int cards;
  bingo::RoomOptions options;
  bool one_to_go = false;
  std::optional<bingo::Programme> prizes;
};

// Empty if the request asks about one card only.
absl::StatusOr<std::optional<BingoRoomQuestion>> RoomQuestionFromProto(
    const v1::CalculateBingoOddsRequest& request, const bingo::Pattern& pattern,
    const Limits& limits);

v1::BingoRoomOdds ToProto(const bingo::RoomOdds& odds, const BingoRoomQuestion& question,
                          const Distribution& one_card, std::span<const double> quantile_levels);

v1::BingoSubsetClass ToProto(const bingo::SubsetClass& subset_class, const bingo::Format& format);

}  // namespace oddswright::services
