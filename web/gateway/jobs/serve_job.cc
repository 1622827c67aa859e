#include "web/gateway/jobs/serve_job.h"

#include <future>
#include <memory>
#include <utility>

#include "base/status_macros.h"
#include "services/handler/guard.h"
#include "web/gateway/jobs/job.h"
#include "web/gateway/jobs/report_page.h"
#include "web/gateway/rpc/protocol.h"
#include "web/gateway/rpc/serve_call.h"

namespace oddswright::web {
namespace {

// A page has its own style sheet, and no script.
constexpr char kPagePolicy[] =
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'";

constexpr std::chrono::seconds kTokenCheckTime{10};

// Sends an empty request, and keeps only how the call ends.
class Knock final : public ClientEnd {
 public:
  void NextRequest(std::function<void(Next)> take) override { take(std::exchange(request_, {})); }
  void Deliver(std::string /*response*/, std::function<void()> delivered) override { delivered(); }
  void Conclude(const absl::Status& status) override { outcome_.set_value(status); }

  absl::Status Outcome() { return outcome_.get_future().get(); }

 private:
  std::optional<std::string> request_ = "";
  std::promise<absl::Status> outcome_;
};

// Only the services know their tokens, so they are asked something cheap.
absl::Status CheckToken(Exchange& exchange, const runtime::Trace& trace, Backend& backend) {
  Request& request = exchange.request;
  if (JobAt(request.path) == "report" && request.Header("authorization").empty()) {
    const std::string token = TokenInForm(request);
    if (!token.empty()) request.headers.emplace_back("authorization", "Bearer " + token);
  }
  ASSIGN_OR_RETURN(Call call, CallOf(request, trace));
  call.method = MethodAt("/oddswright.v1.ProbabilityService/ListPresets");
  call.codec = Codec::kProto;
  call.timeout = kTokenCheckTime;
  call.gone = exchange.gone;
  const auto knock = std::make_shared<Knock>();
  backend.Start(call, knock);
  return knock->Outcome();
}

}  // namespace

void ServeJob(Exchange& exchange, const runtime::Trace& trace, Backend& backend,
              int64_t max_bytes) {
  absl::StatusOr<Response> done = services::Guarded([&]() -> absl::StatusOr<Response> {
    RETURN_IF_ERROR(CheckToken(exchange, trace, backend));
    return DoJobApart(exchange.request, max_bytes, exchange.gone);
  });
  Response response = done.ok() ? *std::move(done) : ErrorResponse(done.status());
  response.headers.emplace_back("Content-Security-Policy", kPagePolicy);
  exchange.Respond(std::move(response));
}

}  // namespace oddswright::web
