#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "sdk/report/pages.h"

namespace oddswright::report {

// The page of a whole set. It takes out the choices "title", "date", "series" and "per-sheet".
absl::StatusOr<std::string> CardSheets(const v1::GenerateBingoCardsResponse& set,
                                       PageChoices& choices);

}  // namespace oddswright::report
