#include "web/gateway/jobs/serve_job.h"

#include <future>
#include <memory>
#include <utility>

#include "base/status_macros.h"
#include "services/handler/guard.h"
#include "web/gateway/jobs/report_page.h"
#include "web/gateway/rpc/protocol.h"
#include "web/gateway/rpc/serve_call.h"

namespace oddswright::web {
namespace {

// A page has its own style sheet, and no script.
constexpr char kPagePolicy[] =
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'";

absl::Status CheckToken(Exchange& exchange, const runtime::Trace& trace, Backend& backend) {
  Request& request = exchange.request;
  if (JobAt(request.path) == "report" && request.Header("authorization").empty()) {
    const std::string token = TokenInForm(request);
    if (!token.empty()) request.headers.emplace_back("authorization", "Bearer " + token);
  }
  ASSIGN_OR_RETURN(Call call, CallOf(request, trace));
  call.gone = exchange.gone;
  const auto checked = std::make_shared<std::promise<absl::Status>>();
  backend.CheckToken(call, [checked](const absl::Status& status) { checked->set_value(status); });
  return checked->get_future().get();
}

}  // namespace

void ServeJob(Exchange& exchange, const runtime::Trace& trace, Backend& backend,
              const JobLimits& limits) {
  absl::StatusOr<Response> done = services::Guarded([&]() -> absl::StatusOr<Response> {
    RETURN_IF_ERROR(CheckToken(exchange, trace, backend));
    return DoJobApart(exchange.request, limits, exchange.gone);
  });
  Response response = done.ok() ? *std::move(done) : ErrorResponse(done.status());
  response.headers.emplace_back("Content-Security-Policy", kPagePolicy);
  exchange.Respond(std::move(response));
}

}  // namespace oddswright::web
