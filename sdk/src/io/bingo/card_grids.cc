// Files in which each card is drawn as a grid, a row to a line.

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "base/status_macros.h"
#include "fmt/core.h"
#include "sdk/src/io/bingo/card_builder.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr std::string_view kAroundTitles = "|-+=:_~,;\t \"";

struct GridLine {
  enum class Kind { kRule, kHeader, kTitle, kNumbers };

  Kind kind = Kind::kRule;
  int64_t line = 0;
  bool after_gap = false;
  std::string title;
  CardCells cells;  // With the blanks.
  CardLabels names;
};

// The id in a title such as "Card 12", "Ticket #A7" or "1001". Empty for any other.
std::string IdIn(std::string_view title) {
  const std::vector<std::string> words = Pieces(title, " \t,;:#", false);
  const auto is_label = [](const std::string& word) {
    return IsId(LabelOf(word)) || Squeezed(word) == kColumnLetters;
  };
  const auto id = std::find_if_not(words.begin(), words.end(), is_label);
  if (id == words.end()) return "";
  const bool has_digit = id->find_first_of(kDigits) != std::string::npos;
  const bool is_last = id + 1 == words.end();
  if (id == words.begin()) return has_digit && is_last && id->size() < 10 ? *id : "";
  return has_digit || is_last ? *id : "";
}

// "Cartón" and "70" for "Cartón 70". Both are empty unless a title ends in a word with a digit.
// What stands beyond an empty cell is no part of it.
Field NumberedTitle(std::string title) {
  for (const char* gap : {",,", ";;", "\t\t"}) title = title.substr(0, title.find(gap));
  const size_t end = title.find_last_of(" \t,;:#");
  if (end == std::string::npos || title.find_first_of(kDigits, end) == std::string::npos) return {};
  return {title.substr(0, title.find_last_not_of(" \t,;:#", end) + 1), title.substr(end + 1)};
}

// Five numbers that run across the columns of a 75-ball card, or down one.
bool FitsBingoColumns(Cells numbers) {
  std::erase_if(numbers, [](int value) { return value <= 0; });
  std::set<int> columns;
  for (const int number : numbers) columns.insert((number - 1) / kBallsPerLetter);
  return *columns.rbegin() < 5 && (columns.size() == 1 || columns.size() == numbers.size());
}

// Tells each row's kind, and parts its labels from its cells by the latest header.
class GridLineParser {
 public:
  GridLineParser(Records& records, CardNamer& namer) : records_(records), namer_(namer) {}

  GridLine Parse(Row row) {
    GridLine line{.line = row.line, .after_gap = row.after_gap};
    if (!row.keys.empty()) {
      records_.Align(row, keys_);
      header_ = keys_;
    } else if (row.FilledCells() < kLeastNumbers) {
      SpreadLists(row);
    } else if (row.Cell(0).find(':') == 1) {
      SplitLabel(row);
    }
    if (Squeezed(row.Joined()).empty()) return line;
    const bool is_boxed = row.Cell(0).empty() && row.cells.back().empty() &&
                          row.cells.size() != kTicketColumns &&
                          Trimmed(WithPlainSeparators(row.text)).starts_with('|');
    if (is_boxed) row.cells = {row.cells.begin() + 1, row.cells.end() - 1};
    CardCells all;
    for (const std::string& cell : row.cells) all.Add(cell);
    const auto words = std::ssize(all.words) + (all.values[0] == kNotANumber ? 1 : 0);
    const bool is_as_wide = header_.Width() > kLeastNumbers && row.Width() == header_.Width();
    if (all.numbers() >= 2 &&
        (all.numbers() > words || (is_as_wide && all.numbers() > kLeastNumbers))) {
      line.kind = GridLine::Kind::kNumbers;
      Divide(row, is_as_wide, line);
    } else if (CountBingoHeaders(row.cells) > 0 || Squeezed(row.Joined()) == kColumnLetters ||
               (all.numbers() == 0 && all.words.size() >= 4 &&
                namer_.RoleOf(row.cells[0], 0) != Label::kOther)) {
      line.kind = GridLine::Kind::kHeader;
      header_ = std::move(row);
    } else {
      line.kind = GridLine::Kind::kTitle;
      const std::string text = row.text.empty() ? row.Joined() : WithPlainSeparators(row.text);
      const size_t first = text.find_first_not_of(kAroundTitles);
      line.title = text.substr(first, text.find_last_not_of(kAroundTitles) + 1 - first);
    }
    return line;
  }

  const Row& header() const { return header_; }

 private:
  void Divide(const Row& row, bool is_as_wide, GridLine& line) {
    const bool has_letters = CountBingoHeaders(header_.cells) == 1;
    bool leads = header_.cells.size() >= 4;
    for (size_t i = 0; i < row.cells.size(); ++i) {
      const std::string heading(header_.Cell(i));
      const bool is_known = !heading.empty() && namer_.Column(heading, i).role != Label::kOther;
      const bool is_unknown =
          has_letters && (is_as_wide || !records_.is_spaced()) && Squeezed(heading).size() > 1;
      leads = leads && (is_known || is_unknown);
      if (leads || is_unknown) {
        if (!row.cells[i].empty())
          line.names.labels.push_back(
              namer_.LabelAt(heading, i, row.cells[i], leads && row.keys.empty()));
      } else if (i > 0 || CellValue(row.cells[i]) != kNotANumber ||
                 Squeezed(row.cells[i]).size() != 1) {
        line.cells.Add(row.cells[i]);  // But for a letter that starts the row.
      }
    }
    if (row.envelope != nullptr)
      NameFromKeys(Row{.envelope = row.envelope}, "", records_, line.names);
  }

  Records& records_;
  CardNamer& namer_;
  Row header_;
  Row keys_;
};

struct GridShape {
  int rows = 5;
  int numbers = 5;          // In a row.
  bool spaced = false;      // Blank lines part the cards.
  bool has_owners = false;  // Titles above the cards are more than the file's.
  std::string id_word;      // Folded. Before a number in the title of every card.

  bool is_ticket() const { return rows != numbers; }
};

// The words that number most cards, as "Cartón 70" and "Cartón 71" do. Empty if there are none.
std::string IdWord(std::span<const GridLine> sample, int cards, CardNamer& namer) {
  std::map<std::string, std::set<std::string>> numbers;
  for (const GridLine& line : sample) {
    if (!IdIn(line.title).empty()) return "";
    const Field title = NumberedTitle(line.title);
    if (!title.text.empty()) numbers[Folded(title.heading)].insert(title.text);
  }
  for (const auto& [word, seen] : numbers) {
    const Label role = namer.RoleOf(word, 0);
    if (role == Label::kIdPart ||
        (role == Label::kOther && seen.size() > 1 && 2 * std::ssize(seen) > cards))
      return word;
  }
  return "";
}

GridShape FindShape(Records& records, CardBuilder& builder) {
  GridLineParser parser(records, builder.namer());
  std::vector<GridLine> sample;
  std::map<int, int> rows_of_length;
  std::map<int, int> blocks_of_height;
  int bingo_lead = 0;
  int height = 0;
  int rows = 0;
  for (const Row& row : records.Sample()) {
    const GridLine& line = sample.emplace_back(parser.Parse(row));
    if (line.after_gap && height > 0) ++blocks_of_height[std::exchange(height, 0)];
    if (line.kind != GridLine::Kind::kNumbers) continue;
    ++rows_of_length[line.cells.numbers()];
    if (line.cells.numbers() > 0) bingo_lead += FitsBingoColumns(line.cells.values) ? 1 : -1;
    ++height;
    ++rows;
  }
  ++blocks_of_height[height];
  const auto commonest =
      std::ranges::max_element(rows_of_length.rbegin(), rows_of_length.rend(), {},
                               [](const auto& count) { return count.second; });
  GridShape shape{.numbers = rows == 0 ? 5 : std::clamp(commonest->first, 3, 5)};
  const v1::BingoFormat& format = builder.hints().format;
  const bool is_ticket = format.has_balls()
                             ? format.balls() == 90
                             : bingo_lead < 0 && CountBingoHeaders(parser.header().cells) == 0;
  shape.rows = shape.numbers == 5 && is_ticket ? kTicketRows : shape.numbers;
  shape.spaced = blocks_of_height[shape.rows] > 0;
  shape.id_word = IdWord(sample, rows / shape.rows, builder.namer());
  int titled = 0;
  for (bool after_title = false; const GridLine& line : sample) {
    const bool is_id =
        !IdIn(line.title).empty() ||
        (!shape.id_word.empty() && Folded(NumberedTitle(line.title).heading) == shape.id_word);
    if (line.kind == GridLine::Kind::kTitle && !is_id) after_title = true;
    if (line.kind == GridLine::Kind::kNumbers && std::exchange(after_title, false)) ++titled;
  }
  shape.has_owners = titled > 1;
  return shape;
}

class GridReader {
 public:
  GridReader(Records& records, CardBuilder& builder)
      : records_(records), builder_(builder), shape_(FindShape(records, builder)) {
    builder.hints().has_rows = true;
    if (shape_.has_owners) records.Note("the titles above the cards were taken for owners");
  }

  absl::Status Read() {
    GridLineParser parser(records_, builder_.namer());
    RETURN_IF_ERROR(records_.ForEach([&](const Row& row) {
      if (CountBingoHeaders(row.cells) > 1) return records_.input().ErrorAt(row.line, kSideBySide);
      GridLine line = parser.Parse(row);
      if (line.kind == GridLine::Kind::kNumbers) return TakeRow(std::move(line));
      absl::Status added = AddCard(line.kind == GridLine::Kind::kRule ? 0 : rows_.size());
      if (line.kind == GridLine::Kind::kTitle) TakeTitle(line.title, row);
      return added;
    }));
    return AddCard(rows_.size());
  }

 private:
  void TakeTitle(const std::string& title, const Row& row) {
    const Field numbered = NumberedTitle(title);
    if (!shape_.id_word.empty() && Folded(numbered.heading) == shape_.id_word) {
      above_.labels = {builder_.namer().LabelAt(numbered.heading, 0, numbered.text, true)};
      if (!title.ends_with(numbered.text)) records_.NoteUnused(row.cells[row.Width() - 1]);
    } else if (std::string id = IdIn(title); !id.empty()) {
      above_.id = std::move(id);
    } else if (shape_.has_owners) {
      above_.owner = title;
    } else {
      records_.NoteSkipped(row);
    }
  }

  bool HasAnotherId(const GridLine& line) const {
    return !rows_.empty() &&
           std::ranges::any_of(line.names.labels, [&](const CardLabels::Item& label) {
             const auto& first = rows_[0].names.labels;
             const auto same = std::ranges::find(first, label.column, &CardLabels::Item::column);
             return IsId(label.column->role) && same != first.end() && same->text != label.text;
           });
  }

  absl::Status TakeRow(GridLine line) {
    if (std::ssize(rows_) == shape_.rows) {
      // If a blank line crosses a card and more rows follow at once, the card was short, and has
      // taken rows from the next.
      const auto gap = std::find_if(rows_.begin() + 1, rows_.end(),
                                    [](const GridLine& row) { return row.after_gap; });
      RETURN_IF_ERROR(
          AddCard(shape_.spaced && !line.after_gap ? gap - rows_.begin() : shape_.rows));
    }
    if (HasAnotherId(line)) RETURN_IF_ERROR(AddCard(rows_.size()));
    rows_.push_back(std::move(line));
    return {};
  }

  // Of the first `count` rows that are held.
  absl::Status AddCard(size_t count) {
    if (count == 0) return {};
    CardEntry entry{.names = std::exchange(above_, {.owner = above_.owner})};
    for (const GridLine& row : std::span(rows_).first(count)) {
      AddCells(row, entry);
      entry.lines.push_back(row.line);
      if (!row.names.owner.empty()) entry.names.owner = row.names.owner;
      for (const CardLabels::Item& label : row.names.labels) {
        if (std::ranges::count(entry.names.labels, label.column, &CardLabels::Item::column) == 0)
          entry.names.labels.push_back(label);
        if (label.column->role == Label::kOwner) above_.owner = label.text;
      }
    }
    if (std::ssize(entry.lines) < shape_.rows) {
      entry.Spoil(entry.lines[0], fmt::format("the card that starts here has {} of its {} rows",
                                              count, shape_.rows));
    }
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<ptrdiff_t>(count));
    return builder_.Add(entry);
  }

  // A ticket's blanks are dropped once they are seen to be right.
  void AddCells(const GridLine& row, CardEntry& entry) const {
    const Cells& values = row.cells.values;
    const int count = row.cells.numbers();
    if (!shape_.is_ticket() && std::ssize(values) == shape_.numbers)
      return entry.cells.Append(row.cells);
    const bool lacks_centre = !shape_.is_ticket() &&
                              2 * std::ssize(entry.lines) + 1 == shape_.rows &&
                              count == shape_.numbers - 1;
    for (const auto& [place, word] : row.cells.words) {
      const bool is_centre =
          lacks_centre && 2 * std::ranges::count_if(std::span(values).first(place),
                                                    [](int value) { return value > 0; }) ==
                              count;
      if (!is_centre || CountSmallNumbers(word) > 0) entry.Spoil(row.line, NotACell(word));
    }
    if (count != shape_.numbers && !lacks_centre) {
      entry.Spoil(row.line, fmt::format("this row has {} numbers, but a row of these cards has {}",
                                        count, shape_.numbers));
    }
    Cells& cells = entry.cells.values;
    for (int place = 0; place < std::ssize(values); ++place) {
      const int number = values[place];
      if (number <= 0) continue;
      cells.push_back(number);
      if (shape_.is_ticket() && values.size() == kTicketColumns &&
          (number < 10 * place || number > 10 * place + 10)) {
        entry.Spoil(row.line, fmt::format("{} does not belong in column {}", number, place + 1));
      }
    }
    if (lacks_centre) cells.insert(cells.end() - count / 2, kBlank);
  }

  Records& records_;
  CardBuilder& builder_;
  GridShape shape_;
  CardLabels above_;  // From the titles.
  std::vector<GridLine> rows_;
};

}  // namespace

absl::Status ReadCardGrids(Records& records, CardBuilder& builder) {
  return GridReader(records, builder).Read();
}

}  // namespace oddswright::io
