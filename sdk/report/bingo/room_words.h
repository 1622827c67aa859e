#pragma once

#include <string>
#include <utility>

#include "oddswright/v1/bingo_room.pb.h"

namespace oddswright::report {

// What a live room's reports call its balls, prizes and money.
class RoomWords {
 public:
  explicit RoomWords(v1::WatchBingoRoomResponse::Opened game);

  const v1::WatchBingoRoomResponse::Opened& game() const { return game_; }
  const v1::BingoProgramme::Prize& terms(int prize) const {
    return game_.programme().prizes(prize);
  }

  // The game was opened with patterns alone, so its prizes have no names or amounts.
  bool has_only_stages() const { return has_only_stages_; }

  // "B7", or "7" unless there are 75 balls.
  std::string Ball(int ball) const;

  // "B7 I20 +3".
  std::string Balls(const google::protobuf::RepeatedField<int>& balls, int most) const;

  // Made printable.
  std::string Prize(int prize) const;

  // "1,250.00", or "3.33 (10/3)". Empty for nothing.
  static std::string Money(const v1::ExactNumber& amount);

  // "row 3, column B". The one shape of a named pattern goes by that name, if its own is a picture.
  std::string Shapes(int prize,
                     const google::protobuf::RepeatedPtrField<v1::BingoCardShape>& shapes) const;

  // Why a prize that has lapsed pays nothing. `call` decided it, or is 0.
  std::string Lapse(int prize, int call, int calls_so_far) const;

 private:
  v1::WatchBingoRoomResponse::Opened game_;
  bool has_only_stages_ = true;
};

}  // namespace oddswright::report
