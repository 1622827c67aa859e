#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/baccarat_bets.h"
#include "sdk/cli/baccarat/bet_flags.h"
#include "sdk/cli/baccarat/commands.h"
#include "sdk/cli/baccarat/dealing_flags.h"
#include "sdk/cli/simulate/simulate_command.h"
#include "sdk/report/baccarat/session_report.h"
#include "sdk/report/baccarat/session_words.h"

namespace oddswright::cli {
namespace {

// Called only for a flag that is given.
using Rules = std::function<v1::BettingExperiment&()>;

// So that "D'Alembert", "Labouchère" and "single_jump" are all found.
std::string Plain(std::string_view name) {
  return absl::StrReplaceAll(absl::AsciiStrToLower(std::string(name)),
                             {{"-", ""}, {"_", ""}, {" ", ""}, {",", ""}, {"'", ""}, {"è", "e"}});
}

std::string NamesOf(const auto& names) {
  std::string list;
  for (const auto& [name, value] : names) list += (list.empty() ? "" : ", ") + std::string(name);
  return list;
}

absl::Status SetStaking(const std::string& text, v1::BettingExperiment& rules) {
  for (const auto& [name, system] : report::kStakingSystems) {
    if (Plain(name) != Plain(text)) continue;
    rules.set_staking(system);
    return absl::OkStatus();
  }
  return InvalidField("", fmt::format("{} is not a staking system; it must be one of {}",
                                      Quoted(text), NamesOf(report::kStakingSystems)));
}

std::string SideWays() {
  return fmt::format(
      "banker or player; follow or oppose the last result; a sequence such as BBP; or one of the "
      "road patterns {}",
      NamesOf(report::kPlayedPatterns));
}

absl::Status SetSide(const std::string& text, v1::BettingExperiment& rules) {
  const std::string way = Plain(text);
  for (const auto& [name, pattern] : report::kPlayedPatterns) {
    if (Plain(name) != way) continue;
    rules.mutable_side_choice()->mutable_pattern()->set_pattern(pattern);
    return absl::OkStatus();
  }
  if (way == "banker" || way == "player") {
    rules.clear_selection();
    rules.mutable_fixed_bet()->set_name(way);
  } else if (way == "follow" || way == "oppose") {
    rules.mutable_side_choice()->set_last_result(
        way == "follow" ? v1::SideChoice::LAST_RESULT_FOLLOW : v1::SideChoice::LAST_RESULT_OPPOSE);
  } else if (!way.empty() && way.find_first_not_of("bp") == std::string::npos) {
    v1::SideChoice::Sequence& sequence = *rules.mutable_side_choice()->mutable_sequence();
    sequence.Clear();
    for (const char side : way)
      sequence.add_sides(side == 'b' ? v1::WINNER_BANKER : v1::WINNER_PLAYER);
  } else {
    return InvalidField(
        "", fmt::format("{} is not a way to pick a side; it must be {}", Quoted(text), SideWays()));
  }
  return absl::OkStatus();
}

absl::Status SetPatternLength(int length, v1::BettingExperiment& rules) {
  if (!rules.side_choice().has_pattern()) {
    return InvalidField("", "it needs a --side that is a road pattern");
  }
  v1::PatternMinimums& minimums =
      *rules.mutable_side_choice()->mutable_pattern()->mutable_minimums();
  minimums.set_dragon(length);
  minimums.set_single_jump(length);
  minimums.set_double_jump(length);
  minimums.set_one_hall_two_rooms(length);
  return absl::OkStatus();
}

absl::Status SetSideBet(const std::string& text, v1::Winner side, v1::BettingExperiment& rules) {
  if (!rules.has_side_choice()) {
    return InvalidField("", "it needs a --side that changes; for one bet throughout, use --bet");
  }
  v1::SideChoice& choice = *rules.mutable_side_choice();
  ASSIGN_OR_RETURN(
      *(side == v1::WINNER_BANKER ? choice.mutable_banker_bet() : choice.mutable_player_bet()),
      ParsePresetBet(text));
  return absl::OkStatus();
}

absl::Status ReadFixedBet(io::TextInput& input, v1::BettingExperiment& rules) {
  ASSIGN_OR_RETURN(const std::vector<v1::BaccaratBet> bets, ReadBetFile(input));
  if (bets.size() != 1) {
    return input.Error(fmt::format("it holds {} bets; a session takes one", bets.size()));
  }
  *rules.mutable_fixed_bet() = bets.front();
  if (bets.front().name().empty()) rules.mutable_fixed_bet()->set_name(Printable(input.name()));
  return absl::OkStatus();
}

void AddSelectionFlags(Command& command, const Rules& rules) {
  command.Option<std::string>("--side", "WAY",
                              "What to bet on: " + SideWays() + " (default banker)",
                              [rules](const std::string& text) { return SetSide(text, rules()); });
  command.Option<int>("--pattern-length", "N", "From what length the road pattern runs (default 4)",
                      [rules](int length) { return SetPatternLength(length, rules()); });
  command.Option<std::string>(
      "--banker-bet", "NAME", "What to place when --side picks banker: a preset, or NAME=ODDS",
      [rules](const std::string& text) { return SetSideBet(text, v1::WINNER_BANKER, rules()); });
  command.Option<std::string>(
      "--player-bet", "NAME", "What to place when --side picks player",
      [rules](const std::string& text) { return SetSideBet(text, v1::WINNER_PLAYER, rules()); });
  command
      .Option<std::string>("--bet", "NAME", "Place this preset, or NAME=ODDS, on every hand",
                           [rules](const std::string& text) -> absl::Status {
                             ASSIGN_OR_RETURN(*rules().mutable_fixed_bet(), ParsePresetBet(text));
                             return absl::OkStatus();
                           })
      .Excludes("--side");
  command
      .File("--bet-file", "Place this bet of your own on every hand",
            [rules](io::TextInput& input) { return ReadFixedBet(input, rules()); })
      .Excludes("--side")
      .Excludes("--bet");
  AddPayoutFlags(command, [rules] {
    std::vector<v1::BaccaratBet*> bets;
    if (rules().has_fixed_bet()) bets.push_back(rules().mutable_fixed_bet());
    if (!rules().has_side_choice()) return bets;
    v1::SideChoice& choice = *rules().mutable_side_choice();
    if (choice.has_banker_bet()) bets.push_back(choice.mutable_banker_bet());
    if (choice.has_player_bet()) bets.push_back(choice.mutable_player_bet());
    return bets;
  });
}

void AddMoneyFlags(Command& command, const Rules& rules) {
  using Experiment = v1::BettingExperiment;
  const auto amount = [&](const char* name, const char* help, std::string* (Experiment::*field)()) {
    command.Option<std::string>(name, "AMOUNT", help, [rules, field](const std::string& text) {
      *(rules().*field)() = Printable(text);
    });
  };
  amount("--unit", "The system's unit (default the table minimum, or 1)",
         &Experiment::mutable_unit);
  amount("--table-min", "The least stake", &Experiment::mutable_table_minimum);
  amount("--table-max", "The greatest stake (default 500 units)",
         &Experiment::mutable_table_maximum);
  amount("--bankroll", "The money at the start (default 1,000 units)",
         &Experiment::mutable_bankroll);
  amount("--stop-loss", "Leave once this much is lost", &Experiment::mutable_stop_loss);
  amount("--stop-win", "Leave once this much is won", &Experiment::mutable_stop_win);
}

// Every system plays the same trials of the same seed, and so the same cards.
absl::Status CompareSystems(SimulateCommand& simulate, const Rules& rules, Context& context) {
  const auto adopt = [&](size_t i) {
    const auto& [name, system] = report::kStakingSystems[i];
    rules().set_staking(system);
  };
  return simulate.RunSeveral(std::size(report::kStakingSystems), adopt,
                             report::PrintStakingComparison, context);
}

}  // namespace

void AddBaccaratSession(Command& baccarat) {
  Command& command = baccarat.Subcommand(
      "session", "Test a betting system: profit, ruin, and the loss per unit staked",
      "oddswright baccarat session --staking martingale --side follow --bankroll 200");
  SimulateCommand& simulate = SimulateCommand::AddTo(command, v1::Experiment::kBetting);
  const Rules rules = [&simulate]() -> v1::BettingExperiment& {
    return *simulate.request().mutable_experiment()->mutable_betting();
  };
  command.Option<int>("--hands", "N", "Hands in a session, bet on or not (default 100)",
                      [rules](int hands) { rules().set_hands(hands); });
  command.Option<std::string>(
      "--staking", "SYSTEM", NamesOf(report::kStakingSystems) + " (default flat)",
      [rules](const std::string& text) { return SetStaking(text, rules()); });
  bool& compare = command.State<bool>();
  Parameter& flag = command.Flag("--compare", "Play every staking system on the same cards",
                                 [&compare] { compare = true; });
  flag.excluded = {"--staking", "--precision", "--shard", "--resume", "--output", "--replay"};
  AddSelectionFlags(command, rules);
  AddMoneyFlags(command, rules);
  AddDealingFlags(
      command, [rules](int decks) { rules().set_decks(decks); },
      [rules]() -> v1::BaccaratProcedure& { return *rules().mutable_procedure(); });
  command.Run([&, rules](Context& context) {
    return compare ? CompareSystems(simulate, rules, context) : simulate.RunAndShow(context);
  });
}

}  // namespace oddswright::cli
