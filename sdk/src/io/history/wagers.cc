#include "sdk/src/io/history/wagers.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "absl/strings/numbers.h"
#include "absl/strings/str_replace.h"
#include "base/errors.h"
#include "base/text.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

Role WagerRoleOf(std::string_view word) {
  if (IsOneOf(word,
              {"stake", "stakes", "staked", "wager", "wagered", "amount", "betamount", "投注额"}))
    return Role::kStake;
  if (IsOneOf(word, {"payout", "payouts", "paid", "returned", "派彩"})) return Role::kPayout;
  if (IsOneOf(word, {"net", "profit", "winloss", "输赢"})) return Role::kNet;
  return IsOneOf(word, {"bet", "beton", "bettype", "投注", "下注"}) ? Role::kBet : Role::kUnknown;
}

// Reads "25", "-$1,250.50", "1.250,50" or an accountant's "(25)". Between semicolons or tabs, where
// a point may mark thousands, "1.250" is refused.
std::optional<double> MoneyIn(std::string_view cell, const Row& row) {
  std::string text = absl::StrReplaceAll(
      Folded(cell), {{"$", ""}, {"€", ""}, {"£", ""}, {"¥", ""}, {" ", ""}, {"(", "-"}, {")", ""}});
  if (MeansNothing(text)) return 0;
  const size_t last = text.find_last_of(",.");
  if (last != std::string::npos) {
    const char other = text[last] == ',' ? '.' : ',';
    const bool like_thousands = last + 4 == text.size() && text.find(other) == std::string::npos &&
                                text.find_first_of("123456789") < last;
    if (like_thousands && other == ',' && row.text.find_first_of(";\t") != std::string::npos)
      return std::nullopt;
    std::erase(text, like_thousands && other == '.' ? ',' : other);
    std::ranges::replace(text, ',', '.');
  }
  double amount = 0;
  return absl::SimpleAtod(text, &amount) && std::abs(amount) <= 1e15 ? std::optional(amount)
                                                                     : std::nullopt;
}

}  // namespace

void NameWagerColumn(std::string_view name, std::span<const std::string> bets, Column& column) {
  if (!bets.empty()) column.role = WagerRoleOf(name);
  for (size_t i = 0; i < bets.size() && column.role == Role::kUnknown; ++i) {
    const std::string bet = Squeezed(bets[i]);
    if (name.starts_with(bet)) column.role = WagerRoleOf(name.substr(bet.size()));
    if (name.ends_with(bet)) column.role = WagerRoleOf(name.substr(0, name.size() - bet.size()));
    if (column.role == Role::kBet) column.role = Role::kStake;
    if (column.role != Role::kUnknown) column.bet = i;
  }
}

absl::StatusOr<std::vector<FileWager>> ReadWagers(const Row& row, std::span<const Column> columns,
                                                  std::span<const std::string> bets,
                                                  const Vocabulary& vocabulary) {
  // By bet and then for the row's own: the stake, the payout and the net.
  std::vector<std::array<std::optional<double>, 3>> amounts(bets.size() + 1);
  std::optional<std::string> row_bet;
  for (size_t i = 0; i < columns.size(); ++i) {
    const Role role = columns[i].role;
    if (role < Role::kBet) continue;
    const std::optional<double> amount = MoneyIn(row.Cell(i), row);
    if (role == Role::kBet && !amount) {
      const std::vector<v1::Winner> side = vocabulary.ResultsIn(row.Cell(i));
      row_bet = side.size() == 1 ? std::array{"banker", "player", "tie"}[side[0] - 1]
                                 : Squeezed(row.Cell(i));
    } else if (!amount || (*amount < 0 && role != Role::kNet)) {
      return InvalidField(
          "", fmt::format("under {}, {} is not an amount such as 1250 or 12.50{}",
                          Quoted(columns[i].name), Quoted(row.Cell(i)),
                          amount ? "; for wins and losses give --column net=HEADING" : ""));
    } else {  // A "bet" may be an amount too, unless a stake is given.
      const int kind = std::max(0, static_cast<int>(role) - static_cast<int>(Role::kStake));
      std::optional<double>& place = amounts[columns[i].bet.value_or(bets.size())][kind];
      if (role != Role::kBet || !place) place = amount;
    }
  }
  const auto& own = amounts.back();
  if (!row_bet && bets.size() > 1 && std::ranges::max(own) > 0.0) {
    return InvalidField("", "its money is on no one bet; head the columns like \"banker stake\"");
  }
  std::vector<FileWager> wagers;
  for (size_t bet = 0; bet < bets.size(); ++bet) {
    const double share = !row_bet || row_bet == Squeezed(bets[bet]) ? 1 : 0;
    for (size_t kind = 0; kind < own.size(); ++kind) {
      if (own[kind] && !amounts[bet][kind]) amounts[bet][kind] = share * *own[kind];
    }
    const auto [stake, payout, net] = amounts[bet];
    wagers.push_back({stake, !payout && net ? stake.value_or(0) + *net : payout});
    if (wagers.back().payout.value_or(0) < 0)
      return InvalidField("", "more is lost than was staked");
  }
  return wagers;
}

}  // namespace oddswright::io
