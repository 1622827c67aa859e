#include "web/gateway/rpc/serve_call.h"

#include <google/protobuf/descriptor.h>

#include <algorithm>
#include <utility>

#include "absl/strings/escaping.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "services/wire/tracing.h"
#include "web/gateway/rpc/protocol.h"

namespace oddswright::web {
namespace {

using google::protobuf::MethodDescriptor;

constexpr std::string_view kSubprotocol = "oddswright";
constexpr std::string_view kBearerSubprotocol = "bearer.";
constexpr size_t kMaxAuthorizationBytes = 4096;

// A larger body is not parsed for a caller whom the services would refuse. They refuse a live call
// as it opens, without waiting for a message.
constexpr size_t kMaxUncheckedBytes = 64 << 10;

class UnaryEnd final : public ClientEnd {
 public:
  explicit UnaryEnd(std::shared_ptr<Exchange> exchange) : exchange_(std::move(exchange)) {}

  void NextRequest(std::function<void(Next)> take) override {
    if (std::exchange(asked_, true)) return take(std::nullopt);
    take(std::move(exchange_->request.body));
  }

  void Deliver(std::string response, std::function<void()> delivered) override {
    response_ = std::move(response);
    delivered();
  }

  void Conclude(const absl::Status& status) override {
    if (!status.ok()) return exchange_->Respond(ErrorResponse(status));
    const std::string type = exchange_->request.MediaType();
    if (type.ends_with("json")) response_ += '\n';
    exchange_->Respond({.content_type = type, .body = std::move(response_)});
  }

 private:
  const std::shared_ptr<Exchange> exchange_;
  bool asked_ = false;
  std::string response_;
};

class StreamEnd final : public ClientEnd {
 public:
  StreamEnd(std::shared_ptr<Exchange> exchange, bool takes_many)
      : exchange_(std::move(exchange)),
        responses_(exchange_->OpenStream(exchange_->request.MediaType())),
        requests_(exchange_->request.body),
        takes_many_(takes_many) {}

  void NextRequest(std::function<void(Next)> take) override { take(Take()); }

  void Deliver(std::string response, std::function<void()> delivered) override {
    responses_->Send(Enveloped(response), std::move(delivered));
  }

  void Conclude(const absl::Status& status) override { responses_->End(EndOfStream(status)); }

 private:
  Next Take() {
    const bool is_first = !std::exchange(asked_, true);
    if (requests_.empty() && (takes_many_ || !is_first)) return std::nullopt;
    ASSIGN_OR_RETURN(const std::string_view request, TakeEnvelope(requests_));
    if (takes_many_ || requests_.empty()) return std::string(request);
    return InvalidField("", "this method takes one message, and the body goes on after it");
  }

  const std::shared_ptr<Exchange> exchange_;
  const std::shared_ptr<Outflow> responses_;
  std::string_view requests_;
  const bool takes_many_;
  bool asked_ = false;
};

class SocketEnd final : public ClientEnd {
 public:
  explicit SocketEnd(std::shared_ptr<Exchange> exchange) : exchange_(std::move(exchange)) {
    const bool named =
        std::ranges::count(ListItems(exchange_->request.Header("sec-websocket-protocol")),
                           kSubprotocol) > 0;
    socket_ = exchange_->OpenWebSocket(std::string(named ? kSubprotocol : ""));
  }

  void NextRequest(std::function<void(Next)> take) override { socket_->Receive(std::move(take)); }

  void Deliver(std::string response, std::function<void()> delivered) override {
    socket_->Send(R"({"result":)" + response + "}", std::move(delivered));
  }

  void Conclude(const absl::Status& status) override {
    socket_->End(status.ok() ? "" : R"({"error":)" + ErrorJson(status) + "}");
  }

 private:
  const std::shared_ptr<Exchange> exchange_;
  std::shared_ptr<WebSocket> socket_;
};

absl::StatusOr<std::string> AuthorizationOf(const Request& request) {
  std::string authorization = request.Header("authorization");
  for (const std::string& item : ListItems(request.Header("sec-websocket-protocol"))) {
    if (!item.starts_with(kBearerSubprotocol)) continue;
    if (!absl::WebSafeBase64Unescape(item.substr(kBearerSubprotocol.size()), &authorization)) {
      return absl::UnauthenticatedError("the token in the subprotocol is not base64url");
    }
    authorization.insert(0, "Bearer ");
  }
  // gRPC would end the process over anything else.
  if (authorization.size() <= kMaxAuthorizationBytes &&
      std::ranges::all_of(authorization, [](char c) { return c >= ' ' && c <= '~'; })) {
    return authorization;
  }
  return absl::UnauthenticatedError(
      fmt::format("a token is at most {} characters of printable ASCII", kMaxAuthorizationBytes));
}

std::optional<Refusal> CheckPost(const MethodDescriptor& method, const Request& request) {
  const bool streams = method.client_streaming() || method.server_streaming();
  const std::string types = streams ? "application/connect+" : "application/";
  const std::string type = request.MediaType();
  if (type != types + "json" && type != types + "proto") {
    return Refusal{415, InvalidField("Content-Type",
                                     fmt::format("{0} takes {1}json or {1}proto, and not {2}",
                                                 std::string(method.name()), types, Quoted(type)))};
  }
  if (const std::string version = request.Header("connect-protocol-version");
      !version.empty() && version != "1") {
    return Refusal{400, InvalidField("Connect-Protocol-Version", Quoted(version) + " is not 1")};
  }
  return std::nullopt;
}

}  // namespace

absl::StatusOr<Call> CallOf(const Request& request, const runtime::Trace& trace) {
  Call call{.metadata = {{wire::kRequestIdKey, trace.request_id},
                         {wire::kTraceparentKey, trace.traceparent}}};
  ASSIGN_OR_RETURN(std::string authorization, AuthorizationOf(request));
  call.metadata.emplace_back("authorization", std::move(authorization));
  std::erase_if(call.metadata, [](const auto& field) { return field.second.empty(); });
  ASSIGN_OR_RETURN(call.timeout, ParseTimeout(request.Header("connect-timeout-ms")));
  return call;
}

void ServeCall(const MethodDescriptor& method, const runtime::Trace& trace,
               const std::shared_ptr<Exchange>& exchange, Backend& backend) {
  const Request& request = exchange->request;
  std::shared_ptr<ClientEnd> client;
  if (request.wants_web_socket) {
    if (!method.client_streaming() || !method.server_streaming()) {
      return exchange->Respond(ErrorResponse(InvalidField(
          "", fmt::format("{} takes a POST, and not a WebSocket", std::string(method.name())))));
    }
    client = std::make_shared<SocketEnd>(exchange);
  } else if (const std::optional<Refusal> refusal = CheckPost(method, request)) {
    return exchange->Respond(ErrorResponse(*refusal));
  } else if (method.client_streaming() || method.server_streaming()) {
    client = std::make_shared<StreamEnd>(exchange, method.client_streaming());
  } else {
    client = std::make_shared<UnaryEnd>(exchange);
  }

  absl::StatusOr<Call> call = CallOf(request, trace);
  if (!call.ok()) return client->Conclude(call.status());
  call->method = &method;
  const bool binary = !request.wants_web_socket && request.MediaType().ends_with("proto");
  call->codec = binary ? Codec::kProto : Codec::kJson;
  call->gone = exchange->gone;
  if (request.body.size() <= kMaxUncheckedBytes) return backend.Start(*call, std::move(client));
  // Any other failure may be that of a service which this call does not need.
  backend.CheckToken(*call, [&backend, call = *call, client](const absl::Status& checked) {
    absl::IsUnauthenticated(checked) ? client->Conclude(checked) : backend.Start(call, client);
  });
}

}  // namespace oddswright::web
