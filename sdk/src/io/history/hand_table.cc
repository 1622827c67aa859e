// Histories with a hand to a row, or with a shoe in a cell of each row.

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/playing_cards.h"
#include "sdk/src/io/history/shape.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr size_t kMaxSpellings = 1000;

absl::Status Problem(std::string_view cell, std::string_view problem) {
  return InvalidField("", fmt::format("{} {}", Quoted(cell), problem));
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

// "9s Qh" for a list of objects such as {"rank": "9", "suit": "spades"}, in JSON or in Python.
std::string CardsOfObjects(const std::string& cell) {
  std::string cards;
  for (const std::string& object : Pieces(Folded(cell), "}", /*keep_empty=*/false)) {
    const std::vector<std::string> words = Pieces(object, "[]{:,'\" ", /*keep_empty=*/false);
    const auto value = [&](std::string_view key) -> std::string_view {
      const auto found = std::ranges::find(words, key);
      return words.end() - found > 1 ? std::string_view(found[1]) : "";
    };
    if (words.empty()) continue;
    std::string_view rank = value("rank").empty() ? value("value") : value("rank");
    if (rank.empty()) return cell;
    if (IsOneOf(rank, {"ace", "jack", "queen", "king"})) rank = rank.substr(0, 1);
    cards.append(" ").append(rank).append(FirstCharacter(value("suit")));
  }
  return cards;
}

absl::Status ReadSide(const std::string& cell, int side, FileHand& hand) {
  if (MeansNothing(Folded(cell))) return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::vector<v1::PlayingCard> cards,
                   ParseCards(cell.find('{') == std::string::npos ? cell : CardsOfObjects(cell)));
  if (cards.size() > 3) return Problem(cell, "is more than the three cards that a side can have");
  for (int i = 0; i < std::ssize(cards); ++i) {
    RETURN_IF_ERROR(Fill(hand.cards[3 * side + i], CodeOf(cards[i]), cell));
  }
  return absl::OkStatus();
}

absl::Status ReadMark(const Column& column, const std::string& cell, FileHand& hand) {
  const std::string word = Folded(cell);
  if (MeansNothing(word) && word != "none") return absl::OkStatus();
  const std::optional<bool> flag = YesOrNo(word);
  const std::string_view whose = std::string_view(word).substr(0, word.find_first_of("89 _"));
  const bool both = whose == "both";
  const bool player = both || IsOneOf(whose, {"p", "player", "闲对", "閒對", "闲", "閒"});
  const bool banker = both || IsOneOf(whose, {"b", "banker", "庄对", "莊對", "庄", "莊"});
  const auto mark = [&](int index, bool yes) {
    hand.marks[index] = std::max<int16_t>(hand.marks[index], yes ? 1 : 0);
  };
  if (column.role == Role::kPair) {
    if (!flag) return Problem(cell, "is not yes or no");
    mark(column.side, *flag);
  } else if (column.role == Role::kWhosePair) {
    if (flag != false && !player && !banker)
      return Problem(cell, "is not none, player, banker or both");
    mark(0, player);
    mark(1, banker);
  } else if (!flag && !player && !banker && word != "8" && word != "9") {
    return Problem(cell, "is not yes, no or a side");
  } else if (flag != false ||
             column.side == Column::kNeitherSide) {  // The other side may have one.
    mark(FileHand::kNaturalMark, flag != false);
  }
  return absl::OkStatus();
}

bool ShowsWinner(const FileHand& hand) {
  const auto has = [](int16_t value) { return value != FileHand::kAbsent; };
  return (has(hand.cards[0]) && has(hand.cards[1]) && has(hand.cards[3]) && has(hand.cards[4])) ||
         (has(hand.totals[0]) && has(hand.totals[1]));
}

class Table final : public HistoryShape {
 public:
  Table(const HistoryFile& file, Row header, std::vector<Column> columns, size_t first_row)
      : file_(file),
        header_(std::move(header)),
        columns_(std::move(columns)),
        rows_to_skip_(first_row) {
    const Row& first = file.records.Sample()[first_row];
    for (size_t i = 0; i < columns_.size(); ++i) {
      shoe_to_a_cell_ |= columns_[i].role == Role::kResult &&
                         file.vocabulary.Count(first.Cell(i)) >= kFewestInAShoeCell;
    }
  }

  void Read(Row& row, std::vector<FileHand>& hands) override {
    const bool is_above = rows_to_skip_ > 0;
    if (is_above) --rows_to_skip_;
    if (row.keys.empty() && row.Repeats(header_)) return;
    if (is_above) return file_.records.NoteSkipped(row);
    if (!row.keys.empty()) TakeKeys(row);
    FileHand hand{.line = row.line};
    const absl::Status status = ReadCells(row, hand);
    // A bad row's labels are trusted only if it is numbered like a hand.
    if (status.ok() || hand.number != FileHand::kAbsent) hand.starts_shoe = ChangesShoe(row);
    hand.starts_shoe |= row.after_gap && !row.keys.empty();
    FillMarks(hand);
    if (shoe_to_a_cell_) hand = {.line = row.line, .starts_shoe = true};
    if (!status.ok()) hand.Spoil(ProblemOf(status));
    if (!status.ok() || results_.empty()) results_ = {v1::WINNER_UNSPECIFIED};
    for (const v1::Winner winner : results_) {
      hand.winner = winner;
      hands.push_back(hand);
      hand.starts_shoe = false;
    }
  }

  std::string Description() const override {
    std::vector<std::string> names;
    for (const Column& column : columns_) {
      if (column.role != Role::kUnknown) names.push_back(column.name);
    }
    return fmt::format("a {} to a row, from {}", shoe_to_a_cell_ ? "shoe" : "hand",
                       QuotedList(names));
  }

 private:
  // An object may have keys that the first ones lacked.
  void TakeKeys(Row& row) {
    file_.records.Align(row, header_);
    if (header_.cells.size() <= columns_.size()) return;
    const std::vector<Column> all = ColumnsNamed(header_.cells, file_.options.bets);
    columns_.insert(columns_.end(), all.begin() + std::ssize(columns_), all.end());
  }

  // Reads every cell that it can, and gives the first fault.
  absl::Status ReadCells(const Row& row, FileHand& hand) {
    results_.clear();
    absl::Status status = row.fault.empty() ? absl::OkStatus() : InvalidField("", row.fault);
    for (size_t i = 0; i < row.cells.size(); ++i) {
      if (row.cells[i].empty()) continue;
      if (i >= columns_.size()) {
        status.Update(Problem(row.cells[i], "is beyond the last column"));
      } else if (const absl::Status read = ReadCell(columns_[i], row.cells[i], hand); !read.ok()) {
        status.Update(InvalidField(
            "", fmt::format("under {}, {}", Quoted(columns_[i].name), ProblemOf(read))));
      }
    }
    if (status.ok() && !file_.options.bets.empty()) {
      ASSIGN_OR_RETURN(hand.wagers, ReadWagers(row, columns_, file_.options.bets, file_.vocabulary,
                                               file_.records));
    }
    if (!status.ok() || !results_.empty() || ShowsWinner(hand)) return status;
    return InvalidField(
        "", "the hand has no result, and neither four cards nor two totals, in " + row.Shown());
  }

  absl::Status ReadCell(const Column& column, const std::string& cell, FileHand& hand) {
    switch (column.role) {
      case Role::kResult:
        return ReadResults(cell);
      case Role::kTick:
        return ReadTick(column.side, cell);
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
      case Role::kUnknown:
        file_.records.NoteUnused(column.name);
        break;
      default:  // Labels and money are read by the row.
        break;
    }
    return absl::OkStatus();
  }

  // An empty cell says no once the file has shown that it keeps that mark. One side's naturals say
  // nothing of the other's.
  void FillMarks(FileHand& hand) {
    for (size_t i = 0; i < hand.marks.size(); ++i) {
      if (hand.marks[i] == FileHand::kAbsent) {
        if (keeps_mark_[i]) hand.marks[i] = 0;
      } else if (!keeps_mark_[i]) {
        const auto natural = std::ranges::find(columns_, Role::kNatural, &Column::role);
        keeps_mark_[i] = i != FileHand::kNaturalMark || natural->side == Column::kNeitherSide ||
                         std::ranges::count(columns_, Role::kNatural, &Column::role) > 1;
      }
    }
  }

  bool ChangesShoe(const Row& row) {
    bool changes = false;
    shoe_labels_.resize(columns_.size());
    for (size_t i = 0; i < columns_.size(); ++i) {
      if (columns_[i].role != Role::kShoe || row.Cell(i).empty() || row.Cell(i) == shoe_labels_[i])
        continue;
      changes = !SameLabel(std::exchange(shoe_labels_[i], row.cells[i]), row.cells[i]) || changes;
    }
    return changes;
  }

  absl::Status ReadResults(const std::string& cell) {
    const std::string text = FoldedResults(cell);
    const size_t earlier = results_.size();
    const std::string_view rest = file_.vocabulary.Read(text, results_);
    if (!rest.empty()) return InvalidField("", file_.vocabulary.Problem(cell, rest));
    if (results_.size() - earlier > 1 && !shoe_to_a_cell_)
      return Problem(cell, "is more than one result");
    if (earlier == 0) return absl::OkStatus();
    const auto second = results_.begin() + static_cast<ptrdiff_t>(earlier);
    if (!std::equal(results_.begin(), second, second, results_.end())) {
      return Problem(cell, "disagrees with another column of results");
    }
    results_.resize(earlier);
    return absl::OkStatus();
  }

  absl::Status ReadTick(int side, const std::string& cell) {
    const std::optional<bool> ticked = YesOrNo(Folded(cell));
    if (!ticked) return Problem(cell, "is not a tick, such as X or 1");
    if (*ticked)
      results_.push_back(std::array{v1::WINNER_PLAYER, v1::WINNER_BANKER, v1::WINNER_TIE}[side]);
    return results_.size() > 1 ? Problem(cell, "is the row's second tick") : absl::OkStatus();
  }

  absl::Status ReadCard(const std::string& cell, int16_t& place) {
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

  HistoryFile file_;
  Row header_;
  std::vector<Column> columns_;
  size_t rows_to_skip_;
  bool shoe_to_a_cell_ = false;
  std::array<bool, 3> keeps_mark_{};
  std::vector<v1::Winner> results_;                  // Of the present row.
  std::vector<std::string> shoe_labels_;             // The latest in each column.
  absl::flat_hash_map<std::string, int16_t> codes_;  // Of the cards as the file spells them.
};

}  // namespace

std::unique_ptr<HistoryShape> HandTable(const HistoryFile& file, Row header,
                                        std::vector<Column> columns, size_t first_row) {
  return std::make_unique<Table>(file, std::move(header), std::move(columns), first_row);
}

}  // namespace oddswright::io
