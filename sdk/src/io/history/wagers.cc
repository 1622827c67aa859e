#include "sdk/src/io/history/wagers.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/src/io/money.h"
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

// It names the bet beside a stake, and is the stake where there is none; or it is of no use.
Role RoleOfBetColumn(std::span<const Row> rows, size_t column, bool has_stake,
                     const Vocabulary& vocabulary) {
  int amounts_lead = 0;
  for (const Row& row : rows) {
    const std::string_view cell = row.Cell(column);
    if (MeansNothing(Folded(cell))) continue;
    amounts_lead += MoneyIn(cell, '.') && (!has_stake || vocabulary.Count(cell) == 0) ? 1 : -1;
  }
  if (has_stake) return amounts_lead > 0 ? Role::kUnknown : Role::kBet;
  return amounts_lead >= 0 ? Role::kStake : Role::kUnknown;
}

absl::StatusOr<double> AmountUnder(const Column& column, std::string_view cell) {
  const std::optional<double> amount = MoneyIn(cell, column.decimal_mark);
  if (amount ? *amount >= 0 || column.role == Role::kNet : MeansNothing(Folded(cell)))
    return amount.value_or(0);
  const char* const problem = amount ? "is negative; for wins and losses give --column net=HEADING"
                              : MayMarkThousands(cell)
                                  ? "may have thousands or decimals; write it as 2500 or as 2.50"
                                  : "is not an amount such as 1250 or 12.50";
  return InvalidField("",
                      fmt::format("under {}, {} {}", Quoted(column.name), Quoted(cell), problem));
}

// Squeezed.
std::string BetNamed(std::string_view cell, const Vocabulary& vocabulary) {
  const std::vector<v1::Winner> side = vocabulary.ResultsIn(cell);
  return side.size() == 1 ? std::array{"banker", "player", "tie"}[side[0] - 1] : Squeezed(cell);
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

absl::Status SettleWagerColumns(std::span<const Row> rows, const Records& records,
                                const Vocabulary& vocabulary, std::span<Column> columns) {
  const bool has_stake = std::ranges::count(columns, Role::kStake, &Column::role) > 0;
  std::set<char> marks;
  for (size_t i = 0; i < columns.size(); ++i) {
    Column& column = columns[i];
    if (column.role == Role::kBet) column.role = RoleOfBetColumn(rows, i, has_stake, vocabulary);
    if (column.role < Role::kBet) continue;
    for (const Column& earlier : columns.first(i)) {
      if (earlier.role != column.role || earlier.bet != column.bet) continue;
      return records.input().Error(
          fmt::format("{} and {} mean the same; say which to read with --column ROLE=HEADING, as "
                      "in stake=Amount",
                      Quoted(earlier.name), Quoted(column.name)));
    }
    for (const Row& row : rows) marks.insert(DecimalMarkOf(row.Cell(i)));
  }
  marks.erase(kNoDecimalMark);
  // Where commas part the cells, they are seldom decimal marks.
  if (marks.empty() && records.separator() == ',') marks = {'.'};
  for (Column& column : columns)
    column.decimal_mark = marks.size() == 1 ? *marks.begin() : kNoDecimalMark;
  return absl::OkStatus();
}

absl::StatusOr<std::vector<FileWager>> ReadWagers(const Row& row, std::span<const Column> columns,
                                                  std::span<const std::string> bets,
                                                  const Vocabulary& vocabulary, Records& records) {
  // By bet and then for the row's own: the stake, the payout and the net.
  std::vector<std::array<std::optional<double>, 3>> amounts(bets.size() + 1);
  std::string row_bet = bets.size() == 1 ? Squeezed(bets[0]) : "";
  for (size_t i = 0; i < columns.size(); ++i) {
    const Column& column = columns[i];
    if (column.role == Role::kBet) row_bet = BetNamed(row.Cell(i), vocabulary);
    if (column.role < Role::kStake) continue;
    const int kind = static_cast<int>(column.role) - static_cast<int>(Role::kStake);
    ASSIGN_OR_RETURN(amounts[column.bet.value_or(bets.size())][kind],
                     AmountUnder(column, row.Cell(i)));
  }
  const auto& own = amounts.back();
  if (std::ranges::max(own) > 0.0 && std::ranges::count(bets, row_bet, Squeezed) == 0) {
    if (row_bet.empty()) {
      return InvalidField(
          "",
          R"(its money is on no one bet; name that under "bet", or head the columns like "banker stake")");
    }
    records.Note(fmt::format("the money on {} is not followed", Quoted(row_bet)));
  }
  std::vector<FileWager> wagers;
  for (size_t bet = 0; bet < bets.size(); ++bet) {
    const double share = row_bet == Squeezed(bets[bet]) ? 1 : 0;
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
