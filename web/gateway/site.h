#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "core/simulation/thread_pool.h"
#include "services/runtime/trace.h"
#include "web/gateway/http/exchange.h"
#include "web/gateway/metrics.h"
#include "web/gateway/options.h"
#include "web/gateway/rpc/backend.h"

namespace oddswright::web {

// Checks each request, sends it to what answers it, and counts it.
class Site {
 public:
  Site(const Options& options, Backend& backend, WebMetrics& metrics, int threads)
      : options_(options), backend_(backend), metrics_(metrics), workers_(threads) {}

  // Never blocks.
  void Answer(const std::shared_ptr<Exchange>& exchange);

  void ReportNotServing() { serving_ = false; }

 private:
  struct Route;

  Route RouteOf(const Request& request, const runtime::Trace& trace);
  Response Health() const;

  const Options& options_;
  Backend& backend_;
  WebMetrics& metrics_;
  std::atomic<bool> serving_ = true;
  ThreadPool workers_;  // Each waits for one job.
};

}  // namespace oddswright::web
