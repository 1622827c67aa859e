#include "web/gateway/rpc/protocol.h"

#include <array>
#include <cstdint>
#include <nlohmann/json.hpp>

#include "absl/strings/escaping.h"
#include "base/errors.h"
#include "base/text.h"
#include "oddswright/internal/v1/error_details.pb.h"
#include "services/wire/errors.h"

namespace oddswright::web {
namespace {

struct ConnectCode {
  const char* name;
  int http_status;
};

// By gRPC's numbers.
constexpr std::array<ConnectCode, 17> kConnectCodes = {{
    {"unknown", 500},
    {"canceled", 499},
    {"unknown", 500},
    {"invalid_argument", 400},
    {"deadline_exceeded", 504},
    {"not_found", 404},
    {"already_exists", 409},
    {"permission_denied", 403},
    {"resource_exhausted", 429},
    {"failed_precondition", 400},
    {"aborted", 409},
    {"out_of_range", 400},
    {"unimplemented", 501},
    {"internal", 500},
    {"unavailable", 503},
    {"data_loss", 500},
    {"unauthenticated", 401},
}};

// A byte of flags, and four of length.
constexpr size_t kEnvelopeHeadBytes = 5;
constexpr char kEndOfStreamFlag = 2;
constexpr size_t kMaxTimeoutDigits = 10;

const ConnectCode& ConnectCodeOf(const absl::Status& status) {
  return kConnectCodes.at(static_cast<size_t>(status.code()));
}

nlohmann::ordered_json DetailJson(const internal::v1::RpcStatus::Detail& detail) {
  internal::v1::BadRequest bad_request;
  nlohmann::ordered_json debug;
  if (bad_request.ParseFromString(detail.value())) {
    for (const auto& violation : bad_request.field_violations()) {
      debug["fieldViolations"].push_back(
          {{"field", violation.field()}, {"description", violation.description()}});
    }
  }
  const std::string value = absl::Base64Escape(detail.value());
  return {{"type", detail.type_url().substr(detail.type_url().rfind('/') + 1)},
          {"value", value.substr(0, value.find('='))},
          {"debug", debug}};
}

}  // namespace

std::string ErrorJson(const absl::Status& status) {
  const wire::Error error = wire::Encode(status);
  nlohmann::ordered_json json = {{"code", ConnectCodeOf(status).name}, {"message", error.message}};
  if (internal::v1::RpcStatus details; details.ParseFromString(error.details)) {
    for (const auto& detail : details.details()) json["details"].push_back(DetailJson(detail));
  }
  return json.dump();
}

Response ErrorResponse(const absl::Status& status) {
  return ErrorResponse(Refusal{ConnectCodeOf(status).http_status, status});
}

Response ErrorResponse(const Refusal& refusal) {
  Response response{refusal.http_status, "application/json", ErrorJson(refusal.why) + "\n"};
  if (absl::IsUnauthenticated(refusal.why)) response.headers = {{"WWW-Authenticate", "Bearer"}};
  return response;
}

std::string Enveloped(std::string_view message) {
  std::string envelope(1, '\0');
  for (const int shift : {24, 16, 8, 0}) envelope += static_cast<char>(message.size() >> shift);
  return envelope.append(message);
}

std::string EndOfStream(const absl::Status& status) {
  std::string envelope = Enveloped(status.ok() ? "{}" : R"({"error":)" + ErrorJson(status) + "}");
  envelope[0] = kEndOfStreamFlag;
  return envelope;
}

absl::StatusOr<std::string_view> TakeEnvelope(std::string_view& stream) {
  if (!stream.empty() && stream[0] != 0) {
    return InvalidField("",
                        "each message needs an envelope: a zero byte, for no compression, and then "
                        "its length in four");
  }
  if (stream.size() < kEnvelopeHeadBytes) {
    return InvalidField("", "the body ends before a message's envelope does");
  }
  size_t length = 0;
  for (const char byte : stream.substr(1, 4)) length = length << 8 | static_cast<uint8_t>(byte);
  const std::string_view message = stream.substr(kEnvelopeHeadBytes, length);
  if (message.size() < length) {
    return InvalidField(
        "", fmt::format("an envelope promises {} bytes, and holds {}", length, message.size()));
  }
  stream.remove_prefix(kEnvelopeHeadBytes + length);
  return message;
}

absl::StatusOr<std::optional<std::chrono::milliseconds>> ParseTimeout(std::string_view text) {
  if (text.empty()) return std::nullopt;
  if (text.size() > kMaxTimeoutDigits || text.find_first_not_of("0123456789") != text.npos) {
    return InvalidField("Connect-Timeout-Ms",
                        Quoted(text) + " is not a number of milliseconds, of up to ten digits");
  }
  return std::chrono::milliseconds(std::stoll(std::string(text)));
}

}  // namespace oddswright::web
