#include "sdk/src/io/rows.h"

#include <csv.h>

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/status_macros.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr size_t kLinesToSniff = 50;
constexpr int kMaxLinesInRow = 20;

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
    if (cell.find_first_not_of("-=+: ") != std::string::npos) return false;
    is_rule = is_rule || cell.size() >= 3;
  }
  return is_rule || row.FilledCells() == 0;
}

struct Parsed {
  Row& row;
  bool keeps_empty_cells;
  bool ended = false;
};

constexpr const char* kNoBreakSpace = "\u00A0";

void OnCell(void* text, size_t size, void* context) {
  auto& parsed = *static_cast<Parsed*>(context);
  const std::string_view cell = Trimmed({static_cast<const char*>(text), size});
  if (cell.empty() && !parsed.keeps_empty_cells) return;
  std::string& kept = parsed.row.cells.emplace_back(cell);
  // A no-break space looks like a plain one, and would make two names of one.
  if (cell.find(kNoBreakSpace) != std::string_view::npos) {
    absl::StrReplaceAll({{kNoBreakSpace, " "}}, &kept);
  }
}

void OnRowEnd(int /*terminator*/, void* context) { static_cast<Parsed*>(context)->ended = true; }

}  // namespace

int Row::Width() const {
  const auto is_filled = [](const std::string& cell) { return !cell.empty(); };
  return static_cast<int>(cells.rend() - std::find_if(cells.rbegin(), cells.rend(), is_filled));
}

size_t Row::FilledCells() const { return cells.size() - std::ranges::count(cells, std::string()); }

std::string Row::Joined() const {
  std::string text;
  for (const std::string& cell : cells) text += text.empty() || cell.empty() ? cell : " " + cell;
  return text;
}

bool Row::Repeats(const Row& header) const {
  const auto lower = [](char letter) { return absl::ascii_tolower(letter); };
  for (size_t column = 0; column < std::max(cells.size(), header.cells.size()); ++column) {
    if (!std::ranges::equal(Cell(column), header.Cell(column), {}, lower, lower)) return false;
  }
  return true;
}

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

void RowReader::Freer::operator()(csv_parser* parser) const {
  csv_free(parser);
  delete parser;
}

RowReader::RowReader(TextInput& input, char separator, bool has_wide_separators)
    : input_(&input),
      separator_(separator),
      has_wide_separators_(has_wide_separators),
      parser_(new csv_parser) {
  csv_init(parser_.get(), CSV_REPALL_NL);
  csv_set_delim(parser_.get(), static_cast<unsigned char>(separator));
}

absl::StatusOr<RowReader> RowReader::Create(TextInput& input) {
  ASSIGN_OR_RETURN(std::vector<std::string> lines, input.PeekLines(kLinesToSniff));
  if (const std::optional<char> hint = lines.empty() ? std::nullopt : SeparatorHint(lines[0])) {
    RETURN_IF_ERROR(input.NextLine(lines[0]).status());
    return RowReader(input, *hint, /*has_wide_separators=*/false);
  }
  const auto [separator, alike] = SniffSeparator(lines);
  for (std::string& line : lines) line = WithPlainSeparators(line);
  const auto [wide_separator, wide_alike] = SniffSeparator(lines);
  // In a file that plain separators cut well, a full-width comma is part of a cell.
  const bool is_wide = alike == 0 || wide_alike > alike;
  return RowReader(input, is_wide ? wide_separator : separator, is_wide);
}

absl::StatusOr<bool> RowReader::Next(Row& row) {
  while (true) {
    ASSIGN_OR_RETURN(const bool read, NextOrBlank(row));
    if (!read || !HoldsNothing(row)) return read;
  }
}

absl::StatusOr<bool> RowReader::NextOrBlank(Row& row) {
  row.line = input_->line_number() + 1;
  row.cells.clear();
  Parsed parsed{.row = row, .keeps_empty_cells = separator_ != ' '};
  bool quoted = false;
  for (int lines = 0; lines < kMaxLinesInRow; ++lines) {
    ASSIGN_OR_RETURN(const bool read, input_->NextLine(line_));
    if (!read && lines == 0) return false;
    if (!read) break;
    if (has_wide_separators_) line_ = WithPlainSeparators(line_);
    line_ += '\n';
    if (csv_parse(parser_.get(), line_.data(), line_.size(), OnCell, OnRowEnd, &parsed) !=
        line_.size()) {
      return input_->ErrorAt(row.line, csv_strerror(csv_error(parser_.get())));
    }
    if (parsed.ended && lines == 0) return true;
    // Only paired quotation marks may carry a cell over lines: a stray one would swallow rows.
    quoted = quoted != (std::ranges::count(line_, '"') % 2 == 1);
    if (parsed.ended == quoted) break;
    if (parsed.ended) return true;
  }
  return input_->ErrorAt(row.line, "a quotation mark opens a cell, and none closes it at its end");
}

}  // namespace oddswright::io
