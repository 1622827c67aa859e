#pragma once

#include <memory>
#include <string>

#include "web/gateway/http/server.h"

namespace oddswright::web {

// The gateway's own metrics. No label takes its value from a request, so the series are bounded.
class WebMetrics {
 public:
  WebMetrics();
  ~WebMetrics();

  void CountRequest(const std::string& route, int http_status, double seconds);
  void CountDrop(Drop reason);

  // In Prometheus's text format.
  std::string Page(const HttpServer& server, const HttpLimits& limits) const;

 private:
  struct Families;

  std::unique_ptr<Families> families_;
};

}  // namespace oddswright::web
