// What the commands that deal whole shoes share: their flags, and their words for a shoe and a
// hand.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "oddswright/v1/baccarat_simulation.pb.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {

// --decks, --procedure and its parts. The functions are called only for a flag that is given.
void AddDealingFlags(Command& command, const std::function<void(int)>& set_decks,
                     const std::function<v1::BaccaratProcedure&()>& procedure);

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

}  // namespace oddswright::cli
