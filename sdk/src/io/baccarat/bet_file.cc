// Both directions follow BaccaratBet's descriptor, so a new kind of condition needs no code here.

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/format.h"
#include "oddswright/io/baccarat_bets.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using nlohmann::json;

constexpr std::string_view kWinnerPrefix = "WINNER_";

// The form in which to compare names: "twoCardTotals" and "Two_Card_Totals" are one.
std::string Key(std::string_view name) {
  std::string key = Folded(name);
  std::erase_if(key, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return key;
}

std::string TextOf(const json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

absl::Status Expected(std::string_view what, const json& value) {
  return InvalidField("", fmt::format("{} is not {}", Quoted(TextOf(value)), what));
}

absl::StatusOr<const FieldDescriptor*> FindField(const Descriptor& type, std::string_view name) {
  std::vector<std::string> names;
  for (int i = 0; i < type.field_count(); ++i) {
    if (Key(type.field(i)->name()) == Key(name)) return type.field(i);
    names.emplace_back(type.field(i)->json_name());
  }
  return InvalidField("", fmt::format("{} is not known here; the fields are {}", Quoted(name),
                                      fmt::join(names, ", ")));
}

absl::Status ReadNumber(const json& value, const FieldDescriptor& field, Message& message) {
  const std::optional<int64_t> number = WholeNumber(TextOf(value));
  if (!number || !std::in_range<int32_t>(*number)) {
    return Expected("a whole number of up to nine digits", value);
  }
  if (field.is_repeated()) {
    message.GetReflection()->AddInt32(&message, &field, static_cast<int32_t>(*number));
  } else {
    message.GetReflection()->SetInt32(&message, &field, static_cast<int32_t>(*number));
  }
  return absl::OkStatus();
}

absl::Status ReadWinner(const json& value, const FieldDescriptor& field, Message& message) {
  const std::string word = Key(TextOf(value));
  for (int winner = v1::Winner_MIN; winner <= v1::Winner_MAX; ++winner) {
    const std::string name = Key(v1::Winner_Name(winner));
    if (name != word && name != Key(kWinnerPrefix) + word) continue;
    message.GetReflection()->SetEnumValue(&message, &field, winner);
    return absl::OkStatus();
  }
  return Expected("banker, player or tie", value);
}

absl::Status ReadMessage(const json& object, Message& message);

absl::Status ReadValue(const json& value, const FieldDescriptor& field, Message& message) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return ReadMessage(value, field.is_repeated() ? *reflection.AddMessage(&message, &field)
                                                    : *reflection.MutableMessage(&message, &field));
    case FieldDescriptor::CPPTYPE_ENUM:
      return ReadWinner(value, field, message);
    case FieldDescriptor::CPPTYPE_STRING:
      if (value.is_structured()) return Expected("text", value);
      reflection.SetString(&message, &field, std::string(Trimmed(TextOf(value))));
      return absl::OkStatus();
    case FieldDescriptor::CPPTYPE_BOOL: {
      const std::string word = Folded(TextOf(value));
      if (word != "true" && word != "false") return Expected("true or false", value);
      reflection.SetBool(&message, &field, word == "true");
      return absl::OkStatus();
    }
    default:
      return ReadNumber(value, field, message);
  }
}

absl::Status ReadField(const json& value, const FieldDescriptor& field, Message& message) {
  const std::string_view name = field.json_name();
  if (!field.is_repeated() || !value.is_array()) {
    return Within(name, ReadValue(value, field, message));
  }
  for (size_t i = 0; i < value.size(); ++i) {
    RETURN_IF_ERROR(Within(Element(name, i), ReadValue(value[i], field, message)));
  }
  return absl::OkStatus();
}

// In a pay line, the words "push" and "lose" stand where odds would. Null for anything else.
const FieldDescriptor* ResultNamedBy(const json& value, const FieldDescriptor& field) {
  if (field.real_containing_oneof() == nullptr || field.message_type() == nullptr) return nullptr;
  const std::string word = Folded(TextOf(value));
  return word == "push" || word == "lose" ? field.containing_type()->FindFieldByName(word)
                                          : nullptr;
}

absl::Status ReadMessage(const json& object, Message& message) {
  if (message.GetDescriptor() == v1::Odds::descriptor() && !object.is_object()) {
    ASSIGN_OR_RETURN(const v1::Odds odds, ParseOdds(TextOf(object)));
    message.CopyFrom(odds);
    return absl::OkStatus();
  }
  if (!object.is_object()) return Expected("an object in braces", object);
  std::set<const FieldDescriptor*> given;
  for (auto item = object.begin(); item != object.end(); ++item) {
    ASSIGN_OR_RETURN(const FieldDescriptor* field, FindField(*message.GetDescriptor(), item.key()));
    if (item->is_null()) continue;
    const auto* oneof = field->real_containing_oneof();
    if (oneof != nullptr && *item == false) continue;
    if (!given.insert(field).second) return InvalidField(field->json_name(), "it is given twice");
    if (oneof != nullptr && message.GetReflection()->HasOneof(message, oneof)) {
      return InvalidField("", "a line takes only one of pays, push and lose");
    }
    const FieldDescriptor* result = ResultNamedBy(*item, *field);
    RETURN_IF_ERROR(result ? ReadField(true, *result, message) : ReadField(*item, *field, message));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<v1::BaccaratBet>> BetsOf(const json& file) {
  const bool wrapped = file.is_object() && file.size() == 1 && Key(file.begin().key()) == "bets";
  const json& list = wrapped ? file.front() : file;
  std::vector<v1::BaccaratBet> bets(list.is_array() ? list.size() : 1);
  if (bets.empty()) return InvalidField("", "it holds no bet");
  for (size_t i = 0; i < bets.size(); ++i) {
    RETURN_IF_ERROR(list.is_array() ? Within(Element("bets", i), ReadMessage(list[i], bets[i]))
                                    : ReadMessage(list, bets[i]));
  }
  return bets;
}

std::string StringText(const std::string& text) {
  return json(text).dump(-1, ' ', /*ensure_ascii=*/Printable(text) != text,
                         json::error_handler_t::replace);
}

std::string ConditionText(const Message& message);

std::string FieldText(const Message& message, const FieldDescriptor& field) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  if (field.is_repeated()) {
    std::vector<int> numbers(reflection.FieldSize(message, &field));
    for (int i = 0; i < std::ssize(numbers); ++i) {
      numbers[i] = reflection.GetRepeatedInt32(message, &field, i);
    }
    return fmt::format("[{}]", fmt::join(numbers, ", "));
  }
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return ConditionText(reflection.GetMessage(message, &field));
    case FieldDescriptor::CPPTYPE_ENUM: {
      const std::string name(reflection.GetEnum(message, &field)->name());
      return StringText(Folded(name.substr(kWinnerPrefix.size())));
    }
    case FieldDescriptor::CPPTYPE_BOOL:
      return fmt::to_string(reflection.GetBool(message, &field));
    default:
      return fmt::to_string(reflection.GetInt32(message, &field));
  }
}

std::string ConditionText(const Message& message) {
  std::vector<const FieldDescriptor*> fields;
  message.GetReflection()->ListFields(message, &fields);
  std::vector<std::string> parts;
  parts.reserve(fields.size());
  for (const FieldDescriptor* field : fields) {
    parts.push_back(
        fmt::format(R"("{}": {})", std::string(field->json_name()), FieldText(message, *field)));
  }
  return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

}  // namespace

absl::StatusOr<std::vector<v1::BaccaratBet>> ReadBets(TextInput& input) {
  ASSIGN_OR_RETURN(const std::string text, ReadJsonText(input));
  absl::StatusOr<std::vector<v1::BaccaratBet>> bets = BetsOf(json::parse(text));
  if (!bets.ok()) return input.Error(std::string(bets.status().message()));
  return bets;
}

std::string BetFileText(const v1::BaccaratBet& bet) {
  std::vector<std::string> lines;
  for (const v1::BaccaratBet::Line& line : bet.lines()) {
    const std::string pays = line.has_pays() ? OddsText(line.pays())
                             : line.push()   ? "push"
                                             : "lose";
    lines.push_back(fmt::format(R"(    {{"name": {}, "when": {}, "pays": "{}"}})",
                                StringText(line.name()), ConditionText(line.when()), pays));
  }
  std::vector<std::string> parts = {R"("name": )" + StringText(bet.name())};
  if (bet.has_pays()) parts.push_back(fmt::format(R"("pays": "{}")", OddsText(bet.pays())));
  if (!lines.empty())
    parts.push_back(fmt::format("\"lines\": [\n{}\n  ]", fmt::join(lines, ",\n")));
  return fmt::format("{{\n  {}\n}}\n", fmt::join(parts, ",\n  "));
}

}  // namespace oddswright::io
