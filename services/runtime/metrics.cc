#include "services/runtime/metrics.h"

#include <prometheus/counter.h>
#include <prometheus/exposer.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

#include <exception>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/version.h"
#include "core/random/vector_target.h"
#include "services/runtime/process_usage.h"

namespace oddswright::runtime {
namespace {

using absl::StatusCode;
using prometheus::Counter;
using prometheus::Family;
using prometheus::Gauge;
using prometheus::MetricType;

constexpr std::array kRefusalNames = {"queue",  "simulations", "streams",
                                      "memory", "draining",    "unauthenticated"};

// These start at zero, since a rate cannot see the first count of a new series.
constexpr std::array kUsualFailures = {
    StatusCode::kCancelled,         StatusCode::kInvalidArgument, StatusCode::kDeadlineExceeded,
    StatusCode::kResourceExhausted, StatusCode::kInternal,        StatusCode::kUnavailable,
    StatusCode::kUnauthenticated};

prometheus::Histogram::BucketBoundaries DurationBuckets() {
  return {0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05,
          0.1,    0.25,    0.5,    1,     2.5,    5,     10,   60,    600};
}

prometheus::MetricFamily Reading(const char* name, const char* help, double value,
                                 MetricType type = MetricType::Gauge) {
  prometheus::ClientMetric metric;
  metric.counter.value = value;
  metric.gauge.value = value;
  return {name, help, type, {metric}};
}

}  // namespace

class Metrics::Families final : public prometheus::Collectable {
 public:
  Families(const Capacity& capacity, std::function<double(Resource)> in_use)
      : capacity_(capacity), in_use_(std::move(in_use)) {
    for (const char* reason : kRefusalNames) refusals.Add({{"reason", reason}});
    Gauges("oddswright_build_info", "Always 1; the labels describe this server.")
        .Add({{"version", Version()}, {"vector_target", CurrentVectorTarget()}})
        .Set(1);
  }

  std::vector<prometheus::MetricFamily> Collect() const override {
    std::vector<prometheus::MetricFamily> all = registry_.Collect();
    const ProcessUsage process = ReadProcessUsage();
    all.insert(
        all.end(),
        {Reading("oddswright_queue_depth", "Calls that wait for a worker.",
                 in_use_(Resource::kQueue)),
         Reading("oddswright_queue_limit", "The most calls that may wait.", capacity_.queue),
         Reading("oddswright_simulations", "Simulations that are running.",
                 in_use_(Resource::kSimulations)),
         Reading("oddswright_simulations_limit", "The most that may run.", capacity_.simulations),
         Reading("oddswright_streams", "Open streams.", in_use_(Resource::kStreams)),
         Reading("oddswright_streams_limit", "The most that may be open.", capacity_.streams),
         Reading("oddswright_held_bytes", "Memory held by open calls.", in_use_(Resource::kMemory)),
         Reading("oddswright_held_limit_bytes", "The most that they may hold.",
                 static_cast<double>(capacity_.memory_bytes)),
         Reading("oddswright_cores", "Threads that play simulations.", capacity_.cores),
         Reading("process_cpu_seconds_total", "User and system time.", process.cpu_seconds,
                 MetricType::Counter),
         Reading("process_resident_memory_bytes", "Resident memory.", process.resident_bytes),
         Reading("process_threads", "Threads of the process.", process.threads)});
    return all;
  }

  Family<Gauge>& Gauges(const char* name, const char* help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry_);
  }

 private:
  Family<Counter>& Counters(const char* name, const char* help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry_);
  }

  prometheus::Registry registry_;
  const Capacity capacity_;
  const std::function<double(Resource)> in_use_;

 public:
  Family<Counter>& calls = Counters("oddswright_calls_total", "Calls that have ended.");
  Family<Counter>& refusals = Counters("oddswright_refusals_total", "Calls turned away.");
  Family<Counter>& trials = Counters("oddswright_trials_total", "Trials simulated.");
  Family<Gauge>& in_flight = Gauges("oddswright_calls_in_flight", "Calls that have not ended.");
  Family<prometheus::Histogram>& durations = prometheus::BuildHistogram()
                                                 .Name("oddswright_call_duration_seconds")
                                                 .Help("From a call's arrival to its end.")
                                                 .Register(registry_);
};

void MethodMetrics::Began() const {
  in_flight_->Increment();
  if (live_ != nullptr) live_->Increment();
}

void MethodMetrics::Ended(StatusCode code, double seconds) const {
  (code == StatusCode::kOk ? *successes_ : calls_with_(code)).Increment();
  duration_->Observe(seconds);
  in_flight_->Decrement();
  if (live_ != nullptr) live_->Decrement();
}

Metrics::Metrics(const Capacity& capacity, std::function<double(Resource)> in_use)
    : families_(std::make_shared<Families>(capacity, std::move(in_use))) {}

Metrics::~Metrics() = default;

absl::StatusOr<int> Metrics::Expose(const wire::HostPort& address) {
  const wire::HostPort numeric{address.host == "localhost" ? "127.0.0.1" : address.host,
                               address.port};
  try {
    exposer_ = std::make_unique<prometheus::Exposer>(std::vector<std::string>{
        "listening_ports", numeric.ToString(), "num_threads", "4", "request_timeout_ms", "5000"});
  } catch (const std::exception&) {
    return absl::UnavailableError(fmt::format(
        "cannot serve metrics on {}: the port is taken, or the address is not this machine's",
        address.ToString()));
  }
  exposer_->RegisterCollectable(families_);
  return exposer_->GetListeningPorts().front();
}

MethodMetrics Metrics::AddMethod(const std::string& service, const std::string& method) {
  const prometheus::Labels labels = {{"grpc_service", service}, {"grpc_method", method}};
  MethodMetrics metrics;
  metrics.name_ = method;
  metrics.calls_with_ = [&calls = families_->calls, labels](StatusCode code) -> Counter& {
    prometheus::Labels with_code = labels;
    with_code["grpc_code"] = CodeName(code);
    return calls.Add(with_code);
  };
  metrics.successes_ = &metrics.calls_with_(StatusCode::kOk);
  for (const StatusCode code : kUsualFailures) metrics.calls_with_(code);
  metrics.duration_ = &families_->durations.Add(labels, DurationBuckets());
  metrics.in_flight_ = &families_->in_flight.Add(labels);
  if (method == "WatchBingoRoom") {
    metrics.live_ = &families_->Gauges("oddswright_open_rooms", "Live bingo rooms.").Add({});
  } else if (method == "WatchTable") {
    metrics.live_ = &families_->Gauges("oddswright_open_tables", "Live baccarat tables.").Add({});
  }
  return metrics;
}

void Metrics::CountRefusal(Refusal reason) {
  families_->refusals.Add({{"reason", kRefusalNames[static_cast<size_t>(reason)]}}).Increment();
}

void Metrics::CountTrials(std::string_view game, uint64_t trials) {
  families_->trials.Add({{"game", std::string(game)}}).Increment(static_cast<double>(trials));
}

std::string CodeName(StatusCode code) { return absl::StatusCodeToString(code); }

}  // namespace oddswright::runtime
