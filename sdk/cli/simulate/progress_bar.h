#pragma once

#include <string>

#include "oddswright/v1/simulation.pb.h"

namespace oddswright::cli {

// A simulation's progress, on standard error. On a terminal it is one line, redrawn, that gives way
// to the time taken; in a log it is a line every ten seconds.
class ProgressBar {
 public:
  explicit ProgressBar(std::string trial_name);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void Show(const v1::RunSimulationResponse& snapshot);

 private:
  std::string Rate() const;

  const std::string trial_name_;
  const bool on_terminal_;
  v1::Timing timing_;
  double next_log_seconds_;
};

}  // namespace oddswright::cli
