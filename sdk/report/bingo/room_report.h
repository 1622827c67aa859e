#pragma once

#include <string>
#include <utility>
#include <vector>

#include "oddswright/v1/bingo_room.pb.h"
#include "sdk/report/bingo/room_words.h"
#include "sdk/report/terminal.h"

namespace oddswright::report {

// A live room as a running commentary. `before` is the state that a command found.
class RoomReport {
 public:
  using State = v1::BingoRoomState;

  RoomReport(v1::WatchBingoRoomResponse::Opened game, Terminal& out)
      : words_(std::move(game)), out_(out) {}

  void PrintTitle(int cards, const State& state) const;

  // A line for the latest call, and the prizes that it decided or let lapse.
  void PrintCall(const State& before, const State& state) const;
  void PrintTakeBack(const State& before, const State& state) const;

  // After a change to the cards in play, which `what` names: a line, and the prizes that it moved.
  void PrintChange(const std::string& what, const State& before, const State& state) const;

  // The prizes whose fate a command changed, and then what is played for.
  void PrintMovedPrizes(const State& before, const State& state) const;

  void PrintClaim(const v1::BingoClaim& claim) const;

  // Where each prize stands, then the leading cards and the named ones.
  void PrintStandings(const State& state) const;

 private:
  using Outlooks = google::protobuf::RepeatedPtrField<v1::BingoCardOutlook>;

  std::vector<int> OpenRaces(const State& state) const;
  std::string Position(const State& state) const;
  std::string PositionInOneRace(const State& state) const;
  std::string Progress(int prize, const State& state) const;
  void PrintResult(const v1::BingoStageResult& result) const;
  bool PrintMoves(const State& before, const State& state, bool with_results) const;
  void PrintWhatIsNext(const State& state) const;
  void PrintPrizes(const State& state) const;
  void PrintOutlooks(const std::string& whose, int prize, const Outlooks& cards) const;

  RoomWords words_;
  Terminal& out_;
};

}  // namespace oddswright::report
