#include "core/baccarat/bet.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace oddswright::baccarat {

absl::Status CheckWinningOdds(Odds odds) {
  const auto valid = [](int number) { return number >= 1 && number <= kMaxOdds; };
  if (valid(odds.win) && valid(odds.stake)) return absl::OkStatus();
  return InvalidField(valid(odds.win) ? "stake" : "win",
                      fmt::format("{}:{} are not odds; both numbers must be 1 to {}", odds.win,
                                  odds.stake, kMaxOdds));
}

absl::StatusOr<Bet> Bet::Create(std::string name, std::vector<PayLine> lines) {
  if (lines.empty()) return InvalidField("lines", "there are none; a bet needs at least one");
  Bet bet;
  size_t inner_parts = 0;
  for (const PayLine& line : lines) {
    line.when.ForEachPart([&](const Condition& part) {
      inner_parts += part.among.size() + part.any_of.size() + part.none_of.size();
      bet.reads_cards_ |= !part.among.empty();
      bet.detail_ = std::max(bet.detail_, part.PairDetail());
      for (const CardTest& test : part.among) bet.detail_ = std::max(bet.detail_, test.detail());
    });
  }
  RETURN_IF_ERROR(
      CheckLimit("lines", inner_parts, kMaxInnerParts, "entries of among, anyOf and not"));
  for (size_t i = 0; i < lines.size(); ++i) {
    const Odds odds = lines[i].pays;
    if (odds == kPush || odds == kLose) continue;
    const std::string field = Element("lines", i) + ".pays";
    RETURN_IF_ERROR(Within(field, CheckWinningOdds(odds)));
    bet.unit_ = std::lcm(bet.unit_, int64_t{odds.stake / std::gcd(odds.win, odds.stake)});
    if (bet.unit_ > kMaxUnit) {
      return InvalidField(field, fmt::format("with {}:{}, the least stake on which every line pays "
                                             "a whole number is {}; the limit is {}",
                                             odds.win, odds.stake, bet.unit_, kMaxUnit));
    }
  }
  bet.name_ = std::move(name);
  bet.lines_ = std::move(lines);
  return bet;
}

absl::StatusOr<Bet> Bet::Paying(Odds odds) const {
  RETURN_IF_ERROR(CheckWinningOdds(odds));
  std::vector<PayLine> lines = lines_;
  std::optional<Odds> replaced;
  for (PayLine& line : lines) {
    if (line.pays.win <= 0) continue;
    if (replaced && *replaced != line.pays) {
      return InvalidField("", fmt::format("{}:{} cannot replace the several odds of {}; give its "
                                          "lines instead",
                                          odds.win, odds.stake, Quoted(name_)));
    }
    replaced = std::exchange(line.pays, odds);
  }
  return Create(name_, std::move(lines));
}

int Bet::LineOf(const Outcome& outcome, const HeldCards* held) const {
  int line = 0;
  while (line < no_line() && !lines_[line].when.Holds(outcome, held)) ++line;
  return line;
}

int64_t Bet::Net(int line) const {
  const Odds odds = line == no_line() ? kLose : lines_[line].pays;
  return odds.win * unit_ / odds.stake;
}

}  // namespace oddswright::baccarat
