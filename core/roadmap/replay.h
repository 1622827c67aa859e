// Replays the hands of a log against the rules and against the shoe that they came from.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "core/baccarat/shoe.h"
#include "core/roadmap/logged_hand.h"

namespace oddswright::roadmap {

enum class FaultKind : uint8_t {
  kMissingCard,
  kPlayerDraw,
  kBankerDraw,
  kTotal,
  kWinner,
  kExcessCard,  // Only the first of each shoe.
  kPairMark,
  kNaturalMark,
  kExcessHand,  // Only the first of each shoe.
  kBadRow,
  kPayout,
};
inline constexpr int kFaultKinds = 11;

struct Fault {
  FaultKind kind;
  LogPlace place;
  std::string description;
};

// Takes a log hand by hand, in memory that does not grow with it.
class Replay {
 public:
  Replay(const baccarat::Shoe& full_shoe, size_t max_listed)
      : full_shoe_(full_shoe), unseen_(full_shoe), max_listed_(max_listed) {}

  void Add(const LoggedHand& hand);

  // A row that stands where a hand should, but could not be read.
  void AddBadRow(const LogPlace& place, const std::string& problem);

  // What is wrong with a payout on the hand that was last added.
  void AddPayoutFault(const LoggedHand& hand, const std::string& problem) {
    Report(FaultKind::kPayout, hand, [&] { return problem; });
  }

  // Call after the last hand. A log that is a single shoe, and has more hands than one could deal,
  // has not marked where its shoes end; what it has in excess is then withdrawn.
  void Finish();

  int64_t replayed_hands() const { return replayed_hands_; }
  bool shoes_unmarked() const { return shoes_unmarked_; }
  const std::vector<Fault>& first_faults() const { return first_faults_; }
  const std::array<int64_t, kFaultKinds>& fault_counts() const { return fault_counts_; }

 private:
  void MoveTo(const LogPlace& place);
  void CheckDraws(const LoggedHand& hand);
  void CheckTotal(const LoggedHand& hand, const LoggedSide& side, const char* name);
  void CheckWinner(const LoggedHand& hand);
  void CheckPairMark(const LoggedHand& hand, const LoggedSide& side, const char* name);
  void CheckNaturalMark(const LoggedHand& hand);
  void CheckShoeLength(const LoggedHand& hand);
  void TakeCards(const LoggedHand& hand, const LoggedSide& side);
  void Report(FaultKind kind, const LoggedHand& hand, absl::FunctionRef<std::string()> problem);

  baccarat::Shoe full_shoe_;
  baccarat::Shoe unseen_;
  bool shoe_overdrawn_ = false;
  int64_t least_dealt_ = 0;  // The fewest cards that the shoe's hands can have taken.
  size_t max_listed_;
  LogPlace last_place_;
  int64_t replayed_hands_ = 0;
  bool shoes_unmarked_ = false;
  std::vector<Fault> first_faults_;
  std::array<int64_t, kFaultKinds> fault_counts_{};
};

}  // namespace oddswright::roadmap
