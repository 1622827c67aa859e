#pragma once

#include <memory>
#include <optional>
#include <string>

#include "services/runtime/front.h"
#include "web/gateway/http/server.h"
#include "web/gateway/metrics.h"
#include "web/gateway/options.h"
#include "web/gateway/rpc/backend.h"
#include "web/gateway/site.h"

namespace oddswright::web {

// HTTP in front of the services. docs/web.md says what it answers.
class Gateway final : public runtime::Front {
 public:
  // For the flags to fill, before it is opened.
  Options& options() { return options_; }

  absl::StatusOr<int> Open(const wire::HostPort& address, const runtime::Settings& settings,
                           const std::optional<runtime::TlsIdentity>& tls,
                           std::shared_ptr<grpc::Channel> hosted) override;
  void KeepHouse(const std::optional<runtime::TlsIdentity>& tls) override;
  std::string MetricsPage() const override { return metrics_.Page(*server_, options_.limits); }
  void ReportServing() override;
  void ReportNotServing() override { site_->ReportNotServing(); }
  void Shutdown(std::chrono::system_clock::time_point deadline) override;

 private:
  absl::Status ReachServices(const runtime::Settings& settings,
                             std::shared_ptr<grpc::Channel> hosted);

  Options options_;
  std::string url_;
  WebMetrics metrics_;
  std::optional<runtime::TlsIdentity> tls_;
  std::optional<Backend> backend_;
  std::optional<Site> site_;
  std::optional<HttpServer> server_;
};

}  // namespace oddswright::web
