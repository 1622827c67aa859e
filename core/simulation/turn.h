// Work that cannot be cut into short slices, such as one game of a vast room, must still share its
// thread and stop when told. It calls KeepToTurn, and needs to know nothing of who runs it.

#pragma once

#include <stop_token>

#include "base/errors.h"

namespace oddswright {

// Call it every millisecond or so, holding no lock. On a pool's thread it lets waiting tasks run
// once this one has had its turn. Within Stoppable it unwinds to there once a stop is requested.
void KeepToTurn();

namespace turn_detail {

struct Stopped {};

class Watch {
 public:
  explicit Watch(const std::stop_token& stop);
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch();

 private:
  const std::stop_token* outer_;
};

}  // namespace turn_detail

// The Status or StatusOr that `work` returns, or CANCELLED if KeepToTurn ended it.
template <typename Work>
auto Stoppable(const std::stop_token& stop, const Work& work) -> decltype(work()) {
  const turn_detail::Watch watch(stop);
  try {
    return work();
  } catch (const turn_detail::Stopped&) {
    return CheckNotStopped(stop);
  }
}

}  // namespace oddswright
