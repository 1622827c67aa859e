#include "sdk/report/workbook.h"

#include <xlsxwriter.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <map>
#include <memory>
#include <tuple>

#include "absl/strings/match.h"
#include "base/text.h"
#include "base/version.h"
#include "fmt/core.h"

namespace oddswright::report {
namespace {

// In characters.
constexpr int kLabelColumnWidth = 36;
constexpr int kFigureColumnWidth = 22;
constexpr size_t kMaxQuestionBytes = 2'000;

constexpr double kPointsPerTextRow = 15;
constexpr double kMaxPointsPerRow = 409;

// A spreadsheet reads "_x0041_" as "A", unless the first underscore is itself written so.
std::string SpreadsheetText(std::string_view raw) {
  std::string text = Printable(raw);
  const auto is_hex = [](unsigned char c) { return std::isxdigit(c) != 0; };
  for (size_t at = 0; (at = text.find("_x", at)) != std::string::npos; ++at) {
    if (at + 6 < text.size() && text[at + 6] == '_' &&
        std::ranges::all_of(text.substr(at + 2, 4), is_hex)) {
      text.insert(at + 1, "x005F_");
      at += 6;
    }
  }
  return text;
}

class WorkbookWriter {
 public:
  explicit WorkbookWriter(const std::string& path) : book_(workbook_new(path.c_str())) {}

  void Add(const Ledger& ledger, std::string_view question) {
    // A name that a tab cannot have, or that is taken, gives way to "Sheet2".
    const std::string name = Printable(ledger.name);
    const bool usable = !name.empty() && name == SpreadsheetText(name) &&
                        !absl::StartsWithIgnoreCase(name, "sheet") &&
                        workbook_validate_sheet_name(book_, name.c_str()) == LXW_NO_ERROR;
    sheet_ = workbook_add_worksheet(book_, usable ? name.c_str() : nullptr);
    if (sheet_ == nullptr) return Check(LXW_ERROR_SHEETNAME_ALREADY_USED);
    row_ = 0;
    last_column_ = 2;
    for (const Ledger::Section& section : ledger.sections) {
      last_column_ = std::max(last_column_, static_cast<lxw_col_t>(section.headers.size() - 1));
    }
    SetUpSheet();
    Across(ledger.title, Look::kTitle);
    Across(ledger.lead, Look::kText);
    Across(fmt::format("Oddswright {}: {}", Version(), Utf8Prefix(question, kMaxQuestionBytes)),
           Look::kNote);
    for (const Ledger::Section& section : ledger.sections) AddSection(section);
  }

  absl::Status Close() {
    Check(workbook_close(book_));
    if (error_ == LXW_NO_ERROR) return absl::OkStatus();
    return absl::FailedPreconditionError(
        fmt::format("the workbook cannot be written: {}", lxw_strerror(error_)));
  }

 private:
  enum class Look { kTitle, kHeading, kHeader, kText, kNote };

  void Check(lxw_error error) {
    if (error_ == LXW_NO_ERROR) error_ = error;
  }

  void SetUpSheet() {
    worksheet_set_column(sheet_, 0, 0, kLabelColumnWidth, nullptr);
    worksheet_set_column(sheet_, 1, last_column_, kFigureColumnWidth, nullptr);
    worksheet_set_landscape(sheet_);
    worksheet_fit_to_pages(sheet_, 1, 0);
    worksheet_ignore_errors(sheet_, LXW_IGNORE_NUMBER_STORED_AS_TEXT, "A1:XFD1048576");
  }

  lxw_format* Format(Look look, bool left, const std::string& code = "@") {
    lxw_format*& format = formats_[{look, left, code}];
    if (format != nullptr) return format;
    format = workbook_add_format(book_);
    format_set_num_format(format, code.c_str());
    format_set_align(format, left ? LXW_ALIGN_LEFT : LXW_ALIGN_RIGHT);
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    format_set_text_wrap(format);
    if (left) format_set_indent(format, 1);
    if (look <= Look::kHeader) format_set_bold(format);
    if (look <= Look::kHeading) format_set_font_size(format, look == Look::kTitle ? 16 : 13);
    if (look == Look::kHeader) format_set_bg_color(format, 0xEEF1F5);
    if (look == Look::kNote) format_set_font_color(format, 0x566273);
    return format;
  }

  // Returns the rows of text that it needs.
  size_t Text(lxw_col_t first, lxw_col_t last, std::string_view raw, Look look, bool left) {
    const std::string text = SpreadsheetText(raw);
    lxw_format* format = Format(look, left);
    Check(first < last
              ? worksheet_merge_range(sheet_, row_, first, row_, last, text.c_str(), format)
              : worksheet_write_string(sheet_, row_, first, text.c_str(), format));
    const int width =
        (last - first) * kFigureColumnWidth + (first == 0 ? kLabelColumnWidth : kFigureColumnWidth);
    return text.size() / (width + 1) + 1;
  }

  // No spreadsheet fits a row to merged cells.
  void EndRow(double text_rows) {
    worksheet_set_row(sheet_, row_++, std::min(text_rows * kPointsPerTextRow + 1, kMaxPointsPerRow),
                      nullptr);
  }

  void Across(std::string_view text, Look look) {
    const auto rows = static_cast<double>(Text(0, last_column_, text, look, true));
    EndRow(rows * (look <= Look::kHeading ? 1.5 : 1));
  }

  void AddSection(const Ledger::Section& section) {
    ++row_;
    Across(section.heading, Look::kHeading);
    std::vector<Ledger::Cell> headers;
    headers.reserve(section.headers.size());
    for (const std::string& header : section.headers) {
      headers.push_back({header.substr(header.starts_with('<') ? 1 : 0)});
    }
    AddRow(section, headers, Look::kHeader);
    for (const std::vector<Ledger::Cell>& row : section.rows) AddRow(section, row, Look::kText);
    for (const std::string& note : section.notes) Across(note, Look::kNote);
  }

  // A last column of words takes the rest of the width.
  void AddRow(const Ledger::Section& section, const std::vector<Ledger::Cell>& cells, Look look) {
    size_t text_rows = 1;
    const auto columns = static_cast<lxw_col_t>(cells.size());
    for (lxw_col_t column = 0; column < columns; ++column) {
      const Ledger::Cell& cell = cells[column];
      const bool left = section.headers[column].starts_with('<');
      if (cell.number) {
        const std::string code = fmt::format("#,##0{}{:0<{}}{}", cell.decimals > 0 ? "." : "", "",
                                             cell.decimals, cell.unit == Unit::kPercent ? "%" : "");
        Check(worksheet_write_number(sheet_, row_, column, *cell.number, Format(look, left, code)));
        continue;
      }
      std::string text = cell.text;
      if (cell.is_exact) std::erase(text, ',');
      const bool spreads = left && column + 1 == std::ssize(section.headers);
      text_rows =
          std::max(text_rows, Text(column, spreads ? last_column_ : column, text, look, left));
    }
    EndRow(static_cast<double>(text_rows));
  }

  lxw_workbook* book_;
  lxw_error error_ = LXW_NO_ERROR;
  std::map<std::tuple<Look, bool, std::string>, lxw_format*> formats_;
  lxw_worksheet* sheet_ = nullptr;
  lxw_row_t row_ = 0;
  lxw_col_t last_column_ = 0;
};

}  // namespace

absl::StatusOr<std::string> WorkbookOf(std::span<const Ledger> ledgers, std::string_view question) {
  // The library writes only to a path.
  const std::unique_ptr<FILE, int (*)(FILE*)> scratch(std::tmpfile(), &std::fclose);
  if (!scratch) return absl::FailedPreconditionError("a workbook needs a temporary file in /tmp");
  const std::string path = fmt::format("/dev/fd/{}", fileno(scratch.get()));
  WorkbookWriter writer(path);
  for (const Ledger& ledger : ledgers) writer.Add(ledger, question);
  if (absl::Status closed = writer.Close(); !closed.ok()) return closed;
  std::ifstream written(path, std::ios::binary);
  return std::string(std::istreambuf_iterator<char>(written), {});
}

}  // namespace oddswright::report
