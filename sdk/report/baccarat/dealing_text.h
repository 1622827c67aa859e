// A dealt shoe and its hands, in words.

#pragma once

#include <string>
#include <vector>

#include "oddswright/v1/baccarat_simulation.pb.h"

namespace oddswright::report {

// "8 decks, no burn, cut 50 to 70".
std::string DealingText(int decks, const v1::BaccaratProcedure& procedure);

// "Kh 7s".
std::string CardsText(const google::protobuf::RepeatedPtrField<v1::PlayingCard>& cards);

// A table's headers for a hand, and one hand's cells.
std::vector<std::string> HandHeaders();
std::vector<std::string> HandCells(int number, const v1::BaccaratDealtHand& hand);

// To six decimals at most, without trailing zeros: "2.5". Signed has "+" for a gain.
std::string MoneyText(double amount);
std::string SignedMoneyText(double amount);

}  // namespace oddswright::report
