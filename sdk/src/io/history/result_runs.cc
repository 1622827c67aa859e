// Histories that hold nothing but results.

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "fmt/core.h"
#include "sdk/src/io/history/shape.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

// The one hand in a cell.
FileHand HandIn(const Row& row, size_t column, const Vocabulary& vocabulary) {
  FileHand hand{.line = row.line};
  const std::string text = FoldedResults(row.cells[column]);
  std::vector<v1::Winner> results;
  if (const std::string_view rest = vocabulary.Read(text, results); !rest.empty()) {
    hand.Spoil(fmt::format("cell {}: {}", column + 1, vocabulary.Problem(row.cells[column], rest)));
  } else if (results.size() != 1) {
    hand.Spoil(fmt::format("cell {}: {} is not one result", column + 1, Quoted(row.cells[column])));
  } else {
    hand.winner = results[0];
  }
  return hand;
}

// A shoe to a row, a hand to a row, or any rows under headings such as "Shoe 2".
class Across final : public HistoryShape {
 public:
  Across(const HistoryFile& file, size_t label_columns)
      : file_(file), label_columns_(label_columns) {
    for (const Row& row : file.records.Sample()) {
      const Run run = RunOf(row);
      if (run.rest.empty()) most_in_a_row_ = std::max(most_in_a_row_, run.results.size());
    }
    possible_titles_ = std::max<size_t>(file.records.Sample().size(), 1) - 1;
  }

  void Read(Row& row, std::vector<FileHand>& hands) override {
    Run run = RunOf(row);
    const size_t first = hands.size();
    if (run.has_unknown_label) file_.records.NoteUnused(ColumnName({}, 0));
    if (!run.remark.empty()) file_.records.NoteUnused(run.remark);
    if (row.text.empty() && !row.fault.empty()) {
      hands.emplace_back(FileHand{.line = row.line}).Spoil(row.fault);
    } else if (GoesByCells(row, run)) {
      ReadCells(row, run.first_cell, hands);
    } else if (run.rest.empty() && (most_in_a_row_ != 1 || run.results.size() <= 1)) {
      if (run.results.empty() && run.names_shoe) shoe_due_ = has_headings_ = true;
      held_ = {.line = row.line, .results = std::move(run.results)};
      ReadMore(hands);
    } else if (run.rest.empty() || !SkipAsTitle(row, run)) {
      hands.emplace_back(FileHand{.line = row.line}).Spoil(ProblemIn(row, run));
    }
    if (hands.size() == first) return;
    started_ = true;
    hands[first].starts_shoe =
        std::exchange(shoe_due_, false) || (most_in_a_row_ != 1 && !has_headings_);
  }

  bool ReadMore(std::vector<FileHand>& hands) override {
    constexpr size_t kMostAtOnce = 1000;
    const size_t first = held_.given;
    for (; held_.given < std::min(held_.results.size(), first + kMostAtOnce); ++held_.given) {
      hands.push_back({.line = held_.line, .winner = held_.results[held_.given]});
    }
    return held_.given > first;
  }

  std::string Description() const override {
    if (has_headings_) return "a shoe under each heading";
    return most_in_a_row_ == 1 ? "a hand to a row" : "a shoe to a row";
  }

 private:
  struct Run {
    size_t first_cell = 0;
    std::string text;  // Folded, after the label.
    std::vector<v1::Winner> results;
    std::string rest;    // From the first thing that is no result.
    std::string remark;  // In brackets after the results.
    bool names_shoe = false;
    bool has_unknown_label = false;
  };

  Run RunOf(const Row& row) const {
    const Vocabulary& vocabulary = file_.vocabulary;
    const std::string whole = Folded(row.Joined());
    const LabelledLine line = WithoutLabel(whole, vocabulary);
    Run run{.text = std::string(line.results), .names_shoe = line.names_shoe};
    const bool is_labelled = line.results.size() < whole.size();
    if (is_labelled && vocabulary.IsLabel(row.Cell(0))) run.first_cell = 1;
    if (label_columns_ > 0 && vocabulary.IsLabel(row.Cell(0)) &&
        vocabulary.Count(row.Cell(label_columns_)) > 0) {
      run.first_cell = label_columns_;
      run.text = Folded(Row{
          .cells = {row.cells.begin() + static_cast<ptrdiff_t>(label_columns_), row.cells.end()}}
                            .Joined());
      run.has_unknown_label = run.text != Trimmed(line.results);
    }
    run.rest = vocabulary.Read(run.text, run.results);
    if (!run.results.empty() && run.rest.starts_with('(') &&
        run.rest.find(')') + 1 == run.rest.size()) {
      run.remark = std::exchange(run.rest, "");
    }
    return run;
  }

  // Then one bad cell does not spoil its neighbours.
  bool GoesByCells(const Row& row, const Run& run) const {
    const bool is_json = file_.records.is_json();
    if (!is_json && (run.rest.empty() || file_.records.is_spaced())) return false;
    const auto results = std::ranges::count_if(row.cells, [&](const std::string& cell) {
      return is_json ? file_.vocabulary.Count(cell) > 0 : file_.vocabulary.Count(cell) == 1;
    });
    return is_json ? results > 0 || row.FilledCells() == 0
                   : results > 1 && 2 * static_cast<size_t>(results) > row.FilledCells();
  }

  void ReadCells(const Row& row, size_t first, std::vector<FileHand>& hands) const {
    const bool is_json = file_.records.is_json();
    const bool are_shoes = is_json && file_.vocabulary.Count(row.Cell(first)) >= kFewestInAShoeCell;
    for (size_t i = first; i < static_cast<size_t>(std::max(row.Width(), 1)); ++i) {
      const size_t start = hands.size();
      if (are_shoes) {
        for (const v1::Winner winner : file_.vocabulary.ResultsIn(row.cells[i])) {
          hands.push_back(
              {.line = row.line, .winner = winner, .starts_shoe = hands.size() == start});
        }
      }
      if (hands.size() == start && (is_json || !row.cells[i].empty()))
        hands.push_back(HandIn(row, i, file_.vocabulary));
    }
  }

  // False unless the row, which is not all results, is a comment or may be a title.
  bool SkipAsTitle(const Row& row, const Run& run) {
    const std::string_view written = Trimmed(row.text);
    const bool is_comment = written.starts_with("# ") || written.starts_with("//");
    // Files that were joined repeat their heading.
    if (started_ && run.text == last_title_) return true;
    if (!is_comment) {
      if (started_ || file_.vocabulary.LooksLikeResults(run.text)) return false;
      // Where nothing reads as results, the fault is in the first row that may be meant as some.
      const bool may_be_meant =
          IsDigit(row.Joined()[0]) || (!last_title_.empty() && row.FilledCells() == 1);
      if (most_in_a_row_ == 0 && (may_be_meant || possible_titles_-- == 0)) return false;
      last_title_ = run.text;
    }
    if (ColumnsNamed({&run.text, 1})[0].role != Role::kResult) file_.records.NoteSkipped(row);
    return true;
  }

  std::string ProblemIn(const Row& row, const Run& run) const {
    if (run.rest.empty()) {
      return fmt::format("{} is {} hands, but the rows before have one each", row.Shown(),
                         run.results.size());
    }
    return (run.results.size() > 1 ? fmt::format("after {} hands ", run.results.size()) : "") +
           file_.vocabulary.Problem(
               row.text.empty() ? row.Joined() : std::string(Trimmed(row.text)), run.rest);
  }

  HistoryFile file_;
  size_t label_columns_;
  size_t most_in_a_row_ = 0;
  size_t possible_titles_;
  bool started_ = false;
  bool shoe_due_ = false;
  bool has_headings_ = false;
  std::string last_title_;
  struct {
    int64_t line = 0;
    std::vector<v1::Winner> results;
    size_t given = 0;
  } held_;
};

class Down final : public HistoryShape {
 public:
  Down(const HistoryFile& file, size_t label_columns, size_t first_row)
      : file_(file), label_columns_(label_columns), first_row_(first_row) {
    for (size_t i = 0; i < label_columns; ++i) file.records.NoteUnused(ColumnName({}, i));
  }

  void Read(Row& row, std::vector<FileHand>& hands) override {
    if (rows_++ < first_row_) return file_.records.NoteSkipped(row);
    columns_.resize(std::max(columns_.size(), row.cells.size()));
    for (size_t i = label_columns_; i < row.cells.size(); ++i) {
      if (Trimmed(row.cells[i]).find_first_not_of(".-") == std::string_view::npos) continue;
      FileHand hand = HandIn(row, i, file_.vocabulary);
      hand.starts_shoe = columns_[i].empty();
      if (!hand.fault && columns_[i].size() + first_row_ + 1 != rows_) {
        hand.Spoil(
            fmt::format("cell {} has a gap above it; if it is the tail of a streak, put it in the "
                        "streak's column",
                        i + 1));
      }
      // Other commands than an audit stop at the first line at fault, not at the first column.
      (hand.fault && !file_.options.keep_bad_rows ? hands : columns_[i]).push_back(std::move(hand));
    }
  }

  void Finish(std::vector<FileHand>& hands) override {
    for (const std::vector<FileHand>& column : std::exchange(columns_, {})) {
      hands.insert(hands.end(), column.begin(), column.end());
    }
  }

  std::string Description() const override { return "down each column in turn"; }

 private:
  HistoryFile file_;
  size_t label_columns_;
  size_t first_row_;
  size_t rows_ = 0;
  std::vector<std::vector<FileHand>> columns_;
};

}  // namespace

std::unique_ptr<HistoryShape> ResultsAcross(const HistoryFile& file, size_t label_columns) {
  return std::make_unique<Across>(file, label_columns);
}

std::unique_ptr<HistoryShape> ResultsDown(const HistoryFile& file, size_t label_columns,
                                          size_t first_row) {
  return std::make_unique<Down>(file, label_columns, first_row);
}

}  // namespace oddswright::io
