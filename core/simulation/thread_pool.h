#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <limits>
#include <mutex>
#include <thread>
#include <vector>

namespace oddswright {

// Runs tasks first come, first served. Threads start only when there is work for them.
class ThreadPool {
 public:
  static constexpr size_t kUnbounded = std::numeric_limits<size_t>::max();

  explicit ThreadPool(int max_threads) : max_threads_(max_threads) {}

  // Runs what is queued, then ends the threads.
  ~ThreadPool();

  // Returns false, and drops the task, if more than `max_waiting` would then wait for a thread.
  // A task must not throw.
  bool Post(std::function<void()> task, size_t max_waiting = kUnbounded);

  int max_threads() const { return max_threads_; }

  // The tasks that no thread is free to take.
  size_t Waiting() const;

 private:
  void Work();
  size_t Excess(size_t tasks) const;

  const int max_threads_;
  mutable std::mutex mutex_;
  std::condition_variable work_or_end_;
  std::deque<std::function<void()>> queue_;
  size_t running_ = 0;
  bool ending_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace oddswright
