#include "tests/sdk/src/io/resave.h"

#include <rapidcheck.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"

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

}  // namespace

int Between(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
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

}  // namespace oddswright::test
