#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

namespace oddswright {

// Runs up to `max_threads` tasks at once. The owners of tasks take turns, and each owner's tasks go
// first come, first served. Threads start only when there is work for them.
class ThreadPool {
 public:
  using Owner = size_t;

  explicit ThreadPool(int max_threads) : max_threads_(max_threads) {}

  // Runs what is queued, then ends the threads.
  ~ThreadPool();

  // A task must not throw.
  void Post(std::function<void()> task, Owner owner = 0);

  // If the calling thread's task has run for long while others wait, it queues again behind them.
  static void YieldIfOverdue();

  int max_threads() const { return max_threads_; }

  // The tasks that no thread is free to take.
  size_t Waiting() const;

 private:
  struct Entry {
    std::function<void()> task;
    bool* resumed = nullptr;  // In place of a task, for one that has yielded.
  };
  struct Line {
    Owner owner;
    std::deque<Entry> entries;
  };

  void Work();
  void Yield(Owner owner);
  void Enqueue(Owner owner, Entry entry);
  bool StartThread();
  size_t Excess(size_t tasks) const;

  const int max_threads_;
  mutable std::mutex mutex_;
  std::condition_variable work_or_end_;
  std::condition_variable resumed_;
  std::list<Line> lines_;  // None is empty, and the first is next.
  size_t queued_ = 0;
  size_t running_ = 0;
  size_t yielded_ = 0;  // Each keeps its thread.
  bool ending_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace oddswright
