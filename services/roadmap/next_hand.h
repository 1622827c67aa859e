#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/shoe.h"
#include "oddswright/v1/live_table.pb.h"

namespace oddswright::services {

// Prices a table's bets on one hand after another. A bet that needs ranks or suits has no price
// while those of some card are unknown.
class NextHandPricer {
 public:
  explicit NextHandPricer(std::vector<baccarat::Bet> bets) : bets_(std::move(bets)) {}

  // Makes ready for shoes that are known in this detail, as Price would. If the bets are not too
  // much work for it, they are not for any less detail either.
  absl::Status Prepare(baccarat::Detail detail, const std::stop_token& stop);

  // The shoe holds at least six cards.
  absl::StatusOr<v1::NextHandOdds> Price(const baccarat::Shoe& shoe, const std::stop_token& stop);

  size_t HeldBytes() const { return pricer_ ? pricer_->TableBytes() : 0; }

 private:
  std::vector<baccarat::Bet> bets_;
  std::optional<baccarat::Detail> detail_;  // `pricer_` has the bets that need no more than this.
  std::optional<baccarat::Pricer> pricer_;
};

}  // namespace oddswright::services
