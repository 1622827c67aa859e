// A dealt shoe and its hands, in words.

#pragma once

#include <string>
#include <vector>

#include "oddswright/v1/baccarat_simulation.pb.h"
#include "sdk/report/cell.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// "8 decks, no burn, cut 50 to 70".
std::string DealingText(int decks, const v1::BaccaratProcedure& procedure);

// "Kh 7s".
std::string CardsText(const google::protobuf::RepeatedPtrField<v1::PlayingCard>& cards);

// A table's headers for a hand, and one hand's cells.
std::vector<std::string> HandHeaders();
std::vector<Cell> HandCells(int number, const v1::BaccaratDealtHand& hand);

// The lines under a replayed shoe's title.
void PrintCutAndBurn(int cut, const google::protobuf::RepeatedPtrField<v1::PlayingCard>& burned,
                     Report& out);

}  // namespace oddswright::report
