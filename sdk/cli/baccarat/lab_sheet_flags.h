#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "oddswright/v1/baccarat_odds.pb.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {

// --lab-sheet and --lab-hands.
class LabSheetFlags {
 public:
  static const LabSheetFlags& AddTo(Command& command);

  // If a sheet is wanted, writes it for the bets of `priced`: on 6 and 8 decks, and on its own.
  absl::Status Write(const v1::CalculateBaccaratOddsResponse& priced, Context& context) const;

 private:
  std::string path_;
  uint64_t hands_ = 10'000'000;
};

}  // namespace oddswright::cli
