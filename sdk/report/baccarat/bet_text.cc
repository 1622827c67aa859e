#include "sdk/report/baccarat/bet_text.h"

#include "fmt/core.h"
#include "oddswright/io/baccarat_bets.h"

namespace oddswright::report {

std::string LineLabel(const v1::BaccaratBet& bet, int line) {
  const std::string& name = bet.lines(line).name();
  return name.empty() ? fmt::format("line {}", line + 1) : name;
}

std::string PaysText(const v1::BaccaratBet::Line& line) { return io::PayoutText(line); }

std::string ValueName(int value) { return std::string("A23456789T").substr(value, 1); }

}  // namespace oddswright::report
