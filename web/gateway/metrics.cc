#include "web/gateway/metrics.h"

#include <prometheus/counter.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <array>
#include <vector>

namespace oddswright::web {
namespace {

// In the order of Drop.
constexpr std::array kDropNames = {"slow", "displaced", "full", "memory"};

prometheus::MetricFamily GaugeOf(const char* name, const char* help, int64_t value) {
  return {name, help, prometheus::MetricType::Gauge, {{.gauge = {static_cast<double>(value)}}}};
}

}  // namespace

struct WebMetrics::Families {
  prometheus::Registry registry;
  prometheus::Family<prometheus::Counter>& requests = prometheus::BuildCounter()
                                                          .Name("oddswright_http_requests_total")
                                                          .Help("HTTP requests that have ended.")
                                                          .Register(registry);
  prometheus::Family<prometheus::Counter>& drops =
      prometheus::BuildCounter()
          .Name("oddswright_http_dropped_connections_total")
          .Help("Connections that the gateway cut off.")
          .Register(registry);
  prometheus::Family<prometheus::Histogram>& durations =
      prometheus::BuildHistogram()
          .Name("oddswright_http_request_duration_seconds")
          .Help("From the end of a request to the end of its answer.")
          .Register(registry);
};

WebMetrics::WebMetrics() : families_(std::make_unique<Families>()) {
  for (const char* reason : kDropNames) families_->drops.Add({{"reason", reason}});
}

WebMetrics::~WebMetrics() = default;

void WebMetrics::CountRequest(const std::string& route, int http_status, double seconds) {
  families_->requests.Add({{"route", route}, {"status", std::to_string(http_status)}}).Increment();
  families_->durations.Add({{"route", route}}, std::vector{0.001, 0.01, 0.1, 1.0, 10.0, 60.0})
      .Observe(seconds);
}

void WebMetrics::CountDrop(Drop reason) {
  families_->drops.Add({{"reason", kDropNames[static_cast<size_t>(reason)]}}).Increment();
}

std::string WebMetrics::Page(const HttpServer& server, const HttpLimits& limits) const {
  std::vector<prometheus::MetricFamily> all = families_->registry.Collect();
  all.insert(
      all.end(),
      {GaugeOf("oddswright_http_connections", "Open connections.", server.Connections()),
       GaugeOf("oddswright_http_connections_limit", "The most that may be.", limits.connections),
       GaugeOf("oddswright_http_buffered_bytes", "Large requests and unread answers.",
               server.BufferedBytes()),
       GaugeOf("oddswright_http_buffered_limit_bytes", "The most that they may hold.",
               limits.buffered_bytes)});
  return prometheus::TextSerializer().Serialize(all);
}

}  // namespace oddswright::web
