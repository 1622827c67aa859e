#include "services/runtime/serve.h"

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <optional>
#include <thread>

#include "absl/synchronization/mutex.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/version.h"
#include "core/random/vector_target.h"
#include "services/runtime/access_files.h"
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

void KeepHouseUntilEnded(const sigset_t& signals, Runtime& runtime, AccessFiles& access) {
  const timespec interval{.tv_nsec = 500'000'000};
  while (true) {
    const int signal = sigtimedwait(&signals, nullptr, &interval);
    if (signal == SIGINT || signal == SIGTERM) return;
    access.Reload(/*at_once=*/signal == SIGHUP);
    runtime.EndIdleStreams();
  }
}

void Drain(Runtime& runtime, Listener& api, std::optional<Listener>& health) {
  const Seconds delay(runtime.settings().drain_delay_seconds);
  const Seconds grace(runtime.settings().grace_seconds);
  std::thread([=] {
    std::this_thread::sleep_for(delay + grace + kUnwindTime);
    Log(Level::kError, "calls outlived the grace period");
    _exit(1);
  }).detach();

  api.ReportNotServing();
  if (health) health->ReportNotServing();
  Log(Level::kInfo, "draining");
  // A client stays on its connection until Shutdown sends it away, so till then it must be served.
  std::this_thread::sleep_for(delay);
  runtime.Drain();
  api.Shutdown(std::chrono::system_clock::now() + duration_cast<std::chrono::milliseconds>(grace));
  if (health) health->Shutdown(std::chrono::system_clock::now());
}

absl::Status Run(const Program& program, const std::vector<ServiceFactory>& factories,
                 const Settings& settings) {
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
  services.reserve(factories.size());
  for (const ServiceFactory host : factories) services.push_back(host(runtime));
  ASSIGN_OR_RETURN(Listener api, Listener::ForApi(settings, access.tls(), services));
  ScrapePort scrapes([&] { return runtime.metrics().Page(); });
  ASSIGN_OR_RETURN(const std::string metrics_address,
                   ExposeMetrics(settings.metrics_listen, scrapes));
  std::optional<Listener> health;
  if (!settings.health_listen.empty()) {
    ASSIGN_OR_RETURN(health, Listener::ForHealth(settings, services));
  }
  Log(Level::kInfo, "serving",
      {{"program", program.name},
       {"version", Version()},
       {"listen", api.address()},
       {"metrics_listen", metrics_address},
       {"health_listen", health ? health->address() : ""},
       {"cores", static_cast<double>(settings.capacity.cores)},
       {"vector_target", CurrentVectorTarget()}});

  KeepHouseUntilEnded(signals, runtime, access);
  Drain(runtime, api, health);
  Log(Level::kInfo, "stopped");
  return absl::OkStatus();
}

}  // namespace

int Serve(const Program& program, const std::vector<ServiceFactory>& factories, int argc,
          const char* const* argv) {
  const absl::StatusOr<std::optional<Settings>> settings = ParseSettings(program, argc, argv);
  absl::Status status = settings.status();
  if (status.ok() && settings->has_value()) status = Run(program, factories, **settings);
  if (status.ok()) return 0;
  Log(Level::kError, "cannot start", {{"message", std::string(status.message())}});
  return absl::IsInvalidArgument(status) ? 2 : 1;
}

}  // namespace oddswright::runtime
