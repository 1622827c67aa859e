#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "web/gateway/http/message.h"

namespace oddswright::web {

// The body is the JSON of a response of this type, or a form with that as its `response`. The
// query, and the form's other fields, are the page's choices.
absl::StatusOr<Response> ReportPage(const std::string& type_name, const Request& request);

// The `token` of such a form, which cannot send a header; or "".
std::string TokenInForm(const Request& request);

}  // namespace oddswright::web
