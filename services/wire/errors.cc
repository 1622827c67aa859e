#include "services/wire/errors.h"

#include "base/errors.h"
#include "base/text.h"
#include "oddswright/internal/v1/error_details.pb.h"

namespace oddswright::wire {
namespace {

constexpr char kBadRequestType[] = "type.googleapis.com/google.rpc.BadRequest";

// A message travels three times: once percent-encoded, and twice in base 64.
constexpr size_t kMaxTextBytes = 1000;

std::string Shortened(const std::string& text) {
  return std::string(Utf8Prefix(Printable(text), kMaxTextBytes));
}

}  // namespace

Error Encode(const absl::Status& status) {
  Error error{.code = status.raw_code(), .message = Shortened(std::string(status.message()))};
  const std::string field = FieldOf(status);
  if (field.empty()) return error;

  internal::v1::BadRequest bad_request;
  internal::v1::BadRequest::FieldViolation& violation = *bad_request.add_field_violations();
  violation.set_field(Shortened(field));
  violation.set_description(Shortened(ProblemOf(status)));
  internal::v1::RpcStatus details;
  details.set_code(error.code);
  details.set_message(error.message);
  internal::v1::RpcStatus::Detail& detail = *details.add_details();
  detail.set_type_url(kBadRequestType);
  detail.set_value(bad_request.SerializeAsString());
  error.details = details.SerializeAsString();
  return error;
}

absl::Status Decode(const Error& error) {
  internal::v1::RpcStatus details;
  internal::v1::BadRequest bad_request;
  if (details.ParseFromString(error.details) && details.details_size() == 1 &&
      details.details(0).type_url() == kBadRequestType &&
      bad_request.ParseFromString(details.details(0).value()) &&
      bad_request.field_violations_size() == 1) {
    const internal::v1::BadRequest::FieldViolation& violation = bad_request.field_violations(0);
    return InvalidField(violation.field(), violation.description());
  }
  const auto code = static_cast<absl::StatusCode>(error.code);
  if (code == absl::StatusCode::kUnimplemented && error.message.empty()) {  // As gRPC leaves it.
    return absl::UnimplementedError(
        "the server does not offer this call; it hosts another service, or is an earlier release");
  }
  return {code, error.message};
}

}  // namespace oddswright::wire
