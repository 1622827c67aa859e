#include "sdk/cli/command/interrupts.h"

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

namespace oddswright::cli {
namespace {

// Tools such as timeout(1) signal both a process and its group; that is still one interrupt.
constexpr auto kMoment = std::chrono::milliseconds(300);

sigset_t Signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  return signals;
}

}  // namespace

Interrupts& Interrupts::OfThisProcess() {
  static auto* const interrupts = new Interrupts;  // Its thread outlives main.
  return *interrupts;
}

Interrupts::Interrupts() {
  const sigset_t signals = Signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([this] { Watch(); }).detach();
}

void Interrupts::Watch() {
  const sigset_t signals = Signals();
  int signal = 0;
  sigwait(&signals, &signal);
  stop_.request_stop();
  std::this_thread::sleep_for(kMoment);
  if (patient_) {
    const timespec no_wait{};
    while (sigtimedwait(&signals, nullptr, &no_wait) > 0) {
    }
    sigwait(&signals, &signal);
  }
  _exit(kExitInterrupted);
}

}  // namespace oddswright::cli
