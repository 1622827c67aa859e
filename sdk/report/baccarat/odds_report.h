#pragma once

#include "oddswright/v1/baccarat_odds.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// Every section that the response has. Shoes with no more than their edges take a row each.
void PrintBaccaratOdds(const v1::CalculateBaccaratOddsResponse& response, Report& out);

// One table, of a response with sheets: a row for each pay line, each bet and each pair of totals.
void PrintBaccaratOddsCsv(const v1::CalculateBaccaratOddsResponse& response, Report& out);

// Sentences on how often a bet is offered, and on its meter. Empty if it has neither.
std::string TermsText(const v1::BaccaratBet& bet, const v1::BaccaratShoeOdds::Bet& odds);

}  // namespace oddswright::report
