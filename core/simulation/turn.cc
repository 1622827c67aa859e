#include "core/simulation/turn.h"

#include <utility>

#include "core/simulation/thread_pool.h"

namespace oddswright {
namespace {

thread_local const std::stop_token* watched_stop = nullptr;

}  // namespace

turn_detail::Watch::Watch(const std::stop_token& stop)
    : outer_(std::exchange(watched_stop, &stop)) {}

turn_detail::Watch::~Watch() { watched_stop = outer_; }

void KeepToTurn() {
  if (watched_stop != nullptr && watched_stop->stop_requested()) throw turn_detail::Stopped();
  ThreadPool::YieldIfOverdue();
}

}  // namespace oddswright
