#include "tests/sdk/src/io/resave.h"

#include <rapidcheck.h>
#include <unicode/unistr.h>
#include <zip.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "fmt/core.h"

namespace oddswright::test {
namespace {

using Json = nlohmann::ordered_json;

bool Sometimes() { return Between(0, 3) == 3; }

std::string AnyOf(const std::vector<std::string>& choices) {
  return choices[Between(0, static_cast<int>(choices.size()) - 1)];
}

std::string Encoded(const std::string& utf8, const std::string& encoding) {
  std::string bytes(4 * utf8.size() + 4, '\0');
  const icu::UnicodeString text = icu::UnicodeString::fromUTF8(utf8);
  bytes.resize(text.extract(0, text.length(), bytes.data(), static_cast<uint32_t>(bytes.size()),
                            encoding.c_str()));
  return bytes;
}

std::string FullWidth(const std::string& digits) {
  std::string wide;
  for (const char digit : digits) wide += std::string("\xEF\xBC") + static_cast<char>(digit + 0x60);
  return wide;
}

struct TableStyle {
  std::string separator = AnyOf({",", ";", "\t", "|", ", ", " | ", "，"});
  std::string quote = AnyOf({"", "", "\""});
  std::string padding = AnyOf({"", "", " ", "\u00A0"});
  std::string numbers = AnyOf({"plain", "plain", "decimal", "wide"});
  bool upper_case = Sometimes();
  int empty_columns = Between(0, 2);

  std::string Cell(std::string cell) const {
    const bool is_number = !cell.empty() && std::ranges::all_of(cell, absl::ascii_isdigit);
    if (is_number && numbers == "decimal") cell += ".0";
    if (is_number && numbers == "wide") cell = FullWidth(cell);
    if (upper_case) absl::AsciiStrToUpper(&cell);
    return quote + padding + cell + padding + quote;
  }

  std::string Line(std::vector<std::string> row) const {
    row.resize(row.size() + empty_columns);
    for (std::string& cell : row) cell = Cell(cell);
    return absl::StrJoin(row, separator) + "\n";
  }
};

Json Respelt(const Json& value) {
  if (value.is_number_integer()) {
    return Json::parse(AnyOf({value.dump(), value.dump() + ".0", '"' + value.dump() + '"'}));
  }
  if (!value.is_structured()) return value;
  std::vector<std::pair<std::string, Json>> items;
  for (const auto& item : value.items()) items.emplace_back(item.key(), Respelt(item.value()));
  if (value.is_object() && Sometimes()) std::ranges::reverse(items);
  Json respelt = value.is_object() ? Json::object() : Json::array();
  for (const auto& [key, item] : items) {
    if (value.is_array()) respelt.push_back(item);
    if (value.is_object()) respelt[Sometimes() ? absl::AsciiStrToUpper(key) : key] = item;
  }
  return respelt;
}

bool IsPlainNumber(const std::string& cell) {
  return !cell.empty() && cell[0] != '0' && std::ranges::all_of(cell, absl::ascii_isdigit);
}

Json JsonOfCell(const std::string& cell) {
  if (cell.empty()) return nullptr;
  return IsPlainNumber(cell) || cell[0] == '[' ? Json::parse(cell) : Json(cell);
}

}  // namespace

int Between(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

std::vector<int> Draw(int count, int first, int span) {
  std::vector<int> numbers(span);
  std::iota(numbers.begin(), numbers.end(), first);
  for (int i = 0; i < count; ++i) std::swap(numbers[i], numbers[Between(i, span - 1)]);
  numbers.resize(count);
  return numbers;
}

std::vector<int> AnyCard(int balls) {
  std::vector<int> numbers;
  if (balls == 90) {
    for (int row = 0; row < 3; ++row) {
      std::vector<int> columns = Draw(5, 0, 9);
      std::ranges::sort(columns);
      for (const int column : columns) numbers.push_back(10 * column + 3 * row + Between(1, 3));
    }
    return numbers;
  }
  const int side = balls == 75 ? 5 : balls == 80 ? 4 : 3;
  numbers.resize(side * side);
  for (int column = 0; column < side; ++column) {
    const std::vector<int> drawn = Draw(side, column * balls / side + 1, balls / side);
    for (int row = 0; row < side; ++row) numbers[row * side + column] = drawn[row];
  }
  if (balls == 75) numbers[12] = 0;
  return numbers;
}

std::string Resaved(const std::string& text) {
  std::string lines = text + AnyOf({"", "\n", "\n \n\n"});
  absl::StrReplaceAll({{"\n", AnyOf({"\n", "\r\n", "\r"})}}, &lines);
  if (Between(0, 1) == 0) return lines;
  return Encoded("\uFEFF" + lines, AnyOf({"UTF-8", "UTF-16LE", "UTF-16BE"}));
}

std::string ResavedTable(const Table& table) {
  const TableStyle style;
  std::string text;
  if (style.separator.size() == 1 && Sometimes()) text += "sep=" + style.separator + "\n";
  if (Sometimes()) text += AnyOf({"Friday night\n", "Exported 2024-03-01\n\n", "周五\n"});
  for (size_t row = 0; row < table.size(); ++row) {
    if (row > 1 && Between(0, 9) == 9) text += style.Line(table[0]);
    text += style.Line(table[row]);
    if (Between(0, 9) == 9) text += AnyOf({"\n", style.Line({"", "", ""})});
  }
  return Resaved(text);
}

std::string ResavedJson(const std::string& json) {
  return Resaved(Respelt(Json::parse(json)).dump(Between(-1, 2), ' ', Sometimes()));
}

std::string JsonOfLists(const Table& table) {
  Json rows = Json::array();
  for (const std::vector<std::string>& row : table) {
    Json& list = rows.emplace_back(Json::array());
    for (const std::string& cell : row) list.push_back(JsonOfCell(cell));
  }
  return rows.dump(Between(-1, 1));
}

std::string JsonOfObjects(const Table& table) {
  Json rows = Json::array();
  for (size_t row = 1; row < table.size(); ++row) {
    Json& object = rows.emplace_back(Json::object());
    for (size_t i = 0; i < table[row].size(); ++i) object[table[0][i]] = JsonOfCell(table[row][i]);
  }
  if (Sometimes()) rows = {{"version", 2}, {"data", rows}};
  return rows.dump(Between(-1, 1));
}

std::string Zipped(const std::map<std::string, std::string>& parts) {
  zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(memory);
  zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes] : parts) {
    zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
                 0);
  }
  zip_close(archive);
  zip_stat_t written;
  zip_source_stat(memory, &written);
  std::string bytes(written.size, '\0');
  zip_source_open(memory);
  zip_source_read(memory, bytes.data(), bytes.size());
  zip_source_free(memory);
  return bytes;
}

std::string WorkbookOf(const std::map<std::string, Table>& sheets) {
  std::map<std::string, std::string> parts;
  std::string names;
  std::string links = R"(<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/>)";
  std::vector<std::string> strings;
  for (const auto& [name, table] : sheets) {
    std::string rows;
    for (size_t row = 0; row < table.size(); ++row) {
      rows += fmt::format(R"(<row r="{}">)", row + 1);
      for (size_t i = 0; i < table[row].size(); ++i) {
        const std::string& cell = table[row][i];
        if (cell.empty()) continue;
        const bool is_number = IsPlainNumber(cell);
        rows += fmt::format(R"(<c r="{}{:c}{}" t="{}"><v>{}</v></c>)", i < 26 ? "" : "A",
                            'A' + i % 26, row + 1, is_number ? "n" : "s",
                            is_number ? cell : std::to_string(strings.size()));
        if (!is_number) strings.push_back("<si><t>" + cell + "</t></si>");
      }
      rows += "</row>";
    }
    names += fmt::format(R"(<sheet name="{}" r:id="r{}"/>)", name, parts.size());
    links += fmt::format(R"(<Relationship Id="r{0}" Target="worksheets/{0}.xml"/>)", parts.size());
    const std::string part = fmt::format("xl/worksheets/{}.xml", parts.size());
    parts[part] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
  }
  parts["xl/workbook.xml"] = "<workbook><sheets>" + names + "</sheets></workbook>";
  parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  parts["xl/sharedStrings.xml"] = "<sst>" + absl::StrJoin(strings, "") + "</sst>";
  return Zipped(parts);
}

}  // namespace oddswright::test
