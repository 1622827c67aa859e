#include "sdk/src/io/rows.h"

#include <csv.h>

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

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

char SniffSeparator(const std::vector<std::string>& lines) {
  char separator = ' ';
  std::pair<int, int> best;
  for (const char candidate : {'\t', ';', ',', '|'}) {
    const std::pair<int, int> evenness = Evenness(lines, candidate);
    if (evenness <= best) continue;
    best = evenness;
    separator = candidate;
  }
  // A comma in a title does not make a file of spaced columns a CSV.
  return best.first == 1 && Evenness(lines, ' ').first > 2 && best.second < 3 ? ' ' : separator;
}

struct Parsed {
  Row& row;
  bool keeps_empty_cells;
  bool ended = false;
};

void OnCell(void* text, size_t size, void* context) {
  auto& parsed = *static_cast<Parsed*>(context);
  const std::string_view cell = Trimmed({static_cast<const char*>(text), size});
  if (parsed.keeps_empty_cells || !cell.empty()) parsed.row.cells.emplace_back(cell);
}

void OnRowEnd(int /*terminator*/, void* context) { static_cast<Parsed*>(context)->ended = true; }

}  // namespace

void RowReader::Freer::operator()(csv_parser* parser) const {
  csv_free(parser);
  delete parser;
}

RowReader::RowReader(TextInput& input, char separator)
    : input_(&input), separator_(separator), parser_(new csv_parser) {
  csv_init(parser_.get(), CSV_REPALL_NL);
  csv_set_delim(parser_.get(), static_cast<unsigned char>(separator));
}

absl::StatusOr<RowReader> RowReader::Create(TextInput& input) {
  ASSIGN_OR_RETURN(const std::vector<std::string> lines, input.PeekLines(kLinesToSniff));
  if (lines.empty() || lines[0].size() != 5 || !Folded(lines[0]).starts_with("sep=")) {
    return RowReader(input, SniffSeparator(lines));
  }
  std::string hint;
  RETURN_IF_ERROR(input.NextLine(hint).status());
  return RowReader(input, hint.back());
}

absl::StatusOr<bool> RowReader::Next(Row& row) {
  for (row.follows_blank = false;; row.follows_blank = true) {
    ASSIGN_OR_RETURN(const bool read, NextOrBlank(row));
    const auto filled = [](const std::string& cell) { return !cell.empty(); };
    if (!read || std::any_of(row.cells.begin(), row.cells.end(), filled)) return read;
  }
}

absl::StatusOr<bool> RowReader::NextOrBlank(Row& row) {
  row.line = input_->line_number() + 1;
  row.cells.clear();
  Parsed parsed{.row = row, .keeps_empty_cells = separator_ != ' '};
  for (int lines = 0; lines < kMaxLinesInRow; ++lines) {
    ASSIGN_OR_RETURN(const bool read, input_->NextLine(line_));
    if (!read && lines == 0) return false;
    if (!read) break;
    line_ += '\n';
    if (csv_parse(parser_.get(), line_.data(), line_.size(), OnCell, OnRowEnd, &parsed) !=
        line_.size()) {
      return input_->ErrorAt(row.line, csv_strerror(csv_error(parser_.get())));
    }
    if (parsed.ended) return true;
  }
  return input_->ErrorAt(row.line, "a quotation mark opens a cell, and none closes it");
}

}  // namespace oddswright::io
