// What a count experiment compares: the players, and the cuts at which they play.

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/odds/prepared_bet.h"
#include "core/baccarat/simulation/count.h"
#include "core/baccarat/simulation/procedure.h"
#include "core/math/fraction.h"

namespace oddswright::baccarat {

struct CountOptions {
  // 10, 13 or 52, in the order of a shoe's counts. By default they are derived, up to `level`.
  std::vector<int> tags;
  std::optional<int> level;

  // By default 12, about the count at which the bet breaks even. `trigger` is added to them.
  std::vector<double> triggers;
  std::optional<double> trigger;

  // It is on anyway where a count may miss most of the exposure: if the tags are all zero, or the
  // bet depends on ranks or suits.
  bool perfect_play = false;
};

class CountPlan {
 public:
  static constexpr size_t kMaxTriggers = 40;

  // The procedures differ only in their cuts, which ascend; only a single one may draw its cut.
  // Errors name "bet" or a field of the options.
  static absl::StatusOr<CountPlan> Create(std::vector<Procedure> cuts, Bet bet,
                                          CountOptions options, const std::stop_token& stop = {});

  std::span<const Procedure> cuts() const { return cuts_; }
  const Procedure& deepest() const { return cuts_.front(); }

  const Bet& bet() const { return bet_; }
  const PreparedBet& prepared_bet() const { return prepared_; }
  const Fraction& fresh_edge() const { return fresh_edge_; }

  // With the defaults written out, the triggers ascending, and no level.
  const CountOptions& options() const { return options_; }

  // Of the tags with the effects of removal. Empty if either are all alike.
  std::optional<double> correlation() const { return correlation_; }

  // What must be seen of the cards, to count them and to price the bet.
  Detail detail() const { return detail_; }

  // In the order of a shoe's counts, in detail().
  std::span<const int> tags() const { return tags_; }

  std::span<const Trigger> triggers() const { return triggers_; }

  // One for each trigger, and last for perfect play if there is that.
  size_t players() const { return triggers_.size() + (options_.perfect_play ? 1 : 0); }

 private:
  CountPlan(std::vector<Procedure> cuts, Bet bet, PreparedBet prepared, Fraction fresh_edge);

  std::vector<Procedure> cuts_;
  Bet bet_;
  PreparedBet prepared_;
  Fraction fresh_edge_;
  CountOptions options_;
  std::optional<double> correlation_;
  Detail detail_ = Detail::kValue;
  std::vector<int> tags_;
  std::vector<Trigger> triggers_;
};

}  // namespace oddswright::baccarat
