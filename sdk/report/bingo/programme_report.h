// Programmes and what they cost, exact or simulated.

#pragma once

#include <string>

#include "oddswright/v1/bingo_pricing.pb.h"
#include "sdk/report/report.h"

namespace oddswright::v1 {
class ReplayTrialResponse;
}

namespace oddswright::report {

void PrintExactPricing(const v1::BingoProgrammeResult& pricing, Listing listing, Report& out);
void PrintSimulatedPricing(const v1::BingoProgrammeResult& pricing, Listing listing, Report& out);
void PrintProgrammeReplay(const v1::ReplayTrialResponse& replay, Report& out);

// "25% of sales, after line" or "500,000 within 35 calls". It holds users' text.
std::string TermsText(const v1::BingoProgramme::Prize& prize);

// "90 balls, 600 tickets in strips at 0.10 each".
std::string RoomText(const v1::BingoProgramme& game, bool given_cards);

// "Game 2", or "Game 2: early bird" if it has a name; made printable.
std::string GameTitle(const v1::BingoProgramme& game, int index);

// For a page: when each prize is decided, and the return by the size of the room.
void DrawPrizeCalls(const v1::BingoProgrammeResult::Game& game, Report& out);
void DrawReturns(const v1::BingoProgrammeResult& pricing, Report& out);

}  // namespace oddswright::report
