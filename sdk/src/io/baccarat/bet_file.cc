// Conditions are written from their descriptors, so a new kind needs no code here.

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "fmt/format.h"
#include "oddswright/io/baccarat_bets.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/message_json.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using nlohmann::json;

absl::StatusOr<v1::BaccaratBet> BetOf(json value) {
  v1::BaccaratBet bet;
  RETURN_IF_ERROR(MessageFromJson(std::move(value), bet));
  bet.set_name(std::string(Trimmed(bet.name())));
  return bet;
}

absl::StatusOr<std::vector<v1::BaccaratBet>> BetsOf(json file) {
  const bool wrapped =
      file.is_object() && file.size() == 1 && Squeezed(file.begin().key()) == "bets";
  json& list = wrapped ? file.front() : file;
  std::vector<v1::BaccaratBet> bets(list.is_array() ? list.size() : 1);
  if (bets.empty()) return InvalidField("", "it holds no bet");
  for (size_t i = 0; i < bets.size(); ++i) {
    ASSIGN_OR_RETURN(bets[i],
                     list.is_array() ? Within(Element("bets", i), BetOf(list[i])) : BetOf(list));
  }
  return bets;
}

std::string ConditionText(const Message& message);

// "first-two" for DEALT_FIRST_TWO.
std::string EnumText(const google::protobuf::EnumValueDescriptor& value) {
  const std::string_view name = value.name();
  std::string word = Folded(name.substr(name.find('_') + 1));
  std::ranges::replace(word, '_', '-');
  return JsonString(word);
}

// Element `i` of a list, or the value of a field that is not one.
std::string ValueText(const Message& message, const FieldDescriptor* field, int i) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  const bool list = field->is_repeated();
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return ConditionText(list ? reflection.GetRepeatedMessage(message, field, i)
                                : reflection.GetMessage(message, field));
    case FieldDescriptor::CPPTYPE_ENUM:
      return EnumText(list ? *reflection.GetRepeatedEnum(message, field, i)
                           : *reflection.GetEnum(message, field));
    case FieldDescriptor::CPPTYPE_STRING:
      return JsonString(list ? reflection.GetRepeatedString(message, field, i)
                             : reflection.GetString(message, field));
    case FieldDescriptor::CPPTYPE_BOOL:
      return fmt::to_string(list ? reflection.GetRepeatedBool(message, field, i)
                                 : reflection.GetBool(message, field));
    default:
      return fmt::to_string(list ? reflection.GetRepeatedInt32(message, field, i)
                                 : reflection.GetInt32(message, field));
  }
}

std::string FieldText(const Message& message, const FieldDescriptor& field) {
  if (!field.is_repeated()) return ValueText(message, &field, 0);
  std::vector<std::string> values(message.GetReflection()->FieldSize(message, &field));
  for (int i = 0; i < std::ssize(values); ++i) values[i] = ValueText(message, &field, i);
  return fmt::format("[{}]", fmt::join(values, ", "));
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
    lines.push_back(fmt::format(R"(    {{"name": {}, "when": {}, "pays": {}}})",
                                JsonString(line.name()), ConditionText(line.when()),
                                JsonString(PayoutText(line))));
  }
  std::vector<std::string> parts = {R"("name": )" + JsonString(bet.name())};
  if (bet.has_pays()) parts.push_back(fmt::format(R"("pays": "{}")", OddsText(bet.pays())));
  if (bet.has_offered()) parts.push_back(R"("offered": )" + ConditionText(bet.offered()));
  if (!bet.meter().empty()) parts.push_back(R"("meter": )" + JsonString(bet.meter()));
  if (!bet.changes().empty()) {
    parts.push_back(R"("changes": )" +
                    FieldText(bet, *bet.GetDescriptor()->FindFieldByName("changes")));
  }
  if (!lines.empty()) {
    parts.push_back(fmt::format("\"lines\": [\n{}\n  ]", fmt::join(lines, ",\n")));
  }
  return fmt::format("{{\n  {}\n}}\n", fmt::join(parts, ",\n  "));
}

}  // namespace oddswright::io
