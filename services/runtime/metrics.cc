#include "services/runtime/metrics.h"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <limits>
#include <utility>
#include <vector>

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

constexpr std::array kRefusalNames = {"queue", "simulations", "streams",        "memory",
                                      "share", "draining",    "unauthenticated"};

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

class Metrics::Families final {
 public:
  Families(const Capacity& capacity, std::function<double(Resource)> in_use)
      : capacity_(capacity), in_use_(std::move(in_use)) {
    for (const char* reason : kRefusalNames) refusals.Add({{"reason", reason}});
    for (const char* outcome : {"taken", "refused"}) reloads.Add({{"outcome", outcome}});
    certificate_expiry.Set(std::numeric_limits<double>::infinity());
    Gauges("oddswright_build_info", "Always 1; the labels describe this server.")
        .Add({{"version", Version()}, {"vector_target", CurrentVectorTarget()}})
        .Set(1);
  }

  std::vector<prometheus::MetricFamily> Collect() const {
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
  Family<Counter>& callers =
      Counters("oddswright_caller_calls_total", "Calls that have ended, by their token's name.");
  Family<Counter>& reloads =
      Counters("oddswright_reloads_total", "Changes to the files of tokens and certificates.");
  Gauge& certificate_expiry = Gauges("oddswright_certificate_expiry_timestamp_seconds",
                                     "When the served chain expires; without TLS, never.")
                                  .Add({});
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
    : families_(std::make_unique<Families>(capacity, std::move(in_use))) {}

Metrics::~Metrics() = default;

std::string Metrics::Page() const {
  return prometheus::TextSerializer().Serialize(families_->Collect());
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

void Metrics::CountCall(const std::string& caller, StatusCode code) {
  families_->callers.Add({{"caller", caller}, {"grpc_code", CodeName(code)}}).Increment();
}

void Metrics::CountReload(bool taken) {
  families_->reloads.Add({{"outcome", taken ? "taken" : "refused"}}).Increment();
}

void Metrics::SetCertificateExpiry(double unix_seconds) {
  families_->certificate_expiry.Set(unix_seconds);
}

void Metrics::CountTrials(std::string_view game, uint64_t trials) {
  families_->trials.Add({{"game", std::string(game)}}).Increment(static_cast<double>(trials));
}

std::string CodeName(StatusCode code) { return absl::StatusCodeToString(code); }

}  // namespace oddswright::runtime
