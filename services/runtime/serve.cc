#include "services/runtime/serve.h"

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <optional>
#include <thread>
#include <utility>

#include "absl/synchronization/mutex.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/version.h"
#include "core/random/vector_target.h"
#include "services/runtime/access_files.h"
#include "services/runtime/front.h"
#include "services/runtime/listener.h"
#include "services/runtime/log.h"
#include "services/runtime/scrape_port.h"

namespace oddswright::runtime {
namespace {

using Seconds = std::chrono::duration<double>;

// How long cancelled calls get to unwind, after the grace period, before the process ends anyway.
constexpr Seconds kUnwindTime{2};

// Blocked in every thread, so that the main one can wait for them.
sigset_t BlockSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGHUP, SIGINT, SIGTERM}) sigaddset(&signals, signal);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

// Returns the address that was taken, or "" if there are to be no metrics.
absl::StatusOr<std::string> ExposeMetrics(const std::string& wanted, ScrapePort& port) {
  if (wanted == "none") return "";
  ASSIGN_OR_RETURN(wire::HostPort address, ListeningAddress("--metrics-listen", wanted));
  ASSIGN_OR_RETURN(address.port, port.Open(address));
  return address.ToString();
}

// The ways into a server.
struct Ports {
  std::string address;
  Front* front = nullptr;       // Once it is open.
  std::optional<Listener> api;  // Behind a front it has no port, and may be absent.
  std::optional<Listener> health;

  // Even if the server failed to start, a front must end before the services that it calls.
  ~Ports() {
    if (front != nullptr) front->Shutdown(std::chrono::system_clock::now());
  }
};

absl::Status OpenApi(const Settings& settings, AccessFiles& access,
                     const std::vector<HostedService>& services, Front* front, Ports& ports) {
  if (front == nullptr) {
    ASSIGN_OR_RETURN(ports.api, Listener::ForApi(settings, access.tls(), services));
    ports.address = ports.api->address();
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(wire::HostPort address, ApiAddress(settings, access.tls() != nullptr));
  if (settings.hosts_services) ports.api = Listener::InProcess(settings, services);
  ASSIGN_OR_RETURN(address.port, front->Open(address, settings, access.identity(),
                                             ports.api ? ports.api->InProcessChannel() : nullptr));
  ports.address = address.ToString();
  ports.front = front;
  return absl::OkStatus();
}

void KeepHouseUntilEnded(const sigset_t& signals, Runtime& runtime, AccessFiles& access,
                         Front* front) {
  const timespec interval{.tv_nsec = 500'000'000};
  while (true) {
    const int signal = sigtimedwait(&signals, nullptr, &interval);
    if (signal == SIGINT || signal == SIGTERM) return;
    access.Reload(/*at_once=*/signal == SIGHUP);
    runtime.EndIdleStreams();
    if (front != nullptr) front->KeepHouse(access.identity());
  }
}

void Drain(Runtime& runtime, Ports& ports) {
  const Seconds delay(runtime.settings().drain_delay_seconds);
  const Seconds grace(runtime.settings().grace_seconds);
  std::thread([=] {
    std::this_thread::sleep_for(delay + grace + kUnwindTime);
    Log(Level::kError, "calls outlived the grace period");
    _exit(1);
  }).detach();

  if (ports.front != nullptr) ports.front->ReportNotServing();
  if (ports.api) ports.api->ReportNotServing();
  if (ports.health) ports.health->ReportNotServing();
  Log(Level::kInfo, "draining");
  // A client stays on its connection until Shutdown sends it away, so till then it must be served.
  std::this_thread::sleep_for(delay);
  runtime.Drain();
  const auto deadline =
      std::chrono::system_clock::now() + duration_cast<std::chrono::milliseconds>(grace);
  if (ports.front != nullptr) std::exchange(ports.front, nullptr)->Shutdown(deadline);
  if (ports.api) ports.api->Shutdown(deadline);
  if (ports.health) ports.health->Shutdown(std::chrono::system_clock::now());
}

absl::Status Run(const Program& program, const std::vector<ServiceFactory>& factories,
                 const Settings& settings, Front* front) {
  const sigset_t signals = BlockSignals();
  std::signal(SIGPIPE, SIG_IGN);
  // Debian builds Abseil with this check on, and it puts one global lock in all of gRPC's.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  StartLog(settings.log_level);
  RETURN_IF_ERROR(Within("--vector-target", UseVectorTarget(settings.vector_target)));

  Runtime runtime(settings);
  AccessFiles access(runtime);
  RETURN_IF_ERROR(access.Load());
  std::vector<HostedService> services;
  for (const ServiceFactory host : factories) {
    if (settings.hosts_services) services.push_back(host(runtime));
  }
  Ports ports;
  RETURN_IF_ERROR(OpenApi(settings, access, services, front, ports));
  ScrapePort scrapes(
      [&] { return runtime.metrics().Page() + (front == nullptr ? "" : front->MetricsPage()); });
  ASSIGN_OR_RETURN(const std::string metrics_address,
                   ExposeMetrics(settings.metrics_listen, scrapes));
  if (!settings.health_listen.empty()) {
    ASSIGN_OR_RETURN(ports.health, Listener::ForHealth(settings, services));
  }
  Log(Level::kInfo, "serving",
      {{"program", program.name},
       {"version", Version()},
       {"listen", ports.address},
       {"metrics_listen", metrics_address},
       {"health_listen", ports.health ? ports.health->address() : ""},
       {"cores", static_cast<double>(settings.capacity.cores)},
       {"vector_target", CurrentVectorTarget()}});
  if (front != nullptr) front->ReportServing();

  KeepHouseUntilEnded(signals, runtime, access, front);
  Drain(runtime, ports);
  Log(Level::kInfo, "stopped");
  return absl::OkStatus();
}

}  // namespace

int Serve(const Program& program, const std::vector<ServiceFactory>& factories, int argc,
          const char* const* argv, Front* front) {
  const absl::StatusOr<std::optional<Settings>> settings = ParseSettings(program, argc, argv);
  absl::Status status = settings.status();
  if (status.ok() && settings->has_value()) status = Run(program, factories, **settings, front);
  if (status.ok()) return 0;
  Log(Level::kError, "cannot start", {{"message", std::string(status.message())}});
  return absl::IsInvalidArgument(status) ? 2 : 1;
}

}  // namespace oddswright::runtime
