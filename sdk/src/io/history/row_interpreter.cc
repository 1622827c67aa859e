#include "sdk/src/io/history/row_interpreter.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/playing_cards.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using Role = Column::Role;

constexpr size_t kMaxSpellings = 1000;
constexpr size_t kFewestInAShoeCell = 3;  // Two letters are likelier a result and a mark.

absl::Status Problem(std::string_view cell, std::string_view problem) {
  return InvalidField("", fmt::format("{} {}", Quoted(cell), problem));
}

bool MeansNothing(std::string_view folded) {
  return IsOneOf(folded, {"", "-", "--", "–", "—", "-1", "-1.0", "none", "null", "na", "n/a", "nan",
                          "无", "無"});
}

std::optional<bool> YesOrNo(std::string_view folded) {
  if (MeansNothing(folded) || IsOneOf(folded, {"0", "0.0", "n", "no", "false", "否"})) return false;
  if (IsOneOf(folded, {"1", "1.0", "y", "yes", "true", "x", "是"})) return true;
  return std::nullopt;
}

bool SameLabel(std::string_view a, std::string_view b) {
  return Folded(a) == Folded(b) || (WholeNumber(a) && WholeNumber(a) == WholeNumber(b));
}

int16_t CodeOf(const v1::PlayingCard& card) {
  return static_cast<int16_t>(card.rank() + FileHand::kSuitFactor * card.suit());
}

// Two columns may give the same card or total, but only if they agree.
absl::Status Fill(int16_t& place, int16_t value, std::string_view cell) {
  if (value == FileHand::kAbsent) return absl::OkStatus();
  if (place != FileHand::kAbsent && place != value) {
    return Problem(cell, "disagrees with another column");
  }
  place = value;
  return absl::OkStatus();
}

absl::Status ReadTotal(const std::string& cell, int16_t& total) {
  const std::optional<int64_t> number = WholeNumber(cell);
  if (number && *number >= 0 && *number <= 9)
    return Fill(total, static_cast<int16_t>(*number), cell);
  if (MeansNothing(Folded(cell))) return absl::OkStatus();
  return Problem(cell, "is not a total; it must be 0 to 9");
}

absl::Status ReadSide(const std::string& cell, int side, FileHand& hand) {
  if (MeansNothing(Folded(cell))) return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::vector<v1::PlayingCard> cards, ParseCards(cell));
  if (cards.size() > 3) return Problem(cell, "is more than the three cards that a side can have");
  for (int i = 0; i < std::ssize(cards); ++i) {
    RETURN_IF_ERROR(Fill(hand.cards[3 * side + i], CodeOf(cards[i]), cell));
  }
  return absl::OkStatus();
}

absl::Status ReadMark(const Column& column, const std::string& cell, FileHand& hand) {
  const std::string word = Folded(cell);
  const std::optional<bool> flag = YesOrNo(word);
  if (flag == false && !MeansNothing(word)) {
    if (column.role == Role::kWhosePair) hand.denied[0] = hand.denied[1] = true;
    hand.denied[column.role == Role::kNatural ? 2 : column.side] = true;
  }
  if (flag == false) return absl::OkStatus();
  if (column.role == Role::kPair) {
    if (!flag) return Problem(cell, "is not yes or no");
    hand.pairs[column.side] = true;
    return absl::OkStatus();
  }
  const std::string_view whose = std::string_view(word).substr(0, word.find_first_of("89 _"));
  const bool both = whose == "both";
  const bool player = both || IsOneOf(whose, {"p", "player", "闲对", "閒對", "闲", "閒"});
  const bool banker = both || IsOneOf(whose, {"b", "banker", "庄对", "莊對", "庄", "莊"});
  if (column.role == Role::kNatural) {
    hand.natural = flag || player || banker || word == "8" || word == "9";
    return hand.natural ? absl::OkStatus() : Problem(cell, "is not yes, no or a side");
  }
  if (!player && !banker) return Problem(cell, "is not none, player, banker or both");
  hand.pairs = {player, banker};
  return absl::OkStatus();
}

}  // namespace

absl::Status RowInterpreter::Read(std::span<const Column> columns,
                                  std::span<const std::string> cells, int64_t line,
                                  std::vector<FileHand>& hands) {
  FileHand hand{.line = line};
  results_.clear();
  for (size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].empty()) continue;
    if (i >= columns.size()) return Problem(cells[i], "is beyond the last column");
    if (const absl::Status status = ReadCell(columns[i], cells[i], hand); !status.ok()) {
      return InvalidField("",
                          fmt::format("under {}, {}", Quoted(columns[i].name), ProblemOf(status)));
    }
  }
  ++rows_;
  if (results_.empty()) {
    const bool has_totals =
        hand.totals[0] != FileHand::kAbsent && hand.totals[1] != FileHand::kAbsent;
    if (!hand.HasCards() && !has_totals) return InvalidField("", "the hand has no result or cards");
    results_.push_back(v1::WINNER_UNSPECIFIED);
  }
  if (shoe_to_a_cell_) hand = {.line = line, .starts_shoe = true};
  for (const v1::Winner winner : results_) {
    hand.winner = winner;
    hands.push_back(hand);
    hand.starts_shoe = false;
  }
  return absl::OkStatus();
}

void RowInterpreter::NoteUnread(std::span<const Column> columns) const {
  constexpr size_t kMaxBytes = 300;
  std::string names;
  for (const Column& column : columns) {
    if (column.role != Role::kUnknown || column.name.empty() || names.size() > kMaxBytes) continue;
    names += (names.empty() ? "" : ", ") + Quoted(column.name);
  }
  if (!names.empty()) context_.notes.push_back("not read: " + names);
}

absl::Status RowInterpreter::ReadCell(const Column& column, const std::string& cell,
                                      FileHand& hand) {
  switch (column.role) {
    case Role::kResult:
      return ReadResults(cell);
    case Role::kHandNumber:
      hand.number = std::max<int64_t>(WholeNumber(cell).value_or(-1), FileHand::kAbsent);
      return absl::OkStatus();
    case Role::kCard:
      return ReadCard(cell, hand.cards[3 * column.side + column.card]);
    case Role::kCards:
      return ReadSide(cell, column.side, hand);
    case Role::kTotal:
      return ReadTotal(cell, hand.totals[column.side]);
    case Role::kCardsOrTotal:
      return WholeNumber(cell) ? ReadTotal(cell, hand.totals[column.side])
                               : ReadSide(cell, column.side, hand);
    case Role::kPair:
    case Role::kWhosePair:
    case Role::kNatural:
      return ReadMark(column, cell, hand);
    case Role::kShoe:
      if (std::string& label = shoe_labels_[Squeezed(column.name)]; cell != label) {
        hand.starts_shoe |= !SameLabel(cell, label);
        label = cell;
      }
      break;
    case Role::kUnknown:
      break;
  }
  return absl::OkStatus();
}

absl::Status RowInterpreter::ReadResults(const std::string& cell) {
  std::string text = Folded(cell);
  if (text.ends_with(".0")) text.resize(text.size() - 2);  // A code that a spreadsheet has saved.
  const size_t earlier = results_.size();
  const std::string_view rest = context_.vocabulary.Read(text, results_);
  if (!rest.empty()) {
    return InvalidField("", fmt::format("{}{}", text.size() > 1 ? "in " + Quoted(cell) + ", " : "",
                                        context_.vocabulary.Problem(rest)));
  }
  const size_t count = results_.size() - earlier;
  if (rows_ == 0 && count >= kFewestInAShoeCell) shoe_to_a_cell_ = true;
  if (count > 1 && !shoe_to_a_cell_) return Problem(cell, "is more than one result");
  if (earlier == 0) return absl::OkStatus();
  const auto second = results_.begin() + static_cast<ptrdiff_t>(earlier);
  if (!std::equal(results_.begin(), second, second, results_.end())) {
    return Problem(cell, "disagrees with another column of results");
  }
  results_.resize(earlier);
  return absl::OkStatus();
}

absl::Status RowInterpreter::ReadCard(const std::string& cell, int16_t& place) {
  if (const auto known = codes_.find(cell); known != codes_.end()) {
    return Fill(place, known->second, cell);
  }
  int16_t code = FileHand::kAbsent;
  if (!MeansNothing(Folded(cell))) {
    ASSIGN_OR_RETURN(const v1::PlayingCard card, ParseCard(cell));
    code = CodeOf(card);
  }
  if (codes_.size() < kMaxSpellings) codes_.emplace(cell, code);
  return Fill(place, code, cell);
}

}  // namespace oddswright::io
