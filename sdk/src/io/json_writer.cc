// Proto JSON, written straight from a message. Protobuf's own printer first builds a tree of the
// whole answer to find its zeros, which takes ten times the answer's size.

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>
#include <google/protobuf/util/json_util.h>
#include <google/protobuf/wrappers.pb.h>

#include <algorithm>
#include <cmath>
#include <ostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/str_replace.h"
#include "fmt/compile.h"
#include "fmt/format.h"
#include "oddswright/io/json.h"
#include "sdk/src/io/message_json.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

namespace protobuf = google::protobuf;

// Protobuf 26 renamed this option.
void PrintZeros(auto& options) {
  if constexpr (requires { options.always_print_fields_with_no_presence; }) {
    options.always_print_fields_with_no_presence = true;
  } else {
    options.always_print_primitive_fields = true;
  }
}

std::string PrintedByProtobuf(const protobuf::Message& message, JsonStyle style) {
  protobuf::util::JsonPrintOptions options;
  options.add_whitespace = style == JsonStyle::kIndented;
  PrintZeros(options);
  std::string json;
  const auto printed = protobuf::util::MessageToJsonString(message, &json, options);
  if (!printed.ok()) throw std::invalid_argument(printed.ToString());
  if (json.ends_with('\n')) json.pop_back();
  return json;
}

// For the API's messages, which have no maps and none of protobuf's own types.
class JsonWriter {
 public:
  enum class Form { kIndented, kCompact, kAsTyped };

  JsonWriter(std::ostream& out, Form form) : out_(out), form_(form) {}

  void Write(const protobuf::Message& message) {
    Object(message);
    Flush();
  }

 private:
  using Field = protobuf::FieldDescriptor;

  static constexpr size_t kBufferBytes = 1 << 16;

  void Object(const protobuf::Message& message) {
    const protobuf::Descriptor& type = *message.GetDescriptor();
    const protobuf::Reflection& reflection = *message.GetReflection();
    Open('{');
    for (int i = 0; i < type.field_count(); ++i) {
      const Field* field = type.field(i);
      if ((field->has_presence() || form_ == Form::kAsTyped) &&
          (field->is_repeated() ? reflection.FieldSize(message, field) == 0
                                : !reflection.HasField(message, field))) {
        continue;
      }
      StartItem();
      Quote(field->json_name());
      text_ += form_ == Form::kCompact ? ":" : ": ";
      if (!field->is_repeated()) {
        Value(message, reflection, field, 0);
        continue;
      }
      Open('[');
      for (int index = 0, size = reflection.FieldSize(message, field); index < size; ++index) {
        StartItem();
        Value(message, reflection, field, index);
      }
      Close(']');
    }
    Close('}');
  }

  void Value(const protobuf::Message& message, const protobuf::Reflection& reflection,
             const Field* field, int index) {
#define ODDSWRIGHT_GET(Type)                                                  \
  (field->is_repeated() ? reflection.GetRepeated##Type(message, field, index) \
                        : reflection.Get##Type(message, field))
    switch (field->cpp_type()) {
      case Field::CPPTYPE_MESSAGE:
        return Object(ODDSWRIGHT_GET(Message));
      case Field::CPPTYPE_INT32:
        return Number(ODDSWRIGHT_GET(Int32));
      case Field::CPPTYPE_UINT32:
        return Number(ODDSWRIGHT_GET(UInt32));
      case Field::CPPTYPE_INT64:
        return Quote(std::to_string(ODDSWRIGHT_GET(Int64)));
      case Field::CPPTYPE_UINT64:
        return Quote(std::to_string(ODDSWRIGHT_GET(UInt64)));
      case Field::CPPTYPE_FLOAT:
        return Real(ODDSWRIGHT_GET(Float));
      case Field::CPPTYPE_DOUBLE:
        return Real(ODDSWRIGHT_GET(Double));
      case Field::CPPTYPE_BOOL:
        text_ += ODDSWRIGHT_GET(Bool) ? "true" : "false";
        return;
      case Field::CPPTYPE_ENUM:
        return Enum(*field->enum_type(), ODDSWRIGHT_GET(EnumValue));
      case Field::CPPTYPE_STRING:
        return field->type() == Field::TYPE_BYTES
                   ? Quote(absl::Base64Escape(ODDSWRIGHT_GET(String)))
                   : Text(ODDSWRIGHT_GET(String));
    }
#undef ODDSWRIGHT_GET
  }

  void Number(auto number) {
    char digits[32];
    text_.append(digits, fmt::format_to(digits, FMT_COMPILE("{}"), number));
  }

  void Real(auto number) {
    if (std::isfinite(number)) return Number(number);
    Quote(std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity");
  }

  void Enum(const protobuf::EnumDescriptor& type, int number) {
    const protobuf::EnumValueDescriptor* known = type.FindValueByNumber(number);
    if (known == nullptr) return Number(number);
    const std::string_view name = known->name();
    if (form_ != Form::kAsTyped) return Quote(name);
    Quote(absl::StrReplaceAll(Folded(name.substr(name.find('_') + 1)), {{"_", "-"}}));
  }

  // Protobuf escapes what a terminal or a page might act on, beside what JSON requires.
  void Text(std::string text) {
    const auto is_plain = [](char c) {
      return c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '<' && c != '>';
    };
    if (std::ranges::all_of(text, is_plain)) return Quote(text);
    protobuf::StringValue value;
    value.set_value(std::move(text));
    text_ += PrintedByProtobuf(value, JsonStyle::kOneLine);
  }

  void Quote(std::string_view plain) { ((text_ += '"') += plain) += '"'; }

  void Open(char bracket) {
    text_ += bracket;
    ++depth_;
    empty_ = true;
  }

  void StartItem() {
    if (text_.size() >= kBufferBytes) Flush();
    if (!std::exchange(empty_, false)) text_ += form_ == Form::kAsTyped ? ", " : ",";
    StartLine();
  }

  void Close(char bracket) {
    --depth_;
    if (!std::exchange(empty_, false)) StartLine();
    text_ += bracket;
  }

  void StartLine() {
    if (form_ == Form::kIndented) (text_ += '\n').append(depth_, ' ');
  }

  void Flush() {
    out_ << text_;
    text_.clear();
  }

  std::ostream& out_;
  Form form_;
  std::string text_;
  int depth_ = 0;
  bool empty_ = true;  // The innermost open bracket has no item yet.
};

}  // namespace

void WriteJson(const protobuf::Message& message, std::ostream& out, JsonStyle style) {
  if (message.GetDescriptor()->file()->package() == "oddswright.v1") {
    using enum JsonWriter::Form;
    JsonWriter(out, style == JsonStyle::kIndented ? kIndented : kCompact).Write(message);
  } else {
    out << PrintedByProtobuf(message, style);
  }
  out << '\n';
}

std::string ToJson(const protobuf::Message& message, JsonStyle style) {
  std::ostringstream json;
  WriteJson(message, json, style);
  return std::move(json).str();
}

std::string JsonAsTyped(const protobuf::Message& message) {
  std::ostringstream json;
  JsonWriter(json, JsonWriter::Form::kAsTyped).Write(message);
  return std::move(json).str();
}

}  // namespace oddswright::io
