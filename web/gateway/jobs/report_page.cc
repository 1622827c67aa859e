#include "web/gateway/jobs/report_page.h"

#include <google/protobuf/message.h>

#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/report/pages.h"
#include "web/gateway/rpc/codec.h"

namespace oddswright::web {
namespace {

// curl calls any body a form, unless it is told otherwise.
bool IsForm(const Request& request) {
  return request.MediaType() == "application/x-www-form-urlencoded" &&
         !request.body.starts_with('{');
}

absl::Status AddChoices(const std::string& form, report::PageChoices& choices) {
  ASSIGN_OR_RETURN(Fields fields, ParseForm(form));
  for (auto& [name, value] : fields) {
    if (choices.emplace(name, std::move(value)).second) continue;
    return InvalidField(Printable(name), "it is given twice");
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Response> ReportPage(const std::string& type_name, const Request& request) {
  ASSIGN_OR_RETURN(const google::protobuf::Descriptor* type, report::TypeWithPage(type_name));
  report::PageChoices choices;
  std::string json;
  if (IsForm(request)) {
    RETURN_IF_ERROR(AddChoices(request.body, choices));
    if (!choices.contains("response")) return InvalidField("response", "the form has none");
    json = std::move(choices.extract("response").mapped());
    choices.erase("token");
  } else {
    json = request.body;
  }
  RETURN_IF_ERROR(AddChoices(request.query, choices));
  ASSIGN_OR_RETURN(const auto response, Decode(*type, Codec::kJson, json));
  ASSIGN_OR_RETURN(std::string html, report::PageOf(*response, std::move(choices)));
  return Response{.content_type = "text/html; charset=utf-8", .body = std::move(html)};
}

std::string TokenInForm(const Request& request) {
  report::PageChoices fields;
  return IsForm(request) && AddChoices(request.body, fields).ok() ? fields["token"] : "";
}

}  // namespace oddswright::web
