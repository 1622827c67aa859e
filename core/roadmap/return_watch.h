#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/odds/sheet.h"
#include "core/baccarat/shoe.h"
#include "core/roadmap/logged_hand.h"
#include "core/roadmap/return_band.h"
#include "core/roadmap/settlement.h"

namespace oddswright::roadmap {

// The money on one bet in one hand.
struct Wager {
  double stake = 0;
  std::optional<double> payout;  // Stake included.
};

// OK if it is 0, or from 0.000001 to 1e15.
absl::Status CheckMoney(std::string_view field, double amount);

// A wager, and the line that settles it if that is known.
struct SettledWager {
  Wager wager;
  std::optional<int> line;
  int64_t file_line = 0;
};

// A bet's return is followed whole; and capped too, if its rare prizes would hide all else.
enum Track { kWholeTrack, kCappedTrack };

// All that is kept of a bet's hands so far.
struct RunningReturn {
  struct Alarm {
    int64_t hands = 0;
    bool high = false;
    Track track = kWholeTrack;
    int64_t file_line = 0;
  };

  StakeSums stakes;
  std::array<double, 2> nets{};  // By Track.
  std::optional<Alarm> alarm;    // The first.
  int64_t unsettled_hands = 0;
  int64_t paid_hands = 0;
  int64_t mispaid_hands = 0;
  double overpaid = 0;

  // The allowances when they were last worked out, by Track and then low and high. They never fall,
  // so none is needed again until it is passed.
  std::array<std::array<double, 2>, 2> allowed{};
};

// Follows one bet's running return against its exact one.
class ReturnWatch {
 public:
  // One for each bet, which share the significance. Errors name "bets".
  static absl::StatusOr<std::vector<ReturnWatch>> ForEach(std::vector<baccarat::Bet> bets,
                                                          const baccarat::Shoe& fresh_shoe,
                                                          double significance,
                                                          const std::stop_token& stop = {});

  const baccarat::Bet& bet() const { return settlement_.bet(); }
  std::span<const ReturnBand> bands() const { return bands_; }  // By Track.
  const std::optional<double>& cap() const { return cap_; }

  // Fails as Settlement::LineOf does, if there is a stake and no payout.
  absl::StatusOr<SettledWager> Settle(const LoggedHand& hand, const Wager& wager) const;

  // Says what is wrong with the payout, if anything is.
  std::optional<std::string> Add(const SettledWager& settled, RunningReturn& running) const;

 private:
  ReturnWatch(baccarat::Bet bet, const baccarat::BetSheet& placed, double significance);

  double NetOf(int line) const;
  std::optional<double> DueInsteadOf(double payout, const SettledWager& settled) const;

  Settlement settlement_;
  std::vector<ReturnBand> bands_;
  std::optional<double> cap_;
};

}  // namespace oddswright::roadmap
