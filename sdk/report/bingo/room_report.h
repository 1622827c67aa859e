#pragma once

#include <string>
#include <utility>

#include "oddswright/v1/bingo_room.pb.h"
#include "sdk/report/terminal.h"

namespace oddswright::report {

// A live room as a running commentary.
class RoomReport {
 public:
  RoomReport(v1::WatchBingoRoomResponse::Opened game, Terminal& out)
      : game_(std::move(game)), out_(out) {}

  void PrintTitle(int cards) const;

  // A line for the latest call, and the winners if it had any.
  void PrintCall(const v1::BingoRoomState& state) const;
  void PrintTakeBack(int ball, const v1::BingoRoomState& state) const;

  // The leading cards and the named ones.
  void PrintCards(const v1::BingoRoomState& state) const;

  void PrintClaim(const v1::BingoClaim& claim) const;

 private:
  using Outlooks = google::protobuf::RepeatedPtrField<v1::BingoCardOutlook>;

  std::string BallName(int ball) const;
  std::string BallNames(const google::protobuf::RepeatedField<int>& balls, int most) const;
  std::string StageName(int stage) const;
  std::string Position(const v1::BingoRoomState& state) const;
  void PrintResult(const v1::BingoStageResult& result) const;
  void PrintOutlooks(const std::string& header, const Outlooks& cards) const;

  v1::WatchBingoRoomResponse::Opened game_;
  Terminal& out_;
};

}  // namespace oddswright::report
