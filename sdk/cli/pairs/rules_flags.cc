#include "sdk/cli/pairs/rules_flags.h"

#include <utility>
#include <vector>

#include "base/status_macros.h"
#include "oddswright/io/pairs.h"

namespace oddswright::cli {

void AddPairsRulesFlags(Command& command, std::function<v1::PairsRules*()> get_rules) {
  using Rules = v1::PairsRules;
  const auto& rules = command.State<std::function<Rules*()>>() = std::move(get_rules);
  command.File("--rules-file", "House rules as JSON; the flags below change them",
               [&rules](io::TextInput& input) -> absl::Status {
                 ASSIGN_OR_RETURN(const Rules read, io::ReadPairsRules(input));
                 rules()->MergeFrom(read);
                 return absl::OkStatus();
               });
  const auto count = [&](const char* name, const char* help, void (Rules::*set)(int32_t)) {
    command.Option<int>(name, "N", help, [&rules, set](int n) { (rules()->*set)(n); });
  };
  count("--numbers", "The deck holds the numbers 1 to N (default 9)", &Rules::set_numbers);
  count("--copies", "Copies of each number (default 5)", &Rules::set_copies);
  count("--luck-cards", "Luck cards in the deck (default 1)", &Rules::set_luck_cards);
  count("--opening", "Cards drawn at the start (default 9)", &Rules::set_opening);
  count("--pair-draws", "Cards that a pair draws (default 1)", &Rules::set_pair_draws);
  count("--wish", "The number that the player names (default 1)", &Rules::set_wish);
  count("--wish-draws", "Cards that a pair of that number draws in all (default 3)",
        &Rules::set_wish_draws);
  count("--luck-draws", "Cards that a luck card draws (default 3)", &Rules::set_luck_draws);
  count("--bonus-from", "The score that earns the bonus (default 5)", &Rules::set_bonus_from);
  count("--bonus-draws", "Cards that the bonus draws (default 1)", &Rules::set_bonus_draws);
  command.Flag("--bonus-repeats", "Give the bonus again while each one leads to a pair",
               [&rules] { rules()->set_bonus_repeats(true); });
  command.Flag("--no-bonus", "Play without the bonus", [&rules] { rules()->set_bonus_draws(0); })
      .Excludes("--bonus-from")
      .Excludes("--bonus-draws")
      .Excludes("--bonus-repeats");
}

absl::Status SetPairsCards(const std::string& text,
                           google::protobuf::RepeatedField<int32_t>& cards) {
  ASSIGN_OR_RETURN(const std::vector<int32_t> parsed, io::ParsePairsCards(text));
  cards.Assign(parsed.begin(), parsed.end());
  return absl::OkStatus();
}

}  // namespace oddswright::cli
