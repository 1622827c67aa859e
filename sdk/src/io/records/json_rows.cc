// The text is checked by the JSON library first, and then walked in place, since a parsed document
// would take ten times its size and know no lines.

#include "sdk/src/io/records/json_rows.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/status_macros.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr size_t kMaxRecordBytes = 1 << 20;  // But for a list of plain values.
constexpr size_t kLinesToTellJsonLines = 50;

// Cuts the next key or value off the inside of a list or an object. Empty at its end.
std::string_view TakeValue(std::string_view& json) {
  const auto is_between = [](char c) { return c <= ' ' || c == ',' || c == ':'; };
  while (!json.empty() && is_between(json[0])) json.remove_prefix(1);
  size_t end = 0;
  for (int depth = 0; end < json.size() && (depth > 0 || !is_between(json[end])); ++end) {
    if (json[end] == '[' || json[end] == '{') ++depth;
    if (json[end] == ']' || json[end] == '}') --depth;
    if (json[end] != '"') continue;
    for (++end; json[end] != '"';) end += json[end] == '\\' ? 2 : 1;
  }
  return std::exchange(json, json.substr(end)).substr(0, end);
}

bool IsListOfPlainValues(std::string_view json) {
  if (json[0] != '[') return false;
  for (json = json.substr(1, json.size() - 2); !json.empty();) {
    if (const std::string_view value = TakeValue(json); !value.empty() && IsNested(value)) {
      return false;
    }
  }
  return true;
}

}  // namespace

JsonRows::JsonRows(TextInput& input, IsRecord is_record, std::vector<std::string> chosen)
    : input_(input), is_record_(std::move(is_record)), chosen_(std::move(chosen)) {}

absl::StatusOr<std::unique_ptr<JsonRows>> JsonRows::Open(TextInput& input, IsRecord is_record,
                                                         std::vector<std::string> chosen) {
  auto rows = std::make_unique<JsonRows>(input, std::move(is_record), std::move(chosen));
  ASSIGN_OR_RETURN(std::vector<std::string> lines, input.PeekLines(kLinesToTellJsonLines));
  std::erase_if(lines, [](const std::string& line) { return Trimmed(line).empty(); });
  if (lines.size() > 1 && !FindJsonFault(lines[0])) return rows;
  lines.clear();  // One of them may be the whole file.
  rows->line_ = input.line_number() + 1;
  ASSIGN_OR_RETURN(rows->text_, ReadJsonText(input));
  rows->levels_.push_back({.members = {{.json = Trimmed(rows->text_)}}});
  return rows;
}

absl::StatusOr<bool> JsonRows::Next(Row& row) {
  while (true) {
    while (!levels_.empty() && levels_.back().next == levels_.back().members.size()) {
      levels_.pop_back();
    }
    if (levels_.empty()) {
      ASSIGN_OR_RETURN(const bool read, input_.NextLine(text_));
      if (!read) return false;
      if (Trimmed(text_).empty()) continue;
      line_ = input_.line_number();
      counted_ = 0;
      if (const std::optional<JsonFault> fault = FindJsonFault(text_)) {
        row = {.line = line_, .cells = {text_}, .fault = fault->problem};
        return true;
      }
      levels_.push_back({.members = {{.json = Trimmed(text_)}}, .is_list = true});
    }
    const Member member = levels_.back().members[levels_.back().next++];
    const bool in_list = levels_.back().is_list;
    if (!IsOneRecord(member, in_list, row)) {
      if (Enter(member, in_list)) continue;
      Write(member, row);
    }
    const size_t start = member.json.data() - text_.data();
    line_ += std::ranges::count(std::string_view(text_).substr(counted_, start - counted_), '\n');
    counted_ = start;
    row.line = line_;
    row.fault.clear();
    row.after_gap = std::exchange(list_begun_, false);
    row.envelope = levels_.back().envelope;
    return true;
  }
}

std::vector<JsonRows::Member> JsonRows::MembersOf(std::string_view json) {
  std::vector<Member> members;
  if (!IsNested(json)) return members;
  for (std::string_view inside = json.substr(1, json.size() - 2);;) {
    const std::string_view key = json[0] == '{' ? TakeValue(inside) : "";
    const std::string_view value = TakeValue(inside);
    if (value.empty()) return members;
    members.push_back({key, value});
  }
}

std::string JsonRows::CellOf(std::string_view json) {
  if (json.empty() || json == "null") return "";
  if (json[0] == '"') return std::string(Trimmed(TextOfJsonString(json)));
  if (!IsNested(json)) return std::string(json);
  std::string cell(1, json[0]);
  for (std::string_view comma; const Member& member : MembersOf(json)) {
    cell += std::exchange(comma, ",");
    if (!member.key.empty()) cell += CellOf(member.key) + ":";
    cell += CellOf(member.json);
  }
  return cell + json.back();
}

void JsonRows::Flatten(std::string_view json, const std::string& path, Row& row) {
  if (json[0] != '{') {
    row.keys.push_back(path);
    row.cells.push_back(CellOf(json));
    return;
  }
  const std::string prefix = path.empty() ? "" : path + std::string(kKeyJoint);
  for (const Member& member : MembersOf(json))
    Flatten(member.json, prefix + CellOf(member.key), row);
}

void JsonRows::Write(const Member& member, Row& row) {
  row.name = CellOf(member.key);
  row.keys.clear();
  row.cells.clear();
  if (member.json[0] == '{') {
    Flatten(member.json, "", row);
  } else if (member.json[0] == '[') {
    for (const Member& item : MembersOf(member.json)) row.cells.push_back(CellOf(item.json));
  } else {
    row.cells.push_back(CellOf(member.json));
  }
}

bool JsonRows::IsOneRecord(const Member& member, bool in_list, Row& row) const {
  row.in_list = in_list;
  if (!IsNested(member.json)) return false;
  if (member.json.size() > kMaxRecordBytes && !IsListOfPlainValues(member.json)) return false;
  Write(member, row);
  return is_record_(row);
}

bool JsonRows::HoldsRecords(const Member& member, bool in_list) const {
  if (Row row; IsOneRecord(member, in_list, row)) return true;
  const auto holds = [&](const Member& inner) {
    return HoldsRecords(inner, member.json[0] == '[');
  };
  return std::ranges::any_of(MembersOf(member.json), holds);
}

// Makes a level of the value's members that hold rows. False if there are none.
bool JsonRows::Enter(const Member& member, bool in_list) {
  if (IsListOfPlainValues(member.json)) return false;
  const std::vector<Member> members = MembersOf(member.json);
  Level level{.envelope = levels_.back().envelope, .is_list = member.json[0] == '['};
  Envelope envelope{.key = CellOf(member.key), .outer = level.envelope};
  const auto keep = [&](const auto& is_kept) {
    Row rest;
    for (const Member& inner : members) {
      if (is_kept(inner)) {
        level.members.push_back(inner);
      } else {
        Flatten(inner.json, CellOf(inner.key), rest);
      }
    }
    envelope.fields.clear();
    for (size_t i = 0; i < rest.cells.size(); ++i)
      envelope.fields.push_back({rest.keys[i], rest.cells[i]});
    return !level.members.empty();
  };
  const auto is_chosen = [&](const Member& inner) {
    return IsNested(inner.json) && std::ranges::count(chosen_, Squeezed(CellOf(inner.key))) > 0;
  };
  const auto holds = [&](const Member& inner) {
    return level.is_list || HoldsRecords(inner, false);
  };
  // With no record anywhere, the lists are what a refusal should speak of.
  const auto has_list = [&](const Member& inner) {
    return !in_list && IsNested(inner.json) && inner.json.find('[') != std::string_view::npos;
  };
  const bool has_choice = !level.is_list && std::ranges::any_of(members, is_chosen);
  if (has_choice ? !keep(is_chosen) : !keep(holds) && !keep(has_list)) return false;
  if (!level.is_list || !level.envelope || !envelope.key.empty()) {
    level.envelope = std::make_shared<Envelope>(std::move(envelope));
  }
  list_begun_ = list_begun_ || level.is_list;
  levels_.push_back(std::move(level));
  return true;
}

}  // namespace oddswright::io
