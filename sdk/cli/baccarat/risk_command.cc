#include <algorithm>
#include <string>
#include <utility>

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

// Once one bet has a --stake, all must.
absl::Status CheckEveryBetIsStaked(const RiskRequest& request) {
  const auto unstaked = std::ranges::find(request.stakes(), "");
  if (unstaked == request.stakes().end()) return absl::OkStatus();
  const v1::BaccaratBet& bet = request.bets(static_cast<int>(unstaked - request.stakes().begin()));
  return InvalidField(
      "--stake", fmt::format("the bet {} has none; give each bet a stake", Quoted(bet.name())));
}

}  // namespace

void AddBaccaratRisk(Command& baccarat) {
  Command& command = baccarat.Subcommand(
      "risk", "What the house risks on some stakes, and what a rebate costs it",
      "oddswright baccarat risk --stake banker-ez=10 --stake dragon-7=1 --hands 1000");
  auto& request = command.Request<RiskRequest>();
  BetFlags& bets = BetFlags::AddChoicesTo(
      command, [&request]() -> BetList& { return *request.mutable_bets(); }, "those of --stake");
  bool& staked = command.State<bool>();
  command
      .Option<std::string>("--stake", "BET=AMOUNT",
                           "Money on a preset, or on a bet of --bet or --bet-file, on every hand "
                           "(default 1 on each of those, or else on banker)",
                           [&](const std::string& text) {
                             if (!std::exchange(staked, true)) request.clear_stakes();
                             return PlaceStake(text, request);
                           })
      .Repeatable();
  bets.AddChanges(command);
  command.Option<int64_t>("--hands", "N", "Hands played (default 10,000)",
                          [&request](int64_t hands) { request.set_hands(hands); });
  command.OfferQuantiles("Of the house's result; 1% gives its 99% loss (default 0.1%,1%,50%)",
                         *request.mutable_quantiles());
  command.Option<double>("--risk-of-ruin", "CHANCE",
                         "The chance of ruin that the house accepts (default 1%)",
                         [&request](double risk) { request.set_risk_of_ruin(risk); });
  command.Option<std::string>(
      "--bankroll", "AMOUNT", "The house's money, to find the highest stakes that it supports",
      [&request](const std::string& amount) { request.set_bankroll(Printable(amount)); });
  command.Option<std::string>(
      "--rebate", "SHARE",
      "The share of a trip's final loss that goes back to the bettor, such as 20%",
      [&request](const std::string& share) { request.set_rebate(Printable(share)); });
  command.Option<int>("--decks", "N", "Decks in the shoe (default 8)",
                      [&request](int decks) { request.set_decks(decks); });
  command.OfferPage();
  command.Run([&](Context& context) -> absl::Status {
    if (staked) RETURN_IF_ERROR(CheckEveryBetIsStaked(request));
    const auto response = context.client().CalculateBaccaratRisk(request, context.call());
    RETURN_IF_ERROR(Relocate(bets.NamingTheFile(response.status()), "stakes", [&](size_t i) {
      return staked ? "--stake " + request.bets(static_cast<int>(i)).name() : "";
    }));
    return context.AnswerWithPage(response, report::PrintBaccaratRisk);
  });
}

}  // namespace oddswright::cli
