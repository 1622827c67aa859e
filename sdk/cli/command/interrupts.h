#pragma once

#include <atomic>
#include <stop_token>

namespace oddswright::cli {

inline constexpr int kExitInterrupted = 130;

// Turns SIGINT and SIGTERM into a stop request. A command that has not ended a moment later,
// because it is waiting for input, say, is ended there and then; so is any by a second Ctrl-C.
class Interrupts {
 public:
  // The first call must come before any other thread starts.
  static Interrupts& OfThisProcess();

  std::stop_token token() const { return stop_.get_token(); }

  // For a command that has a partial result to save after an interrupt.
  void AllowTimeToFinish() { patient_ = true; }

 private:
  Interrupts();
  [[noreturn]] void Watch();

  std::stop_source stop_;
  std::atomic<bool> patient_ = false;
};

}  // namespace oddswright::cli
