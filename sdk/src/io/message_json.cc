// JSON as people write it is respelt as proto JSON, following the message's descriptor, and then
// protobuf reads it. So a new field needs no code here.

#include "sdk/src/io/message_json.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>
#include <google/protobuf/util/json_util.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "absl/strings/str_replace.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/format.h"
#include "oddswright/io/baccarat_bets.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::EnumDescriptor;
using google::protobuf::FieldDescriptor;
using nlohmann::json;

constexpr size_t kMaxProblemBytes = 300;

std::string TextOf(const json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

absl::Status Expected(std::string_view what, const json& value) {
  return InvalidField("", fmt::format("{} is not {}", Quoted(TextOf(value)), what));
}

absl::StatusOr<const FieldDescriptor*> FindField(const Descriptor& type, const std::string& name) {
  if (const FieldDescriptor* field = type.FindFieldByCamelcaseName(name)) return field;
  std::vector<std::string> names;
  for (int i = 0; i < type.field_count(); ++i) {
    if (Squeezed(type.field(i)->name()) == Squeezed(name)) return type.field(i);
    names.emplace_back(type.field(i)->json_name());
  }
  return InvalidField("", fmt::format("{} is not known here; the fields are {}", Quoted(name),
                                      fmt::join(names, ", ")));
}

template <typename Integer>
absl::Status RespellInteger(json& value) {
  const std::optional<int64_t> number = WholeNumber(TextOf(value));
  if (number && std::in_range<Integer>(*number)) {
    value = *number;
    return absl::OkStatus();
  }
  // Protobuf says whether these fit in 64 bits.
  const bool is_huge = !number && TextOf(value).find_first_not_of(kDigits) == std::string::npos;
  if (std::is_same_v<Integer, uint64_t> && is_huge) return absl::OkStatus();
  return Expected(fmt::format("a whole number from {} to {}", std::numeric_limits<Integer>::min(),
                              std::numeric_limits<Integer>::max()),
                  value);
}

absl::Status RespellEnum(const EnumDescriptor& type, json& value) {
  // Feeds disagree about which side is 1.
  if (value.is_number_integer() && &type != v1::Winner_descriptor()) return absl::OkStatus();
  const std::string_view unspecified = type.value(0)->name();
  const std::string_view prefix = unspecified.substr(0, unspecified.rfind('_') + 1);
  const std::string word = value.is_string() ? Squeezed(TextOf(value)) : "";
  std::string choices;
  for (int i = 0; i < type.value_count(); ++i) {
    const std::string name(type.value(i)->name());
    const std::string bare = Folded(name.starts_with(prefix) ? name.substr(prefix.size()) : name);
    if (word == Squeezed(name) || word == Squeezed(bare)) {
      value = name;
      return absl::OkStatus();
    }
    if (i > 0) choices += (i == 1 ? "" : i + 1 == type.value_count() ? " or " : ", ") + bare;
  }
  return Expected(choices, value);
}

absl::Status RespellMessage(const Descriptor& type, json& object);

absl::Status RespellValue(const FieldDescriptor& field, json& value) {
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return RespellMessage(*field.message_type(), value);
    case FieldDescriptor::CPPTYPE_ENUM:
      return RespellEnum(*field.enum_type(), value);
    case FieldDescriptor::CPPTYPE_INT32:
      return RespellInteger<int32_t>(value);
    case FieldDescriptor::CPPTYPE_UINT32:
      return RespellInteger<uint32_t>(value);
    case FieldDescriptor::CPPTYPE_INT64:
      return RespellInteger<int64_t>(value);
    case FieldDescriptor::CPPTYPE_UINT64:
      return RespellInteger<uint64_t>(value);
    case FieldDescriptor::CPPTYPE_FLOAT:
    case FieldDescriptor::CPPTYPE_DOUBLE:
      if (!value.is_number() && !value.is_string()) return Expected("a number", value);
      break;
    case FieldDescriptor::CPPTYPE_STRING:
      if (!value.is_number() && !value.is_string()) return Expected("text", value);
      if (value.is_number()) value = value.dump();
      break;
    case FieldDescriptor::CPPTYPE_BOOL: {
      const std::string word = Folded(TextOf(value));
      if (word != "true" && word != "false") return Expected("true or false", value);
      value = word == "true";
    }
  }
  return absl::OkStatus();
}

absl::Status RespellField(const FieldDescriptor& field, json& value) {
  if (field.is_map()) return absl::OkStatus();
  if (!field.is_repeated() || !value.is_array()) {
    RETURN_IF_ERROR(Within(field.json_name(), RespellValue(field, value)));
    if (field.is_repeated()) value = json::array({std::move(value)});
    return absl::OkStatus();
  }
  for (size_t i = 0; i < value.size(); ++i) {
    const absl::Status status = RespellValue(field, value[i]);
    if (!status.ok()) return Within(Element(field.json_name(), i), status);
  }
  return absl::OkStatus();
}

// In a pay line, words such as "push", "lose half" and "10% of the meter" stand where odds would,
// and false says nothing.
void RespellPayLineResult(const FieldDescriptor*& field, json& value) {
  const Descriptor* line = v1::BaccaratBet::Line::descriptor();
  if (field->containing_type() != line || field->real_containing_oneof() == nullptr) return;
  const std::string words = Folded(TextOf(value));
  if (words == "false") value = nullptr;
  if (field->name() != "pays") return;
  if (words == "push" || words == "lose") {
    field = line->FindFieldByName(words);
    value = true;
  } else if (words.starts_with("lose ") || words.ends_with("meter")) {
    field = line->FindFieldByName(words.ends_with("meter") ? "meter_share" : "lose_share");
    const std::string share(
        Trimmed(absl::StrReplaceAll(words, {{words.ends_with("meter") ? "meter" : "lose", ""},
                                            {"of ", ""},
                                            {"the ", ""},
                                            {"half", "1/2"}})));
    value = share.empty() && words.ends_with("meter") ? "100%" : share;
  }
}

absl::Status CheckNotYetGiven(const FieldDescriptor& field, const json& given) {
  const auto is_given = [&](const std::string& name) { return given.contains(name); };
  if (is_given(std::string(field.json_name()))) {
    return InvalidField(field.json_name(), "it is given twice");
  }
  const auto* oneof = field.real_containing_oneof();
  if (oneof == nullptr) return absl::OkStatus();
  std::vector<std::string> names(oneof->field_count());
  for (int i = 0; i < std::ssize(names); ++i) names[i] = oneof->field(i)->json_name();
  if (std::ranges::none_of(names, is_given)) return absl::OkStatus();
  return InvalidField("", fmt::format("give only one of {}", fmt::join(names, ", ")));
}

absl::Status RespellMessage(const Descriptor& type, json& object) {
  if (type.file()->package() == "google.protobuf") return absl::OkStatus();  // Forms of their own.
  if (&type == v1::Odds::descriptor() && !object.is_object()) {
    ASSIGN_OR_RETURN(const v1::Odds odds, ParseOdds(TextOf(object)));
    object = {{"win", odds.win()}, {"stake", odds.stake()}, {"quotedFor", odds.quoted_for()}};
  }
  if (!object.is_object()) return Expected("an object in braces", object);
  json respelt = json::object();
  for (auto& [key, value] : object.get_ref<json::object_t&>()) {
    ASSIGN_OR_RETURN(const FieldDescriptor* field, FindField(type, key));
    RespellPayLineResult(field, value);
    if (value.is_null()) continue;
    RETURN_IF_ERROR(CheckNotYetGiven(*field, respelt));
    RETURN_IF_ERROR(RespellField(*field, value));
    respelt[std::string(field->json_name())] = std::move(value);
  }
  object = std::move(respelt);
  return absl::OkStatus();
}

}  // namespace

absl::Status MessageFromJson(json value, google::protobuf::Message& message) {
  RETURN_IF_ERROR(RespellMessage(*message.GetDescriptor(), value));
  return MessageFromProtoJson(std::exchange(value, nullptr).dump(), message);
}

absl::Status MessageFromProtoJson(const std::string& text, google::protobuf::Message& message) {
  message.Clear();
  const auto parsed = google::protobuf::util::JsonStringToMessage(text, &message);
  if (parsed.ok()) return absl::OkStatus();
  const std::string problem(parsed.message());
  return InvalidField(
      "", fmt::format("this is not a valid {}: {}", std::string(message.GetDescriptor()->name()),
                      Printable(Utf8Prefix(problem, kMaxProblemBytes))));
}

}  // namespace oddswright::io
