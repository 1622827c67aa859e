#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "oddswright/v1/baccarat.pb.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {

using BetList = google::protobuf::RepeatedPtrField<v1::BaccaratBet>;

// Reads "tie", or "tie=9:1".
absl::StatusOr<v1::BaccaratBet> ParsePresetBet(std::string_view text);

// The bets of a file. It warns of each winning line that has no condition, which is likely a slip.
absl::StatusOr<std::vector<v1::BaccaratBet>> ReadBetFile(io::TextInput& input);

// --pays and --meter, which change the bets that earlier flags gave.
void AddPayoutFlags(Command& command, const std::function<std::vector<v1::BaccaratBet*>()>& bets);

// --bet, --bet-file, --commission, --tie-odds and the payout flags. The first two replace the bets
// of --request.
class BetFlags {
 public:
  // `bets` gives the request's list, and is called only when one of the flags is given.
  static BetFlags& AddTo(Command& command, std::function<BetList&()> bets,
                         const std::string& by_default = "banker, player and tie");

  // The two halves of AddTo, for a command with a flag of its own that adds bets between them.
  static BetFlags& AddChoicesTo(Command& command, std::function<BetList&()> bets,
                                const std::string& by_default);
  void AddChanges(Command& command);

  // `all` grows at its end from release to release. For a resumed run of so many bets, makes it as
  // short as it was when that began, and says so.
  void ShortenAllFor(int resumed_bets);

  // Where a service's error is about a bet from a file, names the file in place of "bets[2]".
  absl::Status NamingTheFile(const absl::Status& status) const;

 private:
  void Add(v1::BaccaratBet bet, std::string source = "");
  absl::Status AddPreset(std::string_view text);
  absl::Status AddAllPresets(bool on_cards, Context& context);
  absl::Status AddFile(io::TextInput& input);
  absl::Status SetOdds(std::string_view preset, const absl::StatusOr<v1::Odds>& odds);

  std::function<BetList&()> bets_;
  std::vector<std::string> sources_;  // For each bet added: its place in a file, or "".
  int end_of_all_ = 0;                // The place after the bets that `all` added.
  int later_presets_ = 0;             // How many of those 1.0 did not have.
};

// --bet or --bet-file, and the payout flags, for a command that takes one bet.
class OneBetFlags {
 public:
  // `bet` gives the request's, and is called only when one of the flags is given.
  static const OneBetFlags& AddTo(Command& command, const std::function<v1::BaccaratBet&()>& bet);

  // Where a service's error is about a bet from a file, names the file in place of "bet".
  absl::Status NamingTheFile(const absl::Status& status) const;

 private:
  std::string file_;
};

}  // namespace oddswright::cli
