// Files in which each card is drawn as a grid, a row to a line.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/status_macros.h"
#include "fmt/core.h"
#include "sdk/src/io/bingo/card_builder.h"
#include "sdk/src/io/bingo/grid_line.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using Kind = GridLine::Kind;

// The labels at the start of each row, as a header such as "card,row,B,I,N,G,O" gives them.
std::vector<Label> LeadingLabels(const GridLine& header) {
  std::vector<Label> labels;
  if (header.pieces.size() < 4) return labels;
  for (size_t i = header.boxed ? 1 : 0; i < header.pieces.size(); ++i) {
    if (LabelOf(header.pieces[i]) == Label::kOther) break;
    labels.push_back(LabelOf(header.pieces[i]));
  }
  return labels;
}

struct GridRow {
  std::string id;
  std::string owner;
  Cells cells;  // With the blanks.
  Cells numbers;
  std::string bad_cell;
};

GridRow ParseRow(const GridLine& line, const std::vector<Label>& labels) {
  std::span<const std::string> pieces = line.pieces;
  // The bars of a ticket without a box may have empty cells outside them.
  if (line.boxed && pieces.size() != kTicketColumns) pieces = pieces.subspan(1, pieces.size() - 2);
  GridRow row;
  for (size_t i = 0; i < pieces.size(); ++i) {
    const int value = CellValue(pieces[i]);
    if (i < labels.size()) {
      if (labels[i] == Label::kRow) continue;
      std::string& name = labels[i] == Label::kOwner ? row.owner : row.id;
      name.append(name.empty() ? "" : "-").append(pieces[i]);
    } else if (value != kNotANumber) {
      row.cells.push_back(value);
      if (value != kBlank) row.numbers.push_back(value);
    } else if (i > 0 || Squeezed(pieces[i]).size() != 1) {  // A row may start with its letter.
      row.bad_cell = pieces[i];
    }
  }
  return row;
}

// Five numbers that run across the columns of a 75-ball card, or down one.
bool FitsBingoColumns(const Cells& numbers) {
  std::set<int> columns;
  for (const int number : numbers) columns.insert((number - 1) / kBallsPerLetter);
  return *columns.rbegin() < 5 && (columns.size() == 1 || columns.size() == numbers.size());
}

struct GridShape {
  int rows = 5;
  int numbers = 5;          // In a row.
  bool spaced = false;      // Blank lines part the cards.
  bool has_owners = false;  // Lines of text above the cards are more than a title.

  bool is_ticket() const { return rows != numbers; }
};

GridShape FindShape(const std::vector<GridLine>& sample, const Hints& hints) {
  std::map<int, int> rows_of_length;
  std::map<int, int> blocks_of_height;
  std::vector<Label> labels;
  int bingo_lead = 0;
  int height = 0;
  int texts = 0;
  bool after_text = false;
  for (const GridLine& line : sample) {
    if (line.kind == Kind::kHeader) labels = LeadingLabels(line);
    if (line.kind == Kind::kHeader) bingo_lead += CountBingoHeaders(line) * kSampleSize;
    if (line.kind == Kind::kText && IdIn(line).empty()) after_text = true;
    if (line.kind == Kind::kEmpty && height > 0) ++blocks_of_height[std::exchange(height, 0)];
    if (line.kind != Kind::kNumbers) continue;
    const Cells numbers = ParseRow(line, labels).numbers;
    ++rows_of_length[static_cast<int>(numbers.size())];
    if (!numbers.empty()) bingo_lead += FitsBingoColumns(numbers) ? 1 : -1;
    ++height;
    if (std::exchange(after_text, false)) ++texts;
  }
  const auto commonest = [](const std::map<int, int>& counts) {
    const auto rarer = [](const auto& one, const auto& other) { return one.second < other.second; };
    return counts.empty() ? 0 : std::max_element(counts.rbegin(), counts.rend(), rarer)->first;
  };
  GridShape shape{.numbers = std::clamp(commonest(rows_of_length), 3, 5), .has_owners = texts > 1};
  const bool is_ticket = hints.format.has_balls() ? hints.format.balls() == 90 : bingo_lead < 0;
  shape.rows = shape.numbers == 5 && is_ticket ? kTicketRows : shape.numbers;
  ++blocks_of_height[height];
  shape.spaced = blocks_of_height[shape.rows] > 0;
  return shape;
}

class GridReader {
 public:
  GridReader(const TextInput& input, CardBuilder& builder, GridShape shape)
      : input_(input), builder_(builder), shape_(shape) {
    builder.hints().has_rows = true;
  }

  absl::Status Take(const GridLine& line) {
    if (line.kind == Kind::kNumbers) return TakeRow(line);
    if (line.kind == Kind::kRule) return {};
    patched_card_.reset();
    if (line.kind == Kind::kEmpty) {
      if (rows_before_blank_ == 0) rows_before_blank_ = lines_.size();
      return {};
    }
    RETURN_IF_ERROR(CheckBetweenCards());
    if (CountBingoHeaders(line) > 1) {
      return input_.ErrorAt(line.number, "the cards are side by side; put one below another");
    }
    if (line.kind == Kind::kHeader) {
      labels_ = LeadingLabels(line);
    } else if (std::string id = IdIn(line); !id.empty()) {
      id_ = std::move(id);
    } else if (shape_.has_owners) {
      owner_ = line.text;
    } else if (builder_.size() > 0) {
      builder_.NoteSkipped(line.number, line.text);
    }
    return {};
  }

  absl::Status CheckBetweenCards() const {
    return lines_.empty() ? absl::OkStatus() : ShortCard(lines_.front(), lines_.size());
  }

 private:
  absl::Status ShortCard(int64_t line, size_t rows) const {
    return input_.ErrorAt(
        line, fmt::format("the card that starts here has {} of its {} rows", rows, shape_.rows));
  }

  // Adds the row's cells to the card's. A ticket's blanks are dropped once they are seen to be
  // right.
  absl::Status AddCells(const GridRow& row, int64_t line) {
    const int count = static_cast<int>(row.numbers.size());
    const bool is_middle = !shape_.is_ticket() && 2 * std::ssize(lines_) + 1 == shape_.rows;
    Cells cells = row.numbers;
    if (!shape_.is_ticket() && std::ssize(row.cells) == shape_.numbers) {
      cells = row.cells;
    } else if (is_middle && count == shape_.numbers - 1) {
      cells.insert(cells.begin() + count / 2, kBlank);
    } else if (count != shape_.numbers) {
      return input_.ErrorAt(line, fmt::format("this row has {} numbers, but a row of these cards "
                                              "has {}",
                                              count, shape_.numbers));
    }
    if (shape_.is_ticket()) RETURN_IF_ERROR(CheckTicketColumns(row.cells, line));
    cells_.insert(cells_.end(), cells.begin(), cells.end());
    return {};
  }

  absl::Status CheckTicketColumns(const Cells& cells, int64_t line) const {
    if (cells.size() != kTicketColumns) return {};
    for (int place = 0; place < kTicketColumns; ++place) {
      const int number = cells[place];
      if (number == kBlank || (number >= 10 * place && number <= 10 * place + 10)) continue;
      return input_.ErrorAt(line,
                            fmt::format("{} does not belong in column {}", number, place + 1));
    }
    return {};
  }

  absl::Status TakeRow(const GridLine& line) {
    if (patched_card_) return ShortCard(patched_card_->first, patched_card_->second);
    const GridRow row = ParseRow(line, labels_);
    if (!row.bad_cell.empty()) return input_.ErrorAt(line.number, NotACell(row.bad_cell));
    if (!lines_.empty() && !row.id.empty() && row.id != id_) return CheckBetweenCards();
    if (!row.id.empty()) id_ = row.id;
    if (!row.owner.empty()) owner_ = row.owner;
    RETURN_IF_ERROR(AddCells(row, line.number));
    lines_.push_back(line.number);
    if (std::ssize(lines_) < shape_.rows) return {};

    if (rows_before_blank_ > 0 && shape_.spaced) {
      patched_card_ = {lines_.front(), rows_before_blank_};
    }
    rows_before_blank_ = 0;
    builder_.SetId(builder_.size(), std::exchange(id_, ""));
    builder_.SetOwner(builder_.size(), owner_);
    return builder_.Add(std::exchange(cells_, {}), std::exchange(lines_, {}));
  }

  const TextInput& input_;
  CardBuilder& builder_;
  GridShape shape_;
  std::vector<Label> labels_;
  std::string id_;
  std::string owner_;
  Cells cells_;
  std::vector<int64_t> lines_;
  size_t rows_before_blank_ = 0;

  // The line and the first rows of a card that a blank line crossed. If more rows follow at once,
  // the card was short, and has taken rows from the next.
  std::optional<std::pair<int64_t, size_t>> patched_card_;
};

}  // namespace

absl::Status ReadCardGrids(TextInput& input, CardBuilder& builder) {
  ASSIGN_OR_RETURN(const std::vector<std::string> first_lines, input.PeekLines(kSampleSize));
  std::vector<GridLine> sample;
  sample.reserve(first_lines.size());
  for (const std::string& text : first_lines) sample.push_back(ParseGridLine(text, 0));
  const GridShape shape = FindShape(sample, builder.hints());
  if (shape.has_owners) builder.Note("the lines of text above the cards were taken for owners");

  GridReader reader(input, builder, shape);
  for (std::string text;;) {
    ASSIGN_OR_RETURN(const bool read, input.NextLine(text));
    if (!read) return reader.CheckBetweenCards();
    RETURN_IF_ERROR(reader.Take(ParseGridLine(text, input.line_number())));
  }
}

}  // namespace oddswright::io
