// Baccarat's bets, to and from the core's.

#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "oddswright/v1/baccarat.pb.h"
#include "services/handler/limits.h"

namespace oddswright::services {

// Winning odds.
absl::StatusOr<baccarat::Odds> OddsFromProto(const v1::Odds& proto);

// Errors give paths within the message.
absl::StatusOr<baccarat::Bet> BetFromProto(const v1::BaccaratBet& proto, const Limits& limits);

// A request's field "bets"; none gives the three main bets. The second also tells namesakes apart.
absl::StatusOr<std::vector<baccarat::Bet>> BetsAsNamed(
    const google::protobuf::RepeatedPtrField<v1::BaccaratBet>& protos, const Limits& limits);
absl::StatusOr<std::vector<baccarat::Bet>> BetsFromProto(
    const google::protobuf::RepeatedPtrField<v1::BaccaratBet>& protos, const Limits& limits);

// With its lines written out.
v1::BaccaratBet ToProto(const baccarat::Bet& bet);

// The presets, as the data that they stand for: those on totals and pairs, and those on cards.
std::vector<v1::BaccaratBet> BaccaratPresetsToProto();
std::vector<v1::BaccaratBet> BaccaratCardPresetsToProto();

}  // namespace oddswright::services
