#include "web/gateway/site.h"

#include <google/protobuf/descriptor.h>

#include <chrono>
#include <functional>
#include <optional>
#include <utility>

#include "base/errors.h"
#include "base/text.h"
#include "services/runtime/log.h"
#include "services/wire/tracing.h"
#include "web/gateway/assets.h"
#include "web/gateway/jobs/job.h"
#include "web/gateway/jobs/serve_job.h"
#include "web/gateway/rpc/protocol.h"
#include "web/gateway/rpc/serve_call.h"

namespace oddswright::web {
namespace {

using Handler = std::function<void(const std::shared_ptr<Exchange>&)>;

constexpr size_t kMaxWaitingJobs = 64;

Handler Answering(Response response) {
  return [response = std::move(response)](const std::shared_ptr<Exchange>& exchange) mutable {
    exchange->Respond(std::move(response));
  };
}

Handler WrongMethod(const Request& request, const std::string& allowed) {
  Response response = ErrorResponse(
      {405, absl::UnimplementedError(fmt::format("{} takes {}, and not {}", Quoted(request.path),
                                                 allowed, Quoted(request.method)))});
  response.headers.emplace_back("Allow", allowed);
  return Answering(std::move(response));
}

std::optional<Refusal> Screen(const Request& request, const Access& access) {
  if (request.refusal) return request.refusal;
  if (absl::Status denied = access.Check(request); !denied.ok()) return Refusal{403, denied};
  for (const char* header : {"content-encoding", "connect-content-encoding"}) {
    const std::string encoding = request.Header(header);
    if (encoding.empty() || encoding == "identity") continue;
    return Refusal{501, absl::UnimplementedError(fmt::format(
                            "the only encoding is identity, and not {}", Quoted(encoding)))};
  }
  return std::nullopt;
}

Fields HeadersOfEveryAnswer(const Request& request, const runtime::Trace& trace,
                            const Access& access) {
  Fields headers = access.HeadersFor(request);
  headers.insert(headers.end(), {{"X-Content-Type-Options", "nosniff"},
                                 {"Referrer-Policy", "same-origin"},
                                 {wire::kRequestIdKey, trace.request_id}});
  if (!trace.traceparent.empty()) headers.emplace_back(wire::kTraceparentKey, trace.traceparent);
  return headers;
}

}  // namespace

struct Site::Route {
  std::string name;  // For metrics, so one of few.
  Handler handle;
};

void Site::Answer(const std::shared_ptr<Exchange>& exchange) {
  const auto began = std::chrono::steady_clock::now();
  const Request& request = exchange->request;
  const runtime::Trace trace = runtime::Trace::Of(request.Header(wire::kRequestIdKey),
                                                  request.Header(wire::kTraceparentKey));
  const Route route = RouteOf(request, trace);
  exchange->response_headers = HeadersOfEveryAnswer(request, trace, options_.access);
  exchange->on_end = [this, began, trace, &request, name = route.name](int status) {
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    metrics_.CountRequest(name, status, taken.count());
    const runtime::Level level = status == 500 ? runtime::Level::kError : runtime::Level::kDebug;
    if (!IsLogged(level)) return;
    Log(level, "request",
        {{"method", request.method},
         {"path", request.path},
         {"status", static_cast<double>(status)},
         {"seconds", taken.count()},
         {"request_id", trace.request_id},
         {"traceparent", trace.traceparent},
         {"peer", request.peer}});
  };
  route.handle(exchange);
}

Site::Route Site::RouteOf(const Request& request, const runtime::Trace& trace) {
  if (const std::optional<Refusal> refusal = Screen(request, options_.access)) {
    return {"refused", Answering(ErrorResponse(*refusal))};
  }
  if (request.method == "OPTIONS") return {"preflight", Answering({.status = 204})};
  const bool is_post = request.method == "POST";

  if (const google::protobuf::MethodDescriptor* method = MethodAt(request.path)) {
    const std::string name(method->name());
    if (!is_post && !request.wants_web_socket) return {name, WrongMethod(request, "POST")};
    return {name, [this, method, trace](const std::shared_ptr<Exchange>& exchange) {
              ServeCall(*method, trace, exchange, backend_);
            }};
  }
  if (const std::string job = JobAt(request.path); !job.empty()) {
    if (!is_post) return {job, WrongMethod(request, "POST")};
    if (workers_.Waiting() >= kMaxWaitingJobs) {
      return {job, Answering(ErrorResponse(absl::UnavailableError(fmt::format(
                       "the gateway is busy: {} files and reports wait", kMaxWaitingJobs))))};
    }
    return {job, [this, trace](const std::shared_ptr<Exchange>& exchange) {
              workers_.Post([this, trace, exchange] {
                ServeJob(
                    *exchange, trace, backend_,
                    {.body_bytes = options_.limits.body_bytes, .seconds = options_.job_seconds});
              });
            }};
  }
  if (is_post) {
    return {"unknown",
            Answering(ErrorResponse(
                {404, absl::UnimplementedError("there is no method at " + Quoted(request.path))}))};
  }
  if (request.method != "GET" && request.method != "HEAD") {
    return {"unknown", WrongMethod(request, "GET, HEAD")};
  }
  if (request.path == "/healthz") return {"health", Answering(Health())};
  return {"console", Answering(ServeAsset(request, options_.assets))};
}

Response Site::Health() const {
  if (serving_) return {.content_type = "text/plain", .body = "serving\n"};
  return ErrorResponse(absl::UnavailableError("the gateway is shutting down"));
}

}  // namespace oddswright::web
