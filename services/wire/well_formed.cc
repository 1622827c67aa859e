#include "services/wire/well_formed.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>
#include <google/protobuf/unknown_field_set.h>

#include <string>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace oddswright::wire {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

absl::Status CheckFields(const Message& message);

absl::Status CheckEnum(const google::protobuf::EnumDescriptor& type, int value) {
  if (type.FindValueByNumber(value) != nullptr) return absl::OkStatus();
  return InvalidField("", fmt::format("{} is not a value of {}", value, std::string(type.name())));
}

absl::Status CheckText(const std::string& text) {
  for (size_t next = 0; next < text.size();) {
    if (NextCodePoint(text, next) < 0) {
      return InvalidField("", fmt::format("{} is not UTF-8", Quoted(text)));
    }
  }
  return absl::OkStatus();
}

// `index` is ignored for a field that is not repeated.
absl::Status CheckValue(const Message& message, const FieldDescriptor* field, int index) {
  const google::protobuf::Reflection& values = *message.GetReflection();
  const bool repeated = field->is_repeated();
  if (field->type() == FieldDescriptor::TYPE_MESSAGE) {
    return CheckFields(repeated ? values.GetRepeatedMessage(message, field, index)
                                : values.GetMessage(message, field));
  }
  if (field->type() == FieldDescriptor::TYPE_ENUM) {
    return CheckEnum(*field->enum_type(), repeated
                                              ? values.GetRepeatedEnumValue(message, field, index)
                                              : values.GetEnumValue(message, field));
  }
  return CheckText(repeated ? values.GetRepeatedString(message, field, index)
                            : values.GetString(message, field));
}

bool CanBeIllFormed(FieldDescriptor::Type type) {
  return type == FieldDescriptor::TYPE_MESSAGE || type == FieldDescriptor::TYPE_ENUM ||
         type == FieldDescriptor::TYPE_STRING;
}

absl::Status CheckFields(const Message& message) {
  const google::protobuf::Reflection& values = *message.GetReflection();
  if (const auto& unknown = values.GetUnknownFields(message); !unknown.empty()) {
    return InvalidField(
        "", fmt::format("field number {} of {} is unknown to this version",
                        unknown.field(0).number(), std::string(message.GetDescriptor()->name())));
  }
  std::vector<const FieldDescriptor*> fields;
  values.ListFields(message, &fields);
  for (const FieldDescriptor* field : fields) {
    if (!CanBeIllFormed(field->type())) continue;
    const int size = field->is_repeated() ? values.FieldSize(message, field) : 1;
    for (int index = 0; index < size; ++index) {
      const absl::Status status = CheckValue(message, field, index);
      if (status.ok()) continue;
      const std::string name(field->name());
      return Within(field->is_repeated() ? Element(name, index) : name, status);
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status CheckWellFormed(const Message& request, int64_t max_bytes) {
  RETURN_IF_ERROR(CheckLimit("", request.ByteSizeLong(), max_bytes, "bytes in one message"));
  return CheckFields(request);
}

}  // namespace oddswright::wire
