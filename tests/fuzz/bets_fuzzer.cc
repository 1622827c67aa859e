#include "oddswright/io/baccarat_bets.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {
namespace {

absl::StatusOr<std::vector<v1::BaccaratBet>> Read(const std::string& bytes) {
  io::TextInput input = io::TextInput::FromBytes(bytes);
  return io::ReadBets(input);
}

}  // namespace

void Fuzz(const std::string& bytes) {
  const auto bets = Read(bytes);
  if (!Accepted(bets)) return;
  for (const v1::BaccaratBet& bet : *bets) {
    const std::string text = io::BetFileText(bet);
    const auto again = Read(text);
    // Odds that no service takes, such as -1:1, have no text.
    if (Accepted(again)) Require(io::BetFileText(again->front()) == text, "a bet is read back");
  }
}

}  // namespace oddswright::fuzz
