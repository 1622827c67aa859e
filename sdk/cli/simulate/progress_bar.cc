#include "sdk/cli/simulate/progress_bar.h"

#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "base/text.h"
#include "sdk/report/numbers.h"
#include "sdk/report/terminal.h"

namespace oddswright::cli {
namespace {

constexpr double kLogSeconds = 10;
constexpr int kBarWidth = 24;
constexpr char kClearLine[] = "\r\x1b[K";

// By time left, not by planned trials: a run with a precision ends long before those.
double FractionDone(const v1::RunSimulationResponse& snapshot) {
  const auto done = static_cast<double>(snapshot.completed_trials());
  return done /
         (done + snapshot.timing().remaining_seconds() * snapshot.timing().trials_per_second());
}

}  // namespace

ProgressBar::ProgressBar(std::string trial_name)
    : trial_name_(std::move(trial_name)),
      on_terminal_(report::IsTerminal(STDERR_FILENO)),
      next_log_seconds_(kLogSeconds) {}

ProgressBar::~ProgressBar() {
  if (!on_terminal_ || !timing_.has_remaining_seconds()) return;
  std::cerr << kClearLine << report::Duration(timing_.elapsed_seconds()) << " at " << Rate();
  if (timing_.threads() > 0) {
    std::cerr << ", on " << report::Counted(timing_.threads(), "thread") << " with "
              << Printable(timing_.vector_target());
  }
  std::cerr << "\n\n";
}

void ProgressBar::Show(const v1::RunSimulationResponse& snapshot) {
  if (!snapshot.timing().has_remaining_seconds()) return;
  timing_ = snapshot.timing();
  const double done = FractionDone(snapshot);
  const std::string text = fmt::format("{:>4}  {}  {} left", report::Percent(done, 0), Rate(),
                                       report::Duration(timing_.remaining_seconds()));
  if (on_terminal_) {
    const int width =
        std::clamp(report::WidthOf(STDERR_FILENO) - report::DisplayWidth(text) - 4, 0, kBarWidth);
    const std::string bar = report::Bar(done, width);
    std::cerr << fmt::format("{}[{}{}] {}", kClearLine, bar,
                             std::string(width - report::DisplayWidth(bar), ' '), text);
  } else if (timing_.elapsed_seconds() >= next_log_seconds_) {
    next_log_seconds_ = timing_.elapsed_seconds() + kLogSeconds;
    std::cerr << text + "\n";
  }
}

std::string ProgressBar::Rate() const {
  return fmt::format("{} {}s/s", report::Roughly(timing_.trials_per_second()), trial_name_);
}

}  // namespace oddswright::cli
