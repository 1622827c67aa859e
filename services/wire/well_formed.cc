#include "services/wire/well_formed.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>
#include <google/protobuf/reflection.h>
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

absl::Status CheckSingle(const Message& message, const FieldDescriptor* field) {
  const google::protobuf::Reflection& values = *message.GetReflection();
  switch (field->type()) {
    case FieldDescriptor::TYPE_MESSAGE:
      return CheckFields(values.GetMessage(message, field));
    case FieldDescriptor::TYPE_ENUM:
      return CheckEnum(*field->enum_type(), values.GetEnumValue(message, field));
    case FieldDescriptor::TYPE_STRING:
      return CheckText(values.GetString(message, field));
    default:
      return absl::OkStatus();
  }
}

// Reflection is asked about the field once, since a list may have a million elements.
absl::Status CheckList(const Message& message, const FieldDescriptor* field) {
  const google::protobuf::Reflection& values = *message.GetReflection();
  const auto check_each = [&](const auto& check) {
    for (int i = 0, size = values.FieldSize(message, field); i < size; ++i) {
      const absl::Status status = check(i);
      if (!status.ok()) return Within(Element(std::string(field->name()), i), status);
    }
    return absl::OkStatus();
  };
  switch (field->type()) {
    case FieldDescriptor::TYPE_MESSAGE:
      return check_each(
          [&](int i) { return CheckFields(values.GetRepeatedMessage(message, field, i)); });
    case FieldDescriptor::TYPE_ENUM:
      return check_each([&type = *field->enum_type(),
                         list = values.GetRepeatedFieldRef<int32_t>(message, field)](int i) {
        return CheckEnum(type, list.Get(i));
      });
    case FieldDescriptor::TYPE_STRING:
      return check_each([list = values.GetRepeatedFieldRef<std::string>(message, field)](int i) {
        return CheckText(list.Get(i));
      });
    default:
      return absl::OkStatus();
  }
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
    if (field->is_repeated()) {
      RETURN_IF_ERROR(CheckList(message, field));
    } else if (const absl::Status status = CheckSingle(message, field); !status.ok()) {
      return Within(std::string(field->name()), status);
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
