#pragma once

#include <string>
#include "oddswright/v1/baccarat.pb.h"
#include "sdk/report/terminal.h"

namespace oddswright::report {

// Each bet's name and what it pays.
void PrintPresets(const std::string& heading,
                  const google::protobuf::RepeatedPtrField<v1::BaccaratBet>& bets, Terminal& out);

// As a bet file, and nothing else.
void PrintPreset(const v1::BaccaratBet& bet, Terminal& out);

}  // namespace oddswright::report
