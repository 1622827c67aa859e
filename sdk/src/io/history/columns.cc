#include "sdk/src/io/history/columns.h"

#include <algorithm>
#include <array>

#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using Role = Column::Role;

// "shoe", "shoeid", "shoeno" and so on.
bool Numbers(std::string_view name, std::string_view thing) {
  return name.starts_with(thing) &&
         IsOneOf(name.substr(thing.size()),
                 {"", "id", "no", "nr", "num", "number", "index", "号", "號", "数", "數", "次"});
}

Role RoleOf(std::string_view name) {
  if (IsOneOf(name, {"result", "results", "winner", "outcome", "outcomes", "winningside",
                     "gameresult", "handresult", "结果", "結果", "开奖结果", "開獎結果", "赢家",
                     "贏家", "胜方", "勝方", "胜负", "勝負"})) {
    return Role::kResult;
  }
  for (const std::string_view thing : {"shoe", "table", "靴", "牌靴", "桌"}) {
    if (Numbers(name, thing)) return Role::kShoe;
  }
  for (const std::string_view thing : {"hand", "round", "coup", "局", "手", "铺", "鋪"}) {
    if (Numbers(name, thing)) return Role::kHandNumber;
  }
  if (IsOneOf(name, {"pair", "pairs", "对子", "對子"})) return Role::kWhosePair;
  return IsOneOf(name, {"natural", "天牌", "例牌"}) ? Role::kNatural : Role::kUnknown;
}

// From what follows the side's name.
Role SideRoleOf(std::string_view rest, int& card) {
  if (!rest.empty() && rest.back() >= '1' && rest.back() <= '3' &&
      IsOneOf(rest.substr(0, rest.size() - 1), {"", "c", "card", "牌"})) {
    card = rest.back() - '1';
    return Role::kCard;
  }
  if (IsOneOf(rest, {"cards", "hand", "牌"})) return Role::kCards;
  if (IsOneOf(rest, {"total", "score", "points", "point", "value", "点", "點", "点数", "點數"})) {
    return Role::kTotal;
  }
  if (IsOneOf(rest, {"pair", "对", "對", "对子", "對子"})) return Role::kPair;
  if (rest == "natural") return Role::kNatural;
  return rest.empty() ? Role::kCardsOrTotal : Role::kUnknown;
}

Column ColumnNamed(const std::string& heading) {
  const std::string name = Squeezed(heading);
  Column column{heading, RoleOf(name)};
  const auto try_side = [&](int side, std::initializer_list<std::string_view> prefixes) {
    for (const std::string_view prefix : prefixes) {
      if (column.role != Role::kUnknown || !name.starts_with(prefix)) continue;
      column.role = SideRoleOf(std::string_view(name).substr(prefix.size()), column.card);
      column.side = side;
    }
  };
  try_side(0, {"player", "p", "闲家", "閒家", "閑家", "闲", "閒", "閑"});
  try_side(1, {"banker", "b", "庄家", "莊家", "庄", "莊"});
  return column;
}

}  // namespace

std::vector<Column> ColumnsNamed(std::span<const std::string> headings) {
  std::vector<Column> columns;
  for (const std::string& heading : headings) columns.push_back(ColumnNamed(heading));
  // "Player" alone is as likely a person's name.
  if (std::ranges::count(columns, Role::kCardsOrTotal, &Column::role) == 1) {
    std::ranges::find(columns, Role::kCardsOrTotal, &Column::role)->role = Role::kUnknown;
  }
  return columns;
}

bool CanTellWinner(std::span<const Column> columns) {
  std::array<bool, 2> scored{};
  for (const Column& column : columns) {
    if (column.role == Role::kResult) return true;
    if (column.role >= Role::kCard && column.role <= Role::kCardsOrTotal) {
      scored[column.side] = true;
    }
  }
  return scored[0] && scored[1];
}

}  // namespace oddswright::io
