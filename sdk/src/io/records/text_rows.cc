#include "sdk/src/io/records/text_rows.h"

#include <csv.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "absl/strings/str_replace.h"
#include "base/status_macros.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr size_t kLinesToSniff = 50;
constexpr size_t kMaxLinesInRow = 20;
constexpr size_t kMaxCells = 1 << 14;  // The last takes the rest of a longer row.

// It looks like a plain space, and would make two names of one.
constexpr const char* kNoBreakSpace = "\u00A0";

// The most lines that hold one and the same positive number of the separator, and that number.
std::pair<int, int> Evenness(const std::vector<std::string>& lines, char separator) {
  std::map<int, int> lines_with;
  for (const std::string& line : lines) {
    int count = 0;
    bool quoted = false;
    for (const char c : Trimmed(line)) {
      quoted = quoted != (c == '"');
      count += !quoted && c == separator ? 1 : 0;
    }
    if (count > 0) ++lines_with[count];
  }
  std::pair<int, int> best;
  for (const auto& [count, alike] : lines_with) best = std::max(best, {alike, count});
  return best;
}

// The separator, and the number of lines that it cuts alike. That is 0 for spaces.
std::pair<char, int> SniffSeparator(const std::vector<std::string>& lines) {
  char separator = ' ';
  std::pair<int, int> best;
  for (const char candidate : {'\t', ';', ',', '|'}) {
    const std::pair<int, int> evenness = Evenness(lines, candidate);
    if (evenness <= best) continue;
    best = evenness;
    separator = candidate;
  }
  // A comma in a title does not make a file of spaced columns a CSV.
  if (best.first == 1 && Evenness(lines, ' ').first > 2 && best.second < 3) return {' ', 0};
  return {separator, best.first};
}

bool HoldsNothing(const Row& row) {
  if (row.Cell(0).starts_with("```") && row.FilledCells() == 1) return true;
  bool is_rule = false;
  for (const std::string& cell : row.cells) {
    if (cell.find_first_not_of("-=+:_~ ") != std::string::npos) return false;
    is_rule = is_rule || cell.size() >= 3;
  }
  return is_rule || row.FilledCells() == 0;
}

// Puts together the cells of a list such as [9, 4], and parts it from a label such as "12:".
void JoinLists(std::vector<std::string>& cells) {
  std::vector<std::string> joined;
  ptrdiff_t depth = 0;
  for (const std::string& cell : cells) {
    const size_t start = cell.find('[');
    if (depth > 0) {
      joined.back() += "," + cell;
    } else if (start != std::string::npos && Trimmed(cell.substr(0, start)).ends_with(':')) {
      joined.insert(joined.end(), {cell.substr(0, cell.rfind(':', start)), cell.substr(start)});
    } else {
      if (start == 0 && !joined.empty() && joined.back().ends_with(':')) joined.back().pop_back();
      joined.push_back(cell);
    }
    depth += std::ranges::count(cell, '[') - std::ranges::count(cell, ']');
  }
  if (depth == 0) cells = std::move(joined);
}

struct Parsed {
  Row& row;
  bool keeps_empty_cells;
  bool ended = false;
};

void OnCell(void* text, size_t size, void* context) {
  auto& parsed = *static_cast<Parsed*>(context);
  const std::string_view cell = Trimmed({static_cast<const char*>(text), size});
  if (cell.empty() && !parsed.keeps_empty_cells) return;
  if (parsed.row.cells.size() == kMaxCells) {
    parsed.row.cells.back().append(" ").append(cell);
  } else {
    parsed.row.cells.emplace_back(cell);
  }
}

void OnRowEnd(int /*terminator*/, void* context) { static_cast<Parsed*>(context)->ended = true; }

}  // namespace

std::optional<char> SeparatorHint(std::string_view line) {
  constexpr std::string_view kHint = "sep=";
  if (line.starts_with('"')) line.remove_prefix(1);
  if (line.size() <= kHint.size() || Folded(line.substr(0, kHint.size())) != kHint) {
    return std::nullopt;
  }
  // A spreadsheet that saves the line again may quote it, and pad it with separators.
  const char separator = line[kHint.size()];
  const bool is_alone = line.find_first_not_of(" \t\",;", kHint.size() + 1) == std::string::npos;
  if (!is_alone || !IsAscii(separator) || separator == '"') return std::nullopt;
  return separator;
}

void TextRows::Freer::operator()(csv_parser* parser) const {
  csv_free(parser);
  delete parser;
}

TextRows::TextRows(TextInput& input, char separator, bool has_wide_separators)
    : input_(input),
      separator_(separator),
      has_wide_separators_(has_wide_separators),
      parser_(new csv_parser) {
  csv_init(parser_.get(), CSV_REPALL_NL);
  csv_set_delim(parser_.get(), static_cast<unsigned char>(separator));
}

absl::StatusOr<std::unique_ptr<TextRows>> TextRows::Open(TextInput& input) {
  ASSIGN_OR_RETURN(std::vector<std::string> lines, input.PeekLines(kLinesToSniff));
  if (const std::optional<char> hint = lines.empty() ? std::nullopt : SeparatorHint(lines[0])) {
    RETURN_IF_ERROR(input.NextLine(lines[0]).status());
    return std::make_unique<TextRows>(input, *hint, /*has_wide_separators=*/false);
  }
  const auto [separator, alike] = SniffSeparator(lines);
  for (std::string& line : lines) line = WithPlainSeparators(line);
  const auto [wide_separator, wide_alike] = SniffSeparator(lines);
  // In a file that plain separators cut well, a full-width comma is part of a cell.
  const bool is_wide = alike == 0 || wide_alike > alike;
  return std::make_unique<TextRows>(input, is_wide ? wide_separator : separator, is_wide);
}

absl::StatusOr<bool> TextRows::Next(Row& row) {
  row.after_gap = false;
  while (true) {
    ASSIGN_OR_RETURN(const bool read, input_.NextLine(row.text));
    if (!read) return false;
    row.line = input_.line_number();
    row.cells.clear();
    row.fault.clear();
    const bool is_one_line = Cut(row.text, row);
    if (!is_one_line) RETURN_IF_ERROR(CutOverLines(row));
    if (!is_one_line || row.text.find(kNoBreakSpace) != std::string::npos) {
      for (std::string& cell : row.cells) absl::StrReplaceAll({{kNoBreakSpace, " "}}, &cell);
    }
    if (row.text.find('[') != std::string::npos) JoinLists(row.cells);
    if (!HoldsNothing(row)) return true;
    const bool is_in_box = separator_ == '|' && row.cells.size() > 1;
    row.after_gap = row.after_gap || (row.FilledCells() == 0 && !is_in_box);
  }
}

// Adds the line's cells, and returns whether the row ends with it.
bool TextRows::Cut(const std::string& line, Row& row) {
  Parsed parsed{.row = row, .keeps_empty_cells = separator_ != ' '};
  const auto parse = [&](std::string_view text) {
    csv_parse(parser_.get(), text.data(), text.size(), OnCell, OnRowEnd, &parsed);
  };
  if (has_wide_separators_) {
    parse(WithPlainSeparators(line));
  } else {
    parse(line);
  }
  parse("\n");
  return parsed.ended;
}

// Only paired quotation marks may carry a cell over lines: a stray one would swallow rows.
absl::Status TextRows::CutOverLines(Row& row) {
  const auto is_odd = [](const std::string& line) {
    return std::ranges::count(line, '"') % 2 == 1;
  };
  ASSIGN_OR_RETURN(std::vector<std::string> below, input_.PeekLines(kMaxLinesInRow - 1));
  bool quoted = is_odd(row.text);
  for (size_t last = 0; quoted && last < below.size(); ++last) {
    quoted = !is_odd(below[last]);
    const bool ended = Cut(below[last], row);
    if (ended == quoted) break;
    if (!ended) continue;
    for (size_t i = 0; i <= last; ++i) RETURN_IF_ERROR(input_.NextLine(below[i]).status());
    return absl::OkStatus();
  }
  csv_fini(parser_.get(), nullptr, nullptr, nullptr);
  row.cells.clear();
  Cut(absl::StrReplaceAll(row.text, {{"\"", ""}}), row);
  row.fault = "a quotation mark opens a cell, and none closes it at its end";
  return absl::OkStatus();
}

}  // namespace oddswright::io
