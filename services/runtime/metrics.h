// Every metric of a server. No label takes its value from a request, so the series are bounded.

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "services/runtime/settings.h"

namespace prometheus {
class Counter;
class Gauge;
class Histogram;
}  // namespace prometheus

namespace oddswright::runtime {

// The parts of a server's Capacity that calls compete for.
enum class Resource { kQueue, kSimulations, kStreams, kMemory };

// Why a call was turned away: for want of a Resource, in that order, or for one of three other
// reasons.
enum class Refusal { kQueue, kSimulations, kStreams, kMemory, kShare, kDraining, kUnauthenticated };

class MethodMetrics {
 public:
  const std::string& name() const { return name_; }

  void Began() const;
  void Ended(absl::StatusCode code, double seconds) const;

 private:
  friend class Metrics;

  std::string name_;
  std::function<prometheus::Counter&(absl::StatusCode)> calls_with_;
  prometheus::Counter* successes_ = nullptr;
  prometheus::Histogram* duration_ = nullptr;
  prometheus::Gauge* in_flight_ = nullptr;
  prometheus::Gauge* live_ = nullptr;  // Of a room's or a table's stream.
};

class Metrics {
 public:
  // `in_use` is asked at each scrape.
  Metrics(const Capacity& capacity, std::function<double(Resource)> in_use);
  ~Metrics();

  // In Prometheus's text format.
  std::string Page() const;

  MethodMetrics AddMethod(const std::string& service, const std::string& method);
  void CountRefusal(Refusal reason);
  void CountCall(const std::string& caller, absl::StatusCode code);
  void CountReload(bool taken);
  void SetCertificateExpiry(double unix_seconds);
  void CountTrials(std::string_view game, uint64_t trials);

 private:
  class Families;

  std::unique_ptr<Families> families_;
};

// "INVALID_ARGUMENT".
std::string CodeName(absl::StatusCode code);

}  // namespace oddswright::runtime
