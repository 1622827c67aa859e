// Baccarat bets and odds as people write them. These only parse: the services check the ranges.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"
#include "oddswright/v1/baccarat.pb.h"

namespace oddswright::io {

// Reads "19:20", "8 to 1", "3/2", "25 for 1", or with decimals "0.95:1" and "1.5".
absl::StatusOr<v1::Odds> ParseOdds(std::string_view text);

// Even money less a commission in percent: "5" and "5%" give 19:20. A bare "0.05" is refused, since
// it could mean either.
absl::StatusOr<v1::Odds> ParseCommission(std::string_view text);

// "19:20" or "25 for 1".
std::string OddsText(const v1::Odds& odds);

// What a line pays: its odds, "push", "lose", "lose 1/2" or "10% of the meter".
std::string PayoutText(const v1::BaccaratBet::Line& line);

// Reads a JSON file of one bet, a list of bets, or an object with a list "bets". A bet is the proto
// JSON of a BaccaratBet, or shorter:
//
//   {"name": "banker", "lines": [{"when": {"winner": "banker"}, "pays": "19:20"},
//                                {"when": {"margins": 0}, "pays": "push"}]}
//
// That is: `pays` as PayoutText writes it, winners without their prefix, one number for a list of
// one, and names in any letter case.
absl::StatusOr<std::vector<v1::BaccaratBet>> ReadBets(TextInput& input);

// A bet file in that shorter form, with a row for each pay line.
std::string BetFileText(const v1::BaccaratBet& bet);

}  // namespace oddswright::io
