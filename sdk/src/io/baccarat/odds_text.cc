#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>

#include "absl/strings/str_replace.h"
#include "base/text.h"
#include "fmt/core.h"
#include "oddswright/io/baccarat_bets.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr int kDecimals = 6;
constexpr int64_t kOne = 1'000'000;

// A decimal number in millionths.
std::optional<int64_t> Millionths(std::string_view text) {
  constexpr size_t kMaxWholeDigits = 10;
  text = Trimmed(text);
  const size_t point = std::min(text.find('.'), text.size());
  const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
  std::string digits = fmt::format("{}{}", text.substr(0, point), decimals);
  if (digits.empty() || digits.find_first_not_of(kDigits) != std::string::npos ||
      point > kMaxWholeDigits || decimals.size() > kDecimals) {
    return std::nullopt;
  }
  if (decimals == "000") return std::nullopt;  // In much of the world, "1.000" is a thousand.
  return std::stoll(digits.append(kDecimals - decimals.size(), '0'));
}

// Takes millionths. Whole numbers stay as they were written.
std::optional<v1::Odds> OddsOf(int64_t win, int64_t stake) {
  const int64_t divisor = win % kOne == 0 && stake % kOne == 0 ? kOne : std::gcd(win, stake);
  if (std::max(win, stake) / divisor > std::numeric_limits<int32_t>::max()) return std::nullopt;
  v1::Odds odds;
  odds.set_win(static_cast<int32_t>(win / divisor));
  odds.set_stake(static_cast<int32_t>(stake / divisor));
  return odds;
}

}  // namespace

absl::StatusOr<v1::Odds> ParseOdds(std::string_view text) {
  const std::string folded = Folded(text);
  const std::string plain = absl::StrReplaceAll(
      folded, {{"-to-", ":"}, {"to", ":"}, {"/", ":"}, {"-for-", ":"}, {"for", ":"}});
  const size_t colon = plain.find(':');
  const std::optional<int64_t> win = Millionths(plain.substr(0, colon));
  const std::optional<int64_t> stake =
      colon == std::string::npos ? kOne : Millionths(plain.substr(colon + 1));
  std::optional<v1::Odds> odds = win && stake ? OddsOf(*win, *stake) : std::nullopt;
  if (!odds) {
    return absl::InvalidArgumentError(
        fmt::format("{} are not odds; write them as 8:1, 19:20, 0.95 or 25 for 1", Quoted(text)));
  }
  if (folded.find("for") == std::string::npos) return *odds;
  if (odds->win() <= odds->stake()) {
    return absl::InvalidArgumentError(fmt::format(
        "{} gives back no more than the stake; write it as push, or as lose 1/2", Quoted(text)));
  }
  odds->set_win(odds->win() - odds->stake());
  odds->set_quoted_for(true);
  return *odds;
}

absl::StatusOr<v1::Odds> ParseCommission(std::string_view text) {
  constexpr int64_t kAll = 100 * kOne;
  std::string plain = Folded(text);
  const bool marked = plain.ends_with('%');
  if (marked) plain.pop_back();
  const std::optional<int64_t> percent = Millionths(plain);
  if (!percent || *percent >= kAll) {
    return absl::InvalidArgumentError(fmt::format(
        "{} is not a commission; give a percentage from 0 to under 100, such as 5%", Quoted(text)));
  }
  if (!marked && *percent > 0 && *percent < kOne) {
    return absl::InvalidArgumentError(fmt::format(
        "{} could be a share or a percentage; write it with its sign, such as 5%", Quoted(text)));
  }
  const int64_t divisor = std::gcd(kAll - *percent, kAll);
  return *OddsOf((kAll - *percent) / divisor * kOne, kAll / divisor * kOne);
}

std::string OddsText(const v1::Odds& odds) {
  const int64_t stake = odds.has_stake() ? odds.stake() : 1;
  if (odds.quoted_for()) return fmt::format("{} for {}", odds.win() + stake, stake);
  return fmt::format("{}:{}", odds.win(), stake);
}

std::string PayoutText(const v1::BaccaratBet::Line& line) {
  if (line.has_pays()) return OddsText(line.pays());
  if (line.has_lose_share()) return "lose " + line.lose_share();
  if (line.has_meter_share()) return line.meter_share() + " of the meter";
  return line.push() ? "push" : "lose";
}

}  // namespace oddswright::io
