#include "core/baccarat/bet_names.h"

#include <algorithm>
#include <map>
#include <vector>

#include "base/text.h"
#include "core/baccarat/presets.h"
#include "fmt/format.h"

namespace oddswright::baccarat {
namespace {

constexpr size_t kMaxOddsInName = 60;

bool PayAlike(const Bet& a, const Bet& b, int line) {
  return line < b.no_line() && a.lines()[line].pays.net() == b.lines()[line].pays.net();
}

bool IsUsualPreset(const Bet& bet) {
  const absl::StatusOr<Bet> preset = FindPreset(bet.name());
  return preset.ok() &&
         std::ranges::equal(bet.lines(), preset->lines(), {}, &PayLine::pays, &PayLine::pays);
}

}  // namespace

std::string PayoutWords(Odds odds) {
  if (odds.win == 0) return "push";
  if (odds.win < 0) return odds.net() == -1 ? "lose" : "lose " + Fraction(-odds.net()).get_str();
  if (odds.quoted_for) return fmt::format("{} for {}", odds.win + odds.stake, odds.stake);
  return fmt::format("{}:{}", odds.win, odds.stake);
}

void TellApart(std::span<Bet> bets) {
  std::map<std::string, std::vector<Bet*>> by_name;
  for (Bet& bet : bets) by_name[bet.name()].push_back(&bet);
  for (const auto& entry : by_name) {
    const std::vector<Bet*>& namesakes = entry.second;
    for (Bet* bet : namesakes) {
      if (namesakes.size() == 1 || IsUsualPreset(*bet)) continue;
      std::vector<std::string> odds;
      for (int line = bet->first_line(); line < bet->no_line(); ++line) {
        const auto alike = [&](const Bet* other) { return PayAlike(*bet, *other, line); };
        const std::string words = PayoutWords(bet->lines()[line].pays);
        if (!std::ranges::all_of(namesakes, alike)) odds.push_back(words);
      }
      if (odds.empty()) continue;
      const std::string list = fmt::to_string(fmt::join(odds, ", "));
      *bet = bet->Named(fmt::format("{} ({}{})", entry.first, Utf8Prefix(list, kMaxOddsInName),
                                    list.size() > kMaxOddsInName ? "..." : ""));
    }
  }
}

}  // namespace oddswright::baccarat
