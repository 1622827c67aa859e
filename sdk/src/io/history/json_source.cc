// Histories in JSON. A hand is a result, or an object whose keys are a table's headings. An array
// of hands is a shoe, and any other array or object may hold shoes. Or each line is one such value.

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/src/io/history/row_interpreter.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using Json = nlohmann::ordered_json;

// A parsed document takes about ten times its size.
constexpr size_t kMaxDocumentBytes = 64 << 20;

// As a table would have it. A list, of cards say, is joined with spaces.
std::string CellOf(const Json& value) {
  if (value.is_string()) return std::string(Trimmed(value.get_ref<const std::string&>()));
  if (!value.is_array()) return value.is_null() ? "" : value.dump();
  std::string cell;
  for (const Json& item : value) cell += (cell.empty() ? "" : " ") + CellOf(item);
  return cell;
}

bool HoldsShoes(const Json& value) {
  return value.is_array() && !value.empty() && value.front().is_structured();
}

class JsonSource final : public HandSource {
 public:
  JsonSource(const SourceContext& context, bool value_a_line)
      : context_(context), value_a_line_(value_a_line), interpreter_(context) {}

  absl::StatusOr<bool> Next(FileHand& hand) override {
    while (next_ == hands_.size()) {
      hands_.clear();
      next_ = 0;
      ASSIGN_OR_RETURN(const bool read, value_a_line_ ? ReadLine() : ReadDocument());
      if (!read) return false;
    }
    hand = hands_[next_++];
    return true;
  }

 private:
  absl::StatusOr<bool> ReadLine() {
    std::string text;
    ASSIGN_OR_RETURN(const bool read, context_.input.NextLine(text));
    if (!read || Trimmed(text).empty()) return read;
    const int64_t line = context_.input.line_number();
    if (const std::optional<JsonFault> fault = FindJsonFault(text)) {
      return context_.input.ErrorAt(line, fault->problem);
    }
    const absl::Status status = Walk(Json::parse(text), line);
    if (!status.ok()) return context_.input.ErrorAt(line, ProblemOf(status));
    return true;
  }

  absl::StatusOr<bool> ReadDocument() {
    if (std::exchange(has_read_document_, true)) return false;
    ASSIGN_OR_RETURN(const std::string text, ReadJsonText(context_.input));
    if (text.size() > kMaxDocumentBytes) {
      return context_.input.Error(
          "a JSON document may have 64 MiB; save a longer log as CSV, or with an object a line");
    }
    const absl::Status status = Walk(Json::parse(text), /*line=*/0);
    if (status.ok()) return true;
    return context_.input.Error(
        fmt::format("at hand {}: {}", hands_.size() + 1, ProblemOf(status)));
  }

  absl::Status Walk(const Json& value, int64_t line) {
    if (value.is_object()) return WalkObject(value, line);
    if (!value.is_array()) return ReadRow({"result"}, {CellOf(value)}, line);
    const size_t first = hands_.size();
    for (const Json& item : value) RETURN_IF_ERROR(Walk(item, line));
    if (first < hands_.size()) hands_[first].starts_shoe = true;
    return absl::OkStatus();
  }

  absl::Status WalkObject(const Json& object, int64_t line) {
    std::vector<std::string> keys;
    for (const auto& item : object.items()) keys.push_back(item.key());
    if ((keys == keys_ && !keys.empty()) ||
        (std::none_of(object.begin(), object.end(), HoldsShoes) &&
         CanTellWinner(ColumnsNamed(keys)))) {
      std::vector<std::string> cells;
      for (const Json& value : object) cells.push_back(CellOf(value));
      return ReadRow(keys, cells, line);
    }
    const auto is_list = [](const Json& value) { return value.is_array(); };
    if (std::count_if(object.begin(), object.end(), is_list) != 1) {
      return InvalidField("", Quoted(object.dump()) +
                                  " has no \"outcome\", \"result\" or \"winner\", and no cards");
    }
    return Walk(*std::find_if(object.begin(), object.end(), is_list), line);
  }

  absl::Status ReadRow(const std::vector<std::string>& keys, const std::vector<std::string>& cells,
                       int64_t line) {
    if (keys != keys_) {
      columns_ = ColumnsNamed(keys);
      if (keys_.empty()) interpreter_.NoteUnread(columns_);
      keys_ = keys;
    }
    return interpreter_.Read(columns_, cells, line, hands_);
  }

  SourceContext context_;
  bool value_a_line_;
  bool has_read_document_ = false;
  RowInterpreter interpreter_;
  std::vector<std::string> keys_;  // Of the latest hand.
  std::vector<Column> columns_;
  std::vector<FileHand> hands_;
  size_t next_ = 0;
};

}  // namespace

std::unique_ptr<HandSource> OpenJson(const SourceContext& context, const Lines& first_lines) {
  if (!OpensJson(first_lines)) return nullptr;
  const auto is_filled = [](const std::string& line) { return !Trimmed(line).empty(); };
  const bool value_a_line = std::ranges::count_if(first_lines, is_filled) > 1 &&
                            Json::accept(*std::ranges::find_if(first_lines, is_filled));
  return std::make_unique<JsonSource>(context, value_a_line);
}

}  // namespace oddswright::io
