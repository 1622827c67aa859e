#pragma once

#include "oddswright/io/bingo_cards.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// `file` is where the cards came from, for the lines of the faults; or null.
void PrintBingoAudit(const v1::AuditBingoCardsResponse& audit, const io::CardFile* file,
                     Report& out);

}  // namespace oddswright::report
