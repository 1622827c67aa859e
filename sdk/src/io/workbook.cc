// A workbook is a zip archive of XML parts (ECMA-376). Each part is streamed through the parser.

#include "sdk/src/io/workbook.h"

#include <expat.h>
#include <zip.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_replace.h"
#include "absl/time/civil_time.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/src/io/records/records.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr int kPieceBytes = 1 << 16;
constexpr int64_t kSheetRows = 1 << 20;
constexpr int64_t kSheetColumns = 1 << 14;
constexpr int kMaxXmlDepth = 64;

absl::Status Damaged(std::string_view cause) {
  return InvalidField("", fmt::format("the workbook is damaged: {}", cause));
}

absl::Status TooLarge(size_t max_bytes) {
  return InvalidField(
      "", fmt::format("the workbook unpacks to over {} bytes; save the sheet as CSV", max_bytes));
}

std::string_view WithoutPrefix(std::string_view name) { return name.substr(name.find(':') + 1); }

// An element's opening tag.
struct Tag {
  std::string_view name;
  const char** attributes;

  // Empty if there is no such attribute.
  std::string operator[](std::string_view key) const {
    for (const char** pair = attributes; *pair != nullptr; pair += 2) {
      if (WithoutPrefix(pair[0]) == key) return pair[1];
    }
    return "";
  }
};

struct XmlReader {
  std::function<void(const Tag&)> open;
  // Takes the text since the last opening tag.
  std::function<void(std::string_view name, const std::string& text)> close;
  absl::Status status;  // Either may set this, to stop.
  std::string text;
  int depth = 0;

  void Listen(XML_Parser parser) {
    XML_SetUserData(parser, this);
    XML_SetStartElementHandler(parser, [](void* self, const char* name, const char** attributes) {
      auto& reader = *static_cast<XmlReader*>(self);
      reader.text.clear();
      if (++reader.depth > kMaxXmlDepth) reader.status = Damaged("its elements nest too deeply");
      if (reader.status.ok()) reader.open({WithoutPrefix(name), attributes});
    });
    XML_SetEndElementHandler(parser, [](void* self, const char* name) {
      auto& reader = *static_cast<XmlReader*>(self);
      --reader.depth;
      if (reader.status.ok() && reader.close) reader.close(WithoutPrefix(name), reader.text);
    });
    XML_SetCharacterDataHandler(parser, [](void* self, const char* piece, int size) {
      static_cast<XmlReader*>(self)->text.append(piece, size);
    });
    // Entities could unpack to any size.
    XML_SetStartDoctypeDeclHandler(
        parser, [](void* self, const char*, const char*, const char*, int) {
          static_cast<XmlReader*>(self)->status = Damaged("a part declares a document type");
        });
  }
};

class Archive {
 public:
  Archive(std::string_view bytes, size_t max_bytes) : max_bytes_(max_bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (zip_ == nullptr) zip_source_free(source);
  }

  bool is_open() const { return zip_ != nullptr; }
  bool Has(const char* part) const { return zip_name_locate(zip_.get(), part, ZIP_FL_NOCASE) >= 0; }

  absl::Status Read(const std::string& part, XmlReader& reader) {
    zip_stat_t stated;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen(zip_.get(), part.c_str(), ZIP_FL_NOCASE), zip_fclose);
    if (file == nullptr || zip_stat(zip_.get(), part.c_str(), ZIP_FL_NOCASE, &stated) != 0) {
      return Damaged(fmt::format("its part {} cannot be opened", Quoted(part)));
    }
    if (stated.size > max_bytes_ - unpacked_) return TooLarge(max_bytes_);
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
        XML_ParserCreate(nullptr), XML_ParserFree);
    reader.Listen(parser.get());
    std::string piece(kPieceBytes, '\0');
    for (int size = 1; size > 0;) {
      size = static_cast<int>(zip_fread(file.get(), piece.data(), piece.size()));
      if (size < 0) return Damaged(fmt::format("its part {} cannot be unpacked", Quoted(part)));
      unpacked_ += size;
      if (unpacked_ > max_bytes_) return TooLarge(max_bytes_);  // The stated size was false.
      const XML_Status parsed = XML_Parse(parser.get(), piece.data(), size, size == 0 ? 1 : 0);
      RETURN_IF_ERROR(reader.status);
      if (parsed != XML_STATUS_OK)
        return Damaged(fmt::format("its part {} is not XML", Quoted(part)));
    }
    return absl::OkStatus();
  }

 private:
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
  size_t max_bytes_;
  size_t unpacked_ = 0;
};

// Whether a number format shows days or hours, outside its quoted and bracketed parts.
bool ShowsDate(std::string_view code) {
  for (size_t i = 0; i < code.size(); ++i) {
    if (std::string_view("yYdDhH").find(code[i]) != std::string_view::npos) return true;
    if (code[i] == '"' || code[i] == '[') {
      i = std::min(code.find(code[i] == '"' ? '"' : ']', i + 1), code.size());
    } else if (code[i] == '\\' || code[i] == '_') {
      ++i;
    }
  }
  return false;
}

// Builds the CSV from cells that come in order.
class CsvSheet {
 public:
  explicit CsvSheet(size_t max_bytes) : max_bytes_(max_bytes) {}

  bool empty() const { return rows_.empty(); }

  // Both count from 1.
  absl::Status Add(int64_t row, int64_t column, const std::string& text) {
    if (row < std::max<int64_t>(std::ssize(rows_), 1) || row > kSheetRows ||
        column > kSheetColumns) {
      return Damaged("a cell is out of place");
    }
    rows_.resize(row);
    Line& line = rows_.back();
    if (column <= line.cells) return Damaged("a cell is out of place");
    line.text.append(column - std::max<int64_t>(line.cells, 1), ',');
    line.cells = column;
    width_ = std::max(width_, column);
    const size_t before = line.text.size();
    if (text.find_first_of(",;|\t\"\r\n_") == std::string::npos) {
      line.text += text;
    } else {
      line.text +=
          '"' +
          absl::StrReplaceAll(text, {{"\"", "\"\""}, {"\r", " "}, {"\n", " "}, {"_x000D_", ""}}) +
          '"';
    }
    text_bytes_ += line.text.size() - before;
    return text_bytes_ + rows_.size() * width_ > max_bytes_ ? TooLarge(max_bytes_)
                                                            : absl::OkStatus();
  }

  std::string Text() const {
    std::string csv;
    for (const Line& line : rows_) {
      csv.append(line.text).append(width_ - std::max<int64_t>(line.cells, 1), ',').push_back('\n');
    }
    return csv;
  }

 private:
  struct Line {
    std::string text;
    int64_t cells = 0;
  };

  size_t max_bytes_;
  std::vector<Line> rows_;
  int64_t width_ = 1;
  size_t text_bytes_ = 0;
};

class Workbook {
 public:
  struct Sheet {
    std::string name;
    std::string part;
    bool hidden;
  };

  Workbook(std::string_view bytes, size_t max_bytes)
      : archive_(bytes, max_bytes), max_bytes_(max_bytes) {}

  const std::vector<Sheet>& sheets() const { return sheets_; }

  absl::Status Open() {
    if (!archive_.is_open()) return Damaged("it is cut short, or is no zip archive");
    if (!archive_.Has("xl/workbook.xml")) {
      return InvalidField("", "this is an archive, but no .xlsx workbook; save it as .xlsx or CSV");
    }
    std::map<std::string, std::string> part_of_id;
    std::map<std::string, std::string> part_of_kind;
    XmlReader links{.open = [&](const Tag& tag) {
      const std::string target = tag["Target"];
      const std::string kind = tag["Type"];
      part_of_kind[kind.substr(kind.rfind('/') + 1)] = part_of_id[tag["Id"]] =
          target.starts_with('/') ? target.substr(1) : "xl/" + target;
    }};
    RETURN_IF_ERROR(archive_.Read("xl/_rels/workbook.xml.rels", links));
    XmlReader contents{.open = [&](const Tag& tag) {
      if (tag.name == "workbookPr" && IsOneOf(tag["date1904"], {"1", "true"})) {
        day_zero_ = absl::CivilSecond(1904, 1, 1);
      }
      if (tag.name != "sheet") return;
      sheets_.push_back(
          {tag["name"], part_of_id[tag["id"]], !IsOneOf(tag["state"], {"", "visible"})});
    }};
    RETURN_IF_ERROR(archive_.Read("xl/workbook.xml", contents));
    if (part_of_kind.contains("styles")) RETURN_IF_ERROR(ReadStyles(part_of_kind["styles"]));
    if (!part_of_kind.contains("sharedStrings")) return absl::OkStatus();
    return ReadStrings(part_of_kind["sharedStrings"]);
  }

  absl::StatusOr<CsvSheet> Read(const Sheet& sheet) {
    CsvSheet csv(max_bytes_);
    int64_t row = 0;
    int64_t column = 0;
    Cell cell;
    XmlReader reader;
    reader.open = [&](const Tag& tag) {
      if (tag.name == "row") {
        row = std::clamp<int64_t>(WholeNumber(tag["r"]).value_or(row + 1), 0, kSheetRows + 1);
        column = 0;
      } else if (tag.name == "c") {
        column = ColumnOf(tag["r"]).value_or(column + 1);
        cell = {.type = tag["t"], .style = tag["s"]};
      } else if (tag.name == "rPh") {
        cell.in_reading_aid = true;
      }
    };
    reader.close = [&](std::string_view name, const std::string& text) {
      cell.Take(name, text);
      if (name != "c") return;
      const absl::StatusOr<std::string> shown = TextOf(cell);
      reader.status = shown.ok() && !shown->empty() ? csv.Add(row, column, *shown) : shown.status();
    };
    RETURN_IF_ERROR(archive_.Read(sheet.part, reader));
    return csv;
  }

 private:
  // Or a shared string, which is written in the same way.
  struct Cell {
    std::string type;
    std::string style;
    std::string value;
    std::string formula;
    bool in_reading_aid = false;  // Such as the kana above a Japanese name.

    void Take(std::string_view element, const std::string& text) {
      if (element == "v" || (element == "t" && !in_reading_aid)) value += text;
      if (element == "f") formula = "=" + text;
      if (element == "rPh") in_reading_aid = false;
    }
  };

  // 28 for "AB7".
  static std::optional<int64_t> ColumnOf(std::string_view reference) {
    int64_t column = 0;
    for (const char letter : reference.substr(0, 4)) {
      if (letter >= 'A' && letter <= 'Z') column = 26 * column + letter - 'A' + 1;
    }
    return column == 0 ? std::nullopt : std::optional(column);
  }

  absl::Status ReadStrings(const std::string& part) {
    Cell string;
    XmlReader reader{.open = [&](const Tag& tag) { string.in_reading_aid |= tag.name == "rPh"; },
                     .close =
                         [&](std::string_view name, const std::string& text) {
                           string.Take(name, text);
                           if (name != "si") return;
                           strings_ += std::exchange(string, {}).value;
                           string_starts_.push_back(strings_.size());
                         }};
    return archive_.Read(part, reader);
  }

  // A date is kept as a number of days, and only its style tells it from one.
  absl::Status ReadStyles(const std::string& part) {
    std::map<int64_t, bool> format_is_date;
    // The second and the last of these built-in ranges are East Asian.
    for (const auto& [first, last] : {std::pair(14, 22), {27, 36}, {45, 47}, {50, 58}}) {
      for (int format = first; format <= last; ++format) format_is_date[format] = true;
    }
    bool in_cell_styles = false;
    XmlReader reader{.open = [&](const Tag& tag) {
      const int64_t format = WholeNumber(tag["numFmtId"]).value_or(0);
      if (tag.name == "numFmt") format_is_date[format] = ShowsDate(tag["formatCode"]);
      if (tag.name.ends_with("Xfs")) in_cell_styles = tag.name == "cellXfs";
      if (tag.name == "xf" && in_cell_styles) style_is_date_.push_back(format_is_date[format]);
    }};
    return archive_.Read(part, reader);
  }

  absl::StatusOr<std::string> TextOf(const Cell& cell) const {
    // A formula that was never calculated must not pass for an empty cell.
    if (cell.value.empty()) return cell.type == "str" ? "" : cell.formula;
    if (cell.type == "b") return cell.value == "0" ? "FALSE" : "TRUE";
    if (size_t index = 0; cell.type == "s") {
      if (!absl::SimpleAtoi(cell.value, &index) || index >= string_starts_.size() - 1) {
        return Damaged("a cell's text is missing");
      }
      return strings_.substr(string_starts_[index],
                             string_starts_[index + 1] - string_starts_[index]);
    }
    size_t style = 0;
    double days = 0;
    const bool is_date = IsOneOf(cell.type, {"", "n"}) && absl::SimpleAtoi(cell.style, &style) &&
                         style < style_is_date_.size() && style_is_date_[style] &&
                         absl::SimpleAtod(cell.value, &days) && std::abs(days) < 1e7;
    if (!is_date) return cell.value;
    const absl::CivilSecond time = day_zero_ + std::llround(days * 24 * 60 * 60);
    return days == std::floor(days) ? absl::FormatCivilTime(absl::CivilDay(time))
                                    : absl::FormatCivilTime(time);
  }

  Archive archive_;
  size_t max_bytes_;
  std::vector<Sheet> sheets_;
  std::string strings_;  // The shared ones, end to end.
  std::vector<size_t> string_starts_ = {0};
  std::vector<bool> style_is_date_;
  absl::CivilSecond day_zero_{1899, 12, 30};
};

}  // namespace

absl::StatusOr<Worksheet> ReadWorksheet(std::string_view workbook, const std::string& name,
                                        size_t max_bytes) {
  if (workbook.size() > max_bytes) return TooLarge(max_bytes);
  Workbook book(workbook, max_bytes);
  RETURN_IF_ERROR(book.Open());
  std::vector<std::string> names;
  for (const Workbook::Sheet& sheet : book.sheets()) names.push_back(sheet.name);
  const auto refusal = [&](std::string_view problem) {
    return InvalidField(
        "", fmt::format("{}; choose among {} with --worksheet NAME", problem, QuotedList(names)));
  };
  std::optional<Worksheet> found;
  for (const Workbook::Sheet& sheet : book.sheets()) {
    if (name.empty() ? sheet.hidden : Folded(sheet.name) != Folded(name)) continue;
    ASSIGN_OR_RETURN(const CsvSheet csv, book.Read(sheet));
    if (csv.empty() && name.empty()) continue;
    if (found) return refusal("more than one worksheet has cells");
    found = {csv.Text(), names.size() == 1 ? ""
                                           : fmt::format("only the worksheet {} was read, of {}",
                                                         Quoted(sheet.name), names.size())};
  }
  if (found) return *std::move(found);
  return refusal(name.empty() ? "every worksheet is empty or hidden"
                              : "no worksheet is named " + Quoted(name));
}

}  // namespace oddswright::io
