#include "sdk/src/io/history/columns.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/src/io/history/wagers.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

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
  if (IsOneOf(rest, {"win", "wins", "won", "赢", "贏"})) return Role::kTick;
  if (rest == "natural") return Role::kNatural;
  return rest.empty() ? Role::kCardsOrTotal : Role::kUnknown;
}

Column ColumnNamed(const std::string& heading, std::span<const std::string> bets) {
  const std::string name = Squeezed(heading);
  Column column{heading, RoleOf(name)};
  const auto try_side = [&](int side, std::initializer_list<std::string_view> prefixes) {
    for (const std::string_view prefix : prefixes) {
      if (column.role != Role::kUnknown || !name.starts_with(prefix)) continue;
      column.role = SideRoleOf(std::string_view(name).substr(prefix.size()), column.card);
      if (column.role != Role::kUnknown) column.side = side;
    }
  };
  try_side(0, {"player", "p", "闲家", "閒家", "閑家", "闲", "閒", "閑"});
  try_side(1, {"banker", "b", "庄家", "莊家", "庄", "莊"});
  if (column.role == Role::kUnknown) NameWagerColumn(name, bets, column);
  return column;
}

// The whole numbers of a column, as far as it has nothing else.
std::vector<int64_t> NumbersIn(std::span<const Row> rows, size_t column) {
  std::vector<int64_t> numbers;
  for (const Row& row : rows) {
    if (const std::optional<int64_t> number = WholeNumber(row.Cell(column)))
      numbers.push_back(*number);
  }
  if (2 * numbers.size() <= rows.size()) numbers.clear();
  return numbers;
}

// Hand numbers mostly step by one. A shoe's stays, and never comes back.
Role RoleOfNumbers(std::span<const int64_t> numbers) {
  if (numbers.size() < 2) return Role::kUnknown;
  std::set<int64_t> seen = {numbers[0]};
  size_t steps = 0;
  size_t changes = 0;
  for (size_t i = 1; i < numbers.size(); ++i) {
    const auto [low, high] = std::minmax(numbers[i], numbers[i - 1]);
    changes += low != high ? 1 : 0;
    steps += low != high && high - 1 == low ? 1 : 0;
    seen.insert(numbers[i]);
  }
  if (numbers[0] != numbers[1] && 2 * steps >= numbers.size() - 1) return Role::kHandNumber;
  return changes + 1 == seen.size() && numbers[0] == numbers[1] ? Role::kShoe : Role::kUnknown;
}

class RoleAssigner {
 public:
  RoleAssigner(const Row& header, std::span<const Row> rows, Records& records,
               const Vocabulary& vocabulary, std::span<const std::string> bets)
      : rows_(rows),
        records_(records),
        vocabulary_(vocabulary),
        bets_(bets),
        headings_(header.cells) {
    if (header.cells.empty()) headings_.resize(rows.front().cells.size());
    columns_ = ColumnsNamed(headings_, bets_);
    for (size_t i = 0; i < columns_.size(); ++i) columns_[i].name = ColumnName(header, i);
    is_headed_ = !header.cells.empty();
  }

  absl::StatusOr<std::vector<Column>> Assign() && {
    RETURN_IF_ERROR(ObeyChoices());
    FindTicks();
    const bool by_cells = !CanTellWinner(columns_);
    RETURN_IF_ERROR(SettleResults(by_cells));
    if (by_cells || !is_headed_) FindNumbering();
    RETURN_IF_ERROR(SettleWagerColumns(rows_, records_, vocabulary_, columns_));
    return std::move(columns_);
  }

 private:
  absl::Status ObeyChoices() {
    std::vector<std::pair<size_t, Column>> chosen;
    for (const ColumnChoice& choice : records_.choices()) {
      const Column meant = ColumnNamed(choice.role, bets_);
      if (meant.role == Role::kUnknown) {
        return InvalidField("--column",
                            Quoted(choice.role) +
                                " is no role in a history; some are result, shoe, hand, "
                                "player-cards, banker-card-1, player-total, pair and natural, and "
                                "with --bet stake, payout and net");
      }
      if (NamesEnvelope(choice, rows_.front())) continue;
      for (Column& column : columns_) {
        if (column.role == meant.role && column.side == meant.side && column.card == meant.card &&
            column.bet == meant.bet)
          column.role = Role::kUnknown;
      }
      const std::optional<size_t> found = choice.FindIn(headings_);
      if (found) chosen.emplace_back(*found, meant);
      if (!found && !choice.heading.empty())
        return records_.NoSuchColumn(choice, is_headed_ ? QuotedList(headings_) : "");
    }
    for (auto& [index, meant] : chosen) {
      meant.name = columns_[index].name;
      columns_[index] = meant;
    }
    return absl::OkStatus();
  }

  // Columns headed with the sides may hold a tick for the winner, in place of cards or totals.
  void FindTicks() {
    const auto is_tie = [&](const Column& column) {
      return IsOneOf(Squeezed(column.name), {"t", "tie", "ties", "draw", "和", "和局"});
    };
    const bool has_tie = std::ranges::any_of(columns_, is_tie);
    bool by_signs = has_tie;
    bool has_sides = false;
    for (size_t i = 0; i < columns_.size(); ++i) {
      if (columns_[i].role != Role::kCardsOrTotal && columns_[i].role != Role::kTick) continue;
      const auto is_other = [&](const Row& row) { return !YesOrNo(Folded(row.Cell(i))); };
      const auto is_sign = [&](const Row& row) {
        return YesOrNo(Folded(row.Cell(i))) == true && !WholeNumber(row.Cell(i));
      };
      if (4 * std::ranges::count_if(rows_, is_other) > std::ssize(rows_)) continue;
      has_sides = true;
      by_signs = by_signs || columns_[i].role == Role::kTick || std::ranges::any_of(rows_, is_sign);
    }
    const bool has_result = std::ranges::count(columns_, Role::kResult, &Column::role) > 0;
    // Beside a result, cards or totals, they could as well be bets.
    const auto scores = [](const Column& column) {
      return column.role >= Role::kCard && column.role <= Role::kTotal;
    };
    const bool are_ticks =
        has_sides && by_signs && !has_result && std::ranges::none_of(columns_, scores);
    for (Column& column : columns_) {
      if (are_ticks && (column.role == Role::kCardsOrTotal || is_tie(column)))
        column.role = Role::kTick;
      if (!are_ticks && column.role == Role::kTick) column.role = Role::kUnknown;
    }
  }

  absl::Status SettleResults(bool by_cells) {
    std::vector<size_t> results = ColumnsOfResults(rows_, vocabulary_);
    std::erase_if(results, [&](size_t i) {
      return i >= columns_.size() ||
             columns_[i].role != (by_cells ? Role::kUnknown : Role::kResult);
    });
    if (results.empty()) return by_cells ? NoResults() : absl::OkStatus();
    // A "Result" beside a "Winner" may be that of a bet.
    for (Column& column : columns_) {
      if (column.role == Role::kResult) column.role = Role::kUnknown;
    }
    std::vector<std::string> names;
    for (const size_t i : results) {
      columns_[i].role = Role::kResult;
      names.push_back(columns_[i].name);
    }
    const auto disagreement = std::ranges::find_if(rows_, [&](const Row& row) {
      const auto winners = [&](size_t i) { return vocabulary_.ResultsIn(row.Cell(i)); };
      return std::ranges::any_of(results, [&](size_t i) {
        return !winners(i).empty() && !winners(results[0]).empty() &&
               winners(i) != winners(results[0]);
      });
    });
    if (results.size() == 1 || (!by_cells && disagreement == rows_.end())) return absl::OkStatus();
    return records_.input().ErrorAt(
        by_cells ? rows_.front().line : disagreement->line,
        fmt::format("{} each hold results{}; say which is the hand's with --column result=HEADING",
                    QuotedList(names), by_cells ? "" : ", and one disagrees"));
  }

  absl::Status NoResults() const {
    return records_.input().ErrorAt(
        rows_.front().line,
        fmt::format("none of {} holds results, or both sides' cards; name a column with --column "
                    "result=HEADING, and say what its cells mean with --codes 1=B,2=P,3=T",
                    QuotedList(columns_, &Column::name)));
  }

  // The numbers before the result may be the shoe's, and then the hand's.
  void FindNumbering() {
    const auto has = [&](Role role) {
      return std::ranges::count(columns_, role, &Column::role) > 0;
    };
    const bool names_shoe = has(Role::kShoe);
    for (size_t i = 0;
         i < columns_.size() && columns_[i].role != Role::kResult && !has(Role::kHandNumber); ++i) {
      const Role role = RoleOfNumbers(NumbersIn(rows_, i));
      if (columns_[i].role != Role::kUnknown || role == Role::kUnknown ||
          (role == Role::kShoe && names_shoe))
        continue;
      columns_[i].role = role;
      records_.Note(fmt::format("{} was taken for the {}", Quoted(columns_[i].name),
                                role == Role::kShoe ? "shoe" : "hand number"));
    }
  }

  std::span<const Row> rows_;
  Records& records_;
  const Vocabulary& vocabulary_;
  std::span<const std::string> bets_;
  std::vector<std::string> headings_;
  std::vector<Column> columns_;
  bool is_headed_;
};

}  // namespace

std::vector<Column> ColumnsNamed(std::span<const std::string> headings,
                                 std::span<const std::string> bets) {
  std::vector<Column> columns;
  for (const std::string& heading : headings) columns.push_back(ColumnNamed(heading, bets));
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
    if (column.role >= Role::kCard && column.role <= Role::kTick &&
        column.side != Column::kNeitherSide) {
      scored[column.side] = true;
    }
  }
  return scored[0] && scored[1];
}

std::vector<size_t> ColumnsOfResults(std::span<const Row> rows, const Vocabulary& vocabulary) {
  std::vector<int> results;
  std::vector<int> others;
  for (const Row& row : rows) {
    results.resize(std::max(results.size(), row.cells.size()));
    others.resize(results.size());
    const auto is_result = [&](const std::string& cell) { return vocabulary.Count(cell) > 0; };
    if (std::ranges::none_of(row.cells, is_result)) continue;
    for (size_t i = 0; i < row.cells.size(); ++i) {
      if (!Squeezed(row.cells[i]).empty()) ++(is_result(row.cells[i]) ? results : others)[i];
    }
  }
  std::vector<size_t> columns;
  for (size_t i = 0; i < results.size(); ++i) {
    if (results[i] <= others[i]) continue;
    // Rows' numbers begin like codes.
    const std::vector<int64_t> numbers =
        others[i] > 0 ? NumbersIn(rows, i) : std::vector<int64_t>();
    if (numbers.empty() ||
        std::ranges::adjacent_find(numbers, std::greater_equal()) != numbers.end())
      columns.push_back(i);
  }
  return columns;
}

absl::StatusOr<std::vector<Column>> AssignRoles(const Row& header, std::span<const Row> rows,
                                                Records& records, const Vocabulary& vocabulary,
                                                std::span<const std::string> bets) {
  return RoleAssigner(header, rows, records, vocabulary, bets).Assign();
}

}  // namespace oddswright::io
