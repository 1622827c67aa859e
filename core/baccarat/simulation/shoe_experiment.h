// A trial is one shoe. Every bet is placed on every hand that offers it, for one unit; and beside
// that a strategy may pick the hands on which it places each bet.

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/cards/card_table.h"
#include "core/baccarat/odds/prepared_bet.h"
#include "core/baccarat/simulation/count.h"
#include "core/baccarat/simulation/cut_effects.h"
#include "core/baccarat/simulation/pay_table.h"
#include "core/baccarat/simulation/procedure.h"
#include "core/baccarat/simulation/ratio_slots.h"
#include "core/baccarat/simulation/watched_shoe.h"
#include "core/simulation/experiment.h"

namespace oddswright::baccarat {

// Bets whenever the exact edge for the unseen cards is positive.
struct PerfectPlay {};

using Strategy = std::variant<std::monostate, Count, PerfectPlay>;

// What a strategy made of one bet before one hand.
struct Decision {
  bool placed = false;
  double edge = 0;  // Known only to perfect play.
};

class ShoeExperiment : public Experiment {
 public:
  // Where a tally keeps a bet that is placed on every hand that offers it, and only those count.
  struct FlatSlots {
    RatioSlots net_by_hands;
    RatioSlots first_hand_net;
  };

  // Where it keeps a bet that the strategy places.
  struct StrategySlots {
    RatioSlots bets_by_hands;
    RatioSlots net_by_bets;
    RatioSlots net_by_hands;
    std::optional<RatioSlots> edges_by_bets;  // Only for perfect play.

    // One shoe's bets.
    struct Sums {
      void Add(bool offered, int64_t won, double edge);

      int64_t placed = 0;
      int64_t net = 0;
      int64_t edges = 0;
    };
    void Add(Tally& tally, const Sums& sums, int64_t hands) const;
  };

  // One of columns() that reads cards.
  struct CardBet {
    size_t index;
    CardTable table;
  };

  // There is at least one bet. Errors name "bets".
  static absl::StatusOr<std::unique_ptr<ShoeExperiment>> Create(Procedure procedure,
                                                                std::vector<Bet> bets,
                                                                Strategy strategy = {},
                                                                const std::stop_token& stop = {});

  // Also tallies which line of each of bets() settles a shoe's first hand. Call it before any
  // trial.
  void CountLines();

  // Also tallies the CutEffects of all_bets(), and fails as they do. Call it before any trial.
  absl::Status PriceAtCut(const std::stop_token& stop = {});

  std::string_view scheme() const override { return kScheme; }
  const TallyLayout& layout() const override { return layout_; }

  const Procedure& procedure() const { return procedure_; }
  std::span<const Bet> bets() const { return all_bets().subspan(kWinners); }

  // First, for each Winner, a bet that gains 1 when it wins and never loses, so that its return is
  // that winner's share of the hands. Then bets().
  std::span<const Bet> all_bets() const { return columns().first(offer_columns_.size()); }

  // What a kernel settles: all_bets(), and then for each that is not always offered a bet that
  // gains 1 when it is. The index of that one is its offer_column().
  std::span<const Bet> columns() const { return columns_; }
  std::optional<size_t> offer_column(size_t bet) const { return offer_columns_[bet]; }

  const std::vector<CardBet>& card_bets() const { return card_bets_; }

  const Count* count() const { return std::get_if<Count>(&strategy_); }
  bool plays_perfectly() const { return std::holds_alternative<PerfectPlay>(strategy_); }
  bool has_strategy() const { return !strategy_slots_.empty(); }
  bool fits_kernel() const { return pay_table_.has_value(); }

  // A histogram of the hands in a shoe.
  SumsSlot hands_slot() const { return hands_slot_; }

  // One for each of all_bets(); and with a strategy, one for each of bets().
  const std::vector<FlatSlots>& flat_slots() const { return flat_slots_; }
  const std::vector<StrategySlots>& strategy_slots() const { return strategy_slots_; }

  // After CountLines, for each of bets(): a histogram of the line that settles the first hand, and
  // unless it reads cards the line of each OutcomeCode.
  struct LineCount {
    SumsSlot slot;
    std::vector<uint16_t> line_of_code;
  };
  const std::vector<LineCount>& line_counts() const { return line_counts_; }

  const std::optional<CutEffects>& cut_effects() const { return cut_effects_; }

  // With perfect play, one for each of bets().
  const std::vector<PreparedBet>& prepared_bets() const { return prepared_; }

  WatchedShoe Watch(uint64_t seed, uint64_t trial) const;

  // For each hand of the shoe, on one of bets(). There must be a strategy.
  std::vector<Decision> Decide(const WatchedShoe& shoe, size_t bet) const;

 private:
  ShoeExperiment(Procedure procedure, std::vector<Bet> columns,
                 std::vector<std::optional<size_t>> offer_columns, Strategy strategy,
                 std::vector<PreparedBet> prepared, std::vector<CardBet> card_bets);

  void PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const override;
  void PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const override;
  void PlayStrategy(const WatchedShoe& shoe, size_t bet, Tally& tally) const;

  Procedure procedure_;
  std::vector<Bet> columns_;
  std::vector<std::optional<size_t>> offer_columns_;
  Strategy strategy_;
  std::vector<PreparedBet> prepared_;
  std::vector<CardBet> card_bets_;
  std::optional<PayTable> pay_table_;

  TallyLayout layout_;
  SumsSlot hands_slot_;
  std::vector<FlatSlots> flat_slots_;
  std::vector<StrategySlots> strategy_slots_;
  std::vector<LineCount> line_counts_;
  std::optional<CutEffects> cut_effects_;
};

}  // namespace oddswright::baccarat
