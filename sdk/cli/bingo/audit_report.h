#pragma once

#include "oddswright/io/bingo_cards.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "sdk/cli/show/report.h"

namespace oddswright::cli {

// `file` is where the cards came from, for the lines of the faults; or null.
void PrintBingoAudit(const v1::AuditBingoCardsResponse& audit, const io::CardFile* file,
                     Report& out);

}  // namespace oddswright::cli
