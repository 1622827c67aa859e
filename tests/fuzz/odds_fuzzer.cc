#include "oddswright/io/baccarat_bets.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {

void Fuzz(const std::string& bytes) {
  if (const absl::StatusOr<v1::Odds> odds = io::ParseOdds(bytes); Accepted(odds)) {
    Require(odds->win() >= 0 && odds->stake() >= 0, "odds are not negative");
    const absl::StatusOr<v1::Odds> again = io::ParseOdds(io::OddsText(*odds));
    Require(again.ok() && io::OddsText(*again) == io::OddsText(*odds), "odds are read back");
  }
  if (const absl::StatusOr<v1::Odds> odds = io::ParseCommission(bytes); Accepted(odds)) {
    Require(odds->win() > 0 && odds->win() <= odds->stake(), "a commission is below 100%");
  }
}

}  // namespace oddswright::fuzz
