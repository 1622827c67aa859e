#include "web/gateway/rpc/codec.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>

#include "absl/strings/ascii.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "oddswright/io/json.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/message_json.h"

namespace oddswright::web {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::Message;

// Three bytes, "{},", take some 200 of memory before the services can apply their limits.
constexpr size_t kMaxObjectsAndLists = 1'000'000;

// "rules.freeCell" is "rules.free_cell".
std::string AsInProtoFiles(const std::string& path) {
  std::string names;
  for (const char c : path) {
    if (absl::ascii_isupper(c)) names += '_';
    names += absl::ascii_tolower(c);
  }
  return names;
}

absl::Status ParseJsonInto(const std::string& text, Message& message) {
  if (absl::StripAsciiWhitespace(text).empty()) {
    return InvalidField("", "the message is empty; {} asks for the defaults");
  }
  if (const std::optional<io::JsonFault> fault = io::FindJsonFault(text)) {
    return InvalidField("", fault->problem);
  }
  const absl::Status status = io::MessageFromJson(nlohmann::json::parse(text), message);
  return status.ok() ? status : InvalidField(AsInProtoFiles(FieldOf(status)), ProblemOf(status));
}

}  // namespace

absl::StatusOr<std::unique_ptr<Message>> Decode(const Descriptor& type, Codec codec,
                                                const std::string& text) {
  std::unique_ptr<Message> message(
      google::protobuf::MessageFactory::generated_factory()->GetPrototype(&type)->New());
  if (codec == Codec::kJson) {
    RETURN_IF_ERROR(ParseJsonInto(text, *message));
  } else if (!message->ParseFromString(text)) {
    return InvalidField("", fmt::format("the bytes are not a {}", std::string(type.name())));
  }
  return message;
}

std::string JsonOf(const Message& message) {
  std::string json = io::ToJson(message, io::JsonStyle::kOneLine);
  json.pop_back();
  return json;
}

absl::StatusOr<std::string> ToWire(const Descriptor& type, Codec codec, const std::string& text) {
  if (codec == Codec::kJson) {
    const size_t opened = std::ranges::count(text, '{') + std::ranges::count(text, '[');
    RETURN_IF_ERROR(CheckLimit("", opened, kMaxObjectsAndLists, "objects and lists in a message"));
  }
  ASSIGN_OR_RETURN(const std::unique_ptr<Message> message, Decode(type, codec, text));
  return message->SerializeAsString();
}

absl::StatusOr<std::string> FromWire(const Descriptor& type, Codec codec, std::string bytes) {
  if (codec == Codec::kProto) return bytes;
  const absl::StatusOr<std::unique_ptr<Message>> message = Decode(type, Codec::kProto, bytes);
  if (message.ok()) return JsonOf(**message);
  return absl::InternalError("the server's answer cannot be read: " + ProblemOf(message.status()));
}

}  // namespace oddswright::web
