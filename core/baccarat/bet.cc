#include "core/baccarat/bet.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace oddswright::baccarat {
namespace {

constexpr int kMaxMeter = 100'000'000;

absl::Status CheckMeter(const std::optional<Fraction>& meter, bool needed) {
  if (!meter) {
    if (!needed) return absl::OkStatus();
    return InvalidField("meter", "it is missing, and a line pays a share of it; give it in stakes");
  }
  if (!needed) return InvalidField("meter", "no line pays a share of it");
  if (*meter >= 1 && *meter <= kMaxMeter) return absl::OkStatus();
  return InvalidField("meter", fmt::format("{} is out of range; it must be 1 to {} stakes",
                                           NearestDouble(*meter), kMaxMeter));
}

absl::StatusOr<Odds> OddsFromMeter(const Fraction& share, const Fraction& meter) {
  if (share <= 0 || share > 1) {
    return InvalidField(
        "", fmt::format("{} is out of range; it must be more than 0, and at most 1 or 100%",
                        share.get_str()));
  }
  const Fraction net = share * meter - 1;
  if (!net.get_num().fits_sint_p() || net.get_den() > kMaxOdds) {
    return InvalidField("", fmt::format("{} of a meter of {} has too many digits; round the meter",
                                        share.get_str(), NearestDouble(meter)));
  }
  return Odds{static_cast<int>(net.get_num().get_si()), static_cast<int>(net.get_den().get_si())};
}

// Checks what the line pays, and works it out if it comes from the meter.
absl::Status ResolvePayout(PayLine& line, const BetTerms& terms) {
  if (line.meter_share) {
    ASSIGN_OR_RETURN(line.pays,
                     Within("meter_share", OddsFromMeter(*line.meter_share, *terms.meter)));
    return absl::OkStatus();
  }
  const Odds odds = line.pays;
  const bool loses = odds.win < 0 && odds.stake <= kMaxOdds && odds.win + int64_t{odds.stake} >= 0;
  return odds == kPush || loses ? absl::OkStatus() : Within("pays", CheckWinningOdds(odds));
}

}  // namespace

absl::Status CheckWinningOdds(Odds odds) {
  const auto valid = [](int number) { return number >= 1 && number <= kMaxOdds; };
  if (valid(odds.win) && valid(odds.stake)) return absl::OkStatus();
  return InvalidField(valid(odds.win) ? "stake" : "win",
                      fmt::format("{}:{} are not odds; both numbers must be 1 to {}", odds.win,
                                  odds.stake, kMaxOdds));
}

absl::StatusOr<Bet> Bet::Create(std::string name, std::vector<PayLine> lines, BetTerms terms) {
  if (lines.empty()) return InvalidField("lines", "there are none; a bet needs at least one");
  RETURN_IF_ERROR(CheckMeter(terms.meter, std::ranges::any_of(lines, [](const PayLine& line) {
                               return line.meter_share.has_value();
                             })));
  Bet bet;
  int64_t most_won = 0;
  for (size_t i = 0; i < lines.size(); ++i) {
    RETURN_IF_ERROR(Within(Element("lines", i), ResolvePayout(lines[i], terms)));
    const Odds odds = lines[i].pays;
    bet.unit_ = std::lcm(bet.unit_, int64_t{odds.stake / std::gcd(odds.win, odds.stake)});
    most_won = std::max<int64_t>(most_won, odds.win / odds.stake);
    // Only a meter pays more than kMaxOdds, and it must not make Net() any larger.
    const int64_t most_unit = kMaxUnit * kMaxOdds / std::max<int64_t>(most_won, kMaxOdds);
    if (bet.unit_ > most_unit) {
      return InvalidField(Element("lines", i) + ".pays",
                          fmt::format("with {}:{}, the least stake on which every line pays a "
                                      "whole number is {}; the limit is {}",
                                      odds.win, odds.stake, bet.unit_, most_unit));
    }
  }
  if (terms.offered) {
    lines.insert(lines.begin(), {"not offered", {.none_of = {*terms.offered}}, kPush});
  }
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
  bet.name_ = std::move(name);
  bet.lines_ = std::move(lines);
  bet.terms_ = std::move(terms);
  return bet;
}

Bet Bet::Named(std::string name) const {
  Bet named = *this;
  named.name_ = std::move(name);
  return named;
}

absl::StatusOr<Bet> Bet::Paying(Odds odds) const {
  RETURN_IF_ERROR(CheckWinningOdds(odds));
  std::vector<PayLine> lines = given_lines();
  std::optional<Odds> replaced;
  for (PayLine& line : lines) {
    if (!line.wins_fixed_odds()) continue;
    if (replaced && *replaced != line.pays) {
      return InvalidField("", fmt::format("{}:{} cannot replace the several odds of {}; change its "
                                          "lines one by one",
                                          odds.win, odds.stake, Quoted(name_)));
    }
    replaced = std::exchange(line.pays, odds);
  }
  return Create(name_, std::move(lines), terms_);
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

absl::StatusOr<int> FindLine(std::span<const PayLine> lines, std::string_view name) {
  const std::string wanted = absl::AsciiStrToLower(std::string(name));
  std::vector<int> named;
  std::vector<int> numbered;
  std::vector<int> partly;
  std::string choices;
  for (int i = 0; i < std::ssize(lines); ++i) {
    const std::string own = absl::AsciiStrToLower(lines[i].name);
    if (own == wanted) named.push_back(i);
    if (std::to_string(i + 1) == wanted) numbered.push_back(i);
    if (absl::StrContains(own, wanted)) partly.push_back(i);
    choices += fmt::format("{}{} {}", i == 0 ? "" : ", ", i + 1, Quoted(lines[i].name));
  }
  const std::vector<int>& found = !named.empty() ? named : !numbered.empty() ? numbered : partly;
  if (found.size() == 1 && !name.empty()) return found.front();
  return InvalidField(
      "", fmt::format("{} names {}; give the name or the number of one of {}", Quoted(name),
                      found.size() > 1 ? "several lines" : "no line", choices));
}

}  // namespace oddswright::baccarat
