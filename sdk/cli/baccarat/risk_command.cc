#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/v1/baccarat_risk.pb.h"
#include "sdk/cli/baccarat/bet_flags.h"
#include "sdk/cli/baccarat/commands.h"
#include "sdk/report/baccarat/risk_report.h"

namespace oddswright::cli {
namespace {

using RiskRequest = v1::CalculateBaccaratRiskRequest;

// Reads "BET=AMOUNT". The bet is one that other flags gave, or else a preset.
absl::Status PlaceStake(const std::string& text, RiskRequest& request) {
  const size_t equals = text.rfind('=');
  if (equals == std::string::npos || equals + 1 == text.size()) {
    return InvalidField("", Quoted(text) + " has no amount; write BET=AMOUNT, such as banker=25");
  }
  const std::string name = text.substr(0, equals);
  int bet = 0;
  while (bet < request.bets_size() && !absl::EqualsIgnoreCase(request.bets(bet).name(), name))
    ++bet;
  if (bet == request.bets_size()) {
    ASSIGN_OR_RETURN(*request.add_bets(), ParsePresetBet(name));
  }
  while (request.stakes_size() < request.bets_size()) request.add_stakes();
  if (!request.stakes(bet).empty()) return InvalidField("", Quoted(name) + " has a stake already");
  request.set_stakes(bet, Printable(text.substr(equals + 1)));
  return absl::OkStatus();
}

absl::Status PlaceStakes(const std::vector<std::string>& stakes, RiskRequest& request) {
  if (stakes.empty()) return absl::OkStatus();
  // --commission and --tie-odds bring in all three, whether or not they are wanted.
  const bool main_bets = std::ranges::equal(request.bets(), std::array{"banker", "player", "tie"},
                                            {}, &v1::BaccaratBet::name);
  request.clear_stakes();
  for (const std::string& stake : stakes) RETURN_IF_ERROR(PlaceStake(stake, request));
  for (int bet = request.bets_size() - 1; bet >= 0; --bet) {
    if (!request.stakes(bet).empty()) continue;
    if (!main_bets) {
      return InvalidField("", fmt::format("the bet {} has none; give each bet a stake",
                                          Quoted(request.bets(bet).name())));
    }
    request.mutable_bets()->DeleteSubrange(bet, 1);
    request.mutable_stakes()->DeleteSubrange(bet, 1);
  }
  return absl::OkStatus();
}

}  // namespace

void AddBaccaratRisk(Command& baccarat) {
  Command& command = baccarat.Subcommand(
      "risk", "What the house risks on some stakes, and what a rebate costs it",
      "oddswright baccarat risk --stake banker-ez=10 --stake dragon-7=1 --hands 1000");
  auto& request = command.Request<RiskRequest>();
  auto& stakes = command.State<std::vector<std::string>>();
  command
      .Option<std::string>("--stake", "BET=AMOUNT",
                           "Money on a preset, or on a bet of --bet or --bet-file, on every hand "
                           "(default 1 on each of those, or else on banker)",
                           [&stakes](std::string text) { stakes.push_back(std::move(text)); })
      .Repeatable();
  command.Option<int64_t>("--hands", "N", "Hands played (default 10,000)",
                          [&request](int64_t hands) { request.set_hands(hands); });
  command.Option<std::vector<double>>(
      "--quantiles", "LIST", "Levels of the house's result (default 0.1%,1%,50%)",
      [&request](const std::vector<double>& levels) {
        request.mutable_quantiles()->Assign(levels.begin(), levels.end());
      });
  command.Option<double>("--risk-of-ruin", "CHANCE", "That the house accepts (default 1%)",
                         [&request](double risk) { request.set_risk_of_ruin(risk); });
  command.Option<std::string>(
      "--bankroll", "AMOUNT", "The house's money, to find the highest stakes that it supports",
      [&request](const std::string& amount) { request.set_bankroll(Printable(amount)); });
  command.Option<std::string>(
      "--rebate", "SHARE", "Of a trip's final loss, such as 20%, that goes back to the bettor",
      [&request](const std::string& share) { request.set_rebate(Printable(share)); });
  command.Option<int>("--decks", "N", "Decks in the shoe (default 8)",
                      [&request](int decks) { request.set_decks(decks); });
  const BetFlags& bets = BetFlags::AddTo(
      command, [&request]() -> BetList& { return *request.mutable_bets(); }, "those of --stake");
  command.OfferPage();
  command.Run([&](Context& context) -> absl::Status {
    RETURN_IF_ERROR(Within("--stake", PlaceStakes(stakes, request)));
    const auto response = context.client().CalculateBaccaratRisk(request, context.call());
    RETURN_IF_ERROR(Relocate(bets.NamingTheFile(response.status()), "stakes", [&](size_t i) {
      return stakes.empty() ? "" : "--stake " + request.bets(static_cast<int>(i)).name();
    }));
    return context.AnswerWithPage(response, report::PrintBaccaratRisk);
  });
}

}  // namespace oddswright::cli
