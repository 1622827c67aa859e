#include "web/gateway/gateway.h"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/src/client/channel.h"
#include "services/runtime/log.h"

namespace oddswright::web {
namespace {

// For calls that were cut off at the deadline to tell their clients why.
constexpr std::chrono::milliseconds kLastWordsTime{500};

// Where a browser on this machine finds a server.
std::string UrlOf(wire::HostPort address, bool has_tls) {
  if (address.host == "0.0.0.0" || address.host == "[::]") address.host = "localhost";
  return fmt::format("{}://{}/", has_tls ? "https" : "http", address.ToString());
}

}  // namespace

absl::StatusOr<int> Gateway::Open(const wire::HostPort& address, const runtime::Settings& settings,
                                  const std::optional<runtime::TlsIdentity>& tls,
                                  std::shared_ptr<grpc::Channel> hosted) {
  if (!address.host.starts_with('[')) options_.access.hosts.push_back(address.host);
  RETURN_IF_ERROR(options_.access.Normalise());
  if (std::error_code missing;
      !options_.assets.empty() && !std::filesystem::is_directory(options_.assets, missing)) {
    return InvalidField("--assets", Quoted(options_.assets) + " is not a folder");
  }
  options_.limits.connection_seconds = settings.connection_seconds;
  backend_.emplace(settings.capacity.workers);
  RETURN_IF_ERROR(ReachServices(settings, std::move(hosted)));
  site_.emplace(options_, *backend_, metrics_, std::max(2, settings.capacity.cores));
  server_.emplace(options_.limits,
                  HttpServer::Hooks{std::bind_front(&Site::Answer, &*site_),
                                    std::bind_front(&WebMetrics::CountDrop, &metrics_)});
  tls_ = tls;
  if (tls) RETURN_IF_ERROR(server_->Use(*tls));
  ASSIGN_OR_RETURN(const int port, server_->Open(address));
  url_ = UrlOf({address.host, port}, tls.has_value());
  return port;
}

void Gateway::ReportServing() { std::cout << "Oddswright is at " << url_ << '\n' << std::flush; }

absl::Status Gateway::ReachServices(const runtime::Settings& settings,
                                    std::shared_ptr<grpc::Channel> hosted) {
  if (hosted == nullptr) {
    return backend_->Connect(options_.services, options_.routes, settings.allow_plaintext);
  }
  if (!options_.routes.empty() || UsesTls(options_.services)) {
    return InvalidField("--server", "it is missing, although a route or TLS to it is asked for");
  }
  backend_->Use(std::move(hosted));
  return absl::OkStatus();
}

void Gateway::KeepHouse(const std::optional<runtime::TlsIdentity>& tls) {
  if (!options_.services.target.empty()) backend_->Reconnect();
  if (tls == tls_) return;
  tls_ = tls;
  if (const absl::Status refused = server_->Use(*tls); !refused.ok()) {
    Log(runtime::Level::kError, "reload refused",
        {{"of", "certificates"}, {"message", std::string(refused.message())}});
  }
}

void Gateway::Shutdown(std::chrono::system_clock::time_point deadline) {
  backend_->EndLiveCalls();
  if (!server_->Drain(deadline)) {
    backend_->EndOtherCalls();
    server_->Drain(deadline + kLastWordsTime);
  }
  server_->Close();
}

}  // namespace oddswright::web
