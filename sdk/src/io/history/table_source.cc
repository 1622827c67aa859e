// Histories with a row a hand. The header says what each column is. Without a known header, one
// column of results is recognised by its cells, and the numbers before it as shoe and hand.

#include <algorithm>
#include <optional>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "sdk/src/io/history/row_interpreter.h"
#include "sdk/src/io/rows.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using Role = Column::Role;

constexpr size_t kMaxRowBytes = 64 << 10;  // Of a row that may tell the layout.

struct Layout {
  std::vector<Column> columns;
  int64_t first_line = 0;  // Of the header, or else of the first hand.
  Row header;
};

// The rows of these lines, as far as they can be parsed.
std::vector<Row> RowsOf(const Lines& lines, char& separator) {
  std::string text;
  for (const std::string& line : lines) {
    if (line.size() > kMaxRowBytes) break;
    text += line + "\n";
  }
  TextInput input = TextInput::FromBytes(std::move(text), "", "UTF-8");
  absl::StatusOr<RowReader> reader = RowReader::Create(input);
  std::vector<Row> rows;
  if (!reader.ok()) return rows;
  separator = reader->separator();
  for (Row row; reader->Next(row).value_or(false);) rows.push_back(row);
  return rows;
}

// The row with the most known headings. A title may have one by accident ("Baccarat results").
std::optional<Layout> FindHeader(const std::vector<Row>& rows, char separator,
                                 const Vocabulary& vocabulary) {
  std::optional<Layout> best;
  size_t most_known = separator == ' ' ? 1 : 0;
  for (size_t i = 0; i < rows.size(); ++i) {
    const std::string below = i + 1 < rows.size() ? Folded(rows[i + 1].Joined()) : "";
    const size_t results_below = vocabulary.Count(below);
    // "Player,Banker" is a header only above something other than results.
    if (vocabulary.Count(Folded(rows[i].Joined())) > 0 &&
        (below.empty() || results_below > 0 || Folded(rows[i].cells[0]).size() < 2)) {
      break;
    }
    std::vector<Column> columns = ColumnsNamed(rows[i].cells);
    const size_t known =
        columns.size() - std::ranges::count(columns, Role::kUnknown, &Column::role);
    if (known <= most_known || rows[i].FilledCells() < 2 || !CanTellWinner(columns)) continue;
    if (known == 1 && results_below > rows[i].FilledCells()) continue;  // A title above a shoe.
    most_known = known;
    best = {std::move(columns), rows[i].line, rows[i]};
  }
  return best;
}

// The column of a row's only result, if it has exactly one and something else beside it.
std::optional<size_t> LoneResult(const Row& row, const Vocabulary& vocabulary) {
  std::optional<size_t> column;
  for (size_t i = 0; i < row.cells.size(); ++i) {
    const size_t count = vocabulary.Count(Folded(row.cells[i]));
    if (count > 1 || (count == 1 && column)) return std::nullopt;
    if (count == 1) column = i;
  }
  if (row.FilledCells() < 2 || vocabulary.Count(Folded(row.Joined())) > 0) return std::nullopt;
  return column;
}

std::optional<Layout> InferColumns(const std::vector<Row>& rows, const Vocabulary& vocabulary) {
  if (vocabulary.has_codes()) return std::nullopt;  // They could be any column of numbers.
  for (size_t i = 0; i + 1 < rows.size() && vocabulary.Count(Folded(rows[i].Joined())) == 0; ++i) {
    const std::optional<size_t> result = LoneResult(rows[i], vocabulary);
    if (!result || result != LoneResult(rows[i + 1], vocabulary)) continue;
    Layout layout{.first_line = rows[i].line};
    bool numbered = false;
    for (size_t c = 0; c < rows[i].cells.size(); ++c) {
      Column& column = layout.columns.emplace_back(Column{fmt::format("column {}", c + 1)});
      if (c == *result) column.role = Role::kResult;
      if (c >= *result || numbered) continue;
      const std::optional<int64_t> first = WholeNumber(rows[i].cells[c]);
      const std::optional<int64_t> second = WholeNumber(rows[i + 1].cells[c]);
      if (!first || !second) continue;
      numbered = *first != *second;
      column.role = numbered ? Role::kHandNumber : Role::kShoe;
    }
    // A numbered row above is a hand that cannot be read, not a title.
    for (size_t below = i; below > 0 && WholeNumber(rows[below - 1].cells[0]); --below) {
      const Row& above = rows[below - 1];
      if (above.cells.size() == rows[i].cells.size()) layout.first_line = above.line;
    }
    return layout;
  }
  return std::nullopt;
}

void NoteInferred(const std::vector<Column>& columns, std::vector<std::string>& notes) {
  for (const Column& column : columns) {
    if (column.role != Role::kShoe && column.role != Role::kHandNumber) continue;
    notes.push_back(fmt::format("{} has no known heading, and was taken for the {}", column.name,
                                column.role == Role::kShoe ? "shoe" : "hand number"));
  }
}

class TableSource final : public HandSource {
 public:
  TableSource(const SourceContext& context, RowReader rows, Layout layout)
      : context_(context),
        rows_(std::move(rows)),
        layout_(std::move(layout)),
        interpreter_(context) {
    interpreter_.NoteUnread(layout_.columns);
  }

  absl::StatusOr<bool> Next(FileHand& hand) override {
    while (next_ == hands_.size()) {
      ASSIGN_OR_RETURN(const bool read, rows_.Next(row_));
      if (!read) return false;
      hands_.clear();
      next_ = 0;
      if (row_.line < layout_.first_line) {
        context_.NoteTitle(row_.line, row_.Joined());
      } else if (!row_.Repeats(layout_.header)) {
        const absl::Status status =
            interpreter_.Read(layout_.columns, row_.cells, row_.line, hands_);
        if (!status.ok()) return context_.input.ErrorAt(row_.line, ProblemOf(status));
      }
    }
    hand = hands_[next_++];
    return true;
  }

 private:
  SourceContext context_;
  RowReader rows_;
  Layout layout_;
  RowInterpreter interpreter_;
  Row row_;
  std::vector<FileHand> hands_;  // Of that row.
  size_t next_ = 0;
};

}  // namespace

absl::StatusOr<std::unique_ptr<HandSource>> OpenTable(const SourceContext& context,
                                                      const Lines& first_lines) {
  char separator = ' ';
  const std::vector<Row> rows = RowsOf(first_lines, separator);
  std::optional<Layout> layout = FindHeader(rows, separator, context.vocabulary);
  if (!layout) layout = InferColumns(rows, context.vocabulary);
  if (!layout) return nullptr;
  layout->first_line += context.input.line_number();
  if (layout->header.cells.empty()) NoteInferred(layout->columns, context.notes);
  ASSIGN_OR_RETURN(RowReader reader, RowReader::Create(context.input));
  return std::make_unique<TableSource>(context, std::move(reader), *std::move(layout));
}

}  // namespace oddswright::io
