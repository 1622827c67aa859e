#include "oddswright/io/json.h"

#include <google/protobuf/message.h>

#include <nlohmann/json.hpp>

#include "base/status_macros.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/message_json.h"

namespace oddswright::io {

absl::Status ReadJson(TextInput& input, google::protobuf::Message& message) {
  ASSIGN_OR_RETURN(const std::string text, ReadJsonText(input));
  const absl::Status status = MessageFromJson(nlohmann::json::parse(text), message);
  return status.ok() ? status : input.Error(std::string(status.message()));
}

}  // namespace oddswright::io
