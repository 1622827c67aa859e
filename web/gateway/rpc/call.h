#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "absl/status/statusor.h"
#include "web/gateway/http/message.h"
#include "web/gateway/rpc/codec.h"

namespace google::protobuf {
class MethodDescriptor;
}

namespace oddswright::web {

// What a client asks of the services, apart from its messages.
struct Call {
  const google::protobuf::MethodDescriptor* method = nullptr;
  Codec codec = Codec::kJson;
  Fields metadata;
  std::optional<std::chrono::milliseconds> timeout;
  std::stop_token gone;
};

// The client's end of a call of any shape. Its messages are in the call's codec. None of these may
// block, and each callback must be called once.
class ClientEnd {
 public:
  // Empty after the last.
  using Next = absl::StatusOr<std::optional<std::string>>;

  virtual ~ClientEnd() = default;

  virtual void NextRequest(std::function<void(Next)> take) = 0;
  virtual void Deliver(std::string response, std::function<void()> delivered) = 0;

  // Called once, after the last Deliver.
  virtual void Conclude(const absl::Status& status) = 0;
};

}  // namespace oddswright::web
