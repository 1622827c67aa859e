#pragma once

#include "oddswright/v1/bingo_room.pb.h"
#include "sdk/report/bingo/room_words.h"
#include "sdk/report/terminal.h"

namespace oddswright::report {

// The verdict, how the card stands for each prize, and the card with its marks.
void PrintClaim(const v1::BingoClaim& claim, const RoomWords& words, Terminal& out);

}  // namespace oddswright::report
