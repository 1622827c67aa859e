#pragma once

#include <bitset>
#include <vector>

#include "oddswright/v1/bingo_room.pb.h"

namespace oddswright::test {

// A live room that works everything out afresh from the balls on each card. It knows patterns of
// at most two shapes at a time, chances within one or two calls, and no names of shapes.
class NaiveRoom {
 public:
  NaiveRoom(const v1::WatchBingoRoomResponse::Opened& game, const v1::BingoCards& cards);

  // The view has all its fields set.
  v1::BingoRoomState State(const std::vector<int>& calls, const v1::BingoRoomView& view) const;
  v1::BingoClaim Claim(const std::vector<int>& calls, int card) const;

 private:
  using Balls = std::bitset<91>;

  struct Ending {
    int call;
    std::vector<int> winners;
  };

  static Balls FirstCalls(const std::vector<int>& calls, size_t count);
  int ToGo(int stage, int card, const Balls& called) const;
  std::vector<int> Uncalled(const Balls& called) const;
  std::vector<int> CardsDone(int stage, const Balls& called) const;
  std::vector<Ending> Endings(const std::vector<int>& calls) const;
  google::protobuf::RepeatedPtrField<v1::BingoCardShape> CompleteShapes(int stage, int card,
                                                                        const Balls& called) const;
  v1::BingoStageResult Result(int stage, const Ending& ending, const Balls& called) const;
  v1::ExactNumber ChanceWithin(int calls, int stage, int card, const Balls& called) const;
  v1::BingoCardOutlook Outlook(int stage, int card, const Balls& called,
                               const v1::BingoRoomView& view) const;

  v1::WatchBingoRoomResponse::Opened game_;
  v1::BingoCards cards_;
  std::vector<std::vector<std::vector<Balls>>> shapes_;  // By stage, card and shape.
};

}  // namespace oddswright::test
