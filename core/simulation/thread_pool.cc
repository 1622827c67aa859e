#include "core/simulation/thread_pool.h"

#include <algorithm>
#include <system_error>
#include <utility>

namespace oddswright {

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    ending_ = true;
  }
  work_or_end_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool ThreadPool::Post(std::function<void()> task, size_t max_waiting) {
  {
    const std::lock_guard lock(mutex_);
    const size_t tasks = running_ + queue_.size() + 1;
    if (Excess(tasks) > max_waiting) return false;
    if (!ending_ && threads_.size() < tasks - Excess(tasks)) {
      try {
        threads_.emplace_back([this] { Work(); });
      } catch (const std::system_error&) {
        // Where the system allows no more threads, those that there are do the work.
        if (threads_.empty()) throw;
      }
    }
    queue_.push_back(std::move(task));
  }
  work_or_end_.notify_one();
  return true;
}

size_t ThreadPool::Waiting() const {
  const std::lock_guard lock(mutex_);
  return Excess(running_ + queue_.size());
}

size_t ThreadPool::Excess(size_t tasks) const {
  return tasks - std::min<size_t>(tasks, max_threads_);
}

void ThreadPool::Work() {
  std::unique_lock lock(mutex_);
  while (true) {
    work_or_end_.wait(lock, [this] { return ending_ || !queue_.empty(); });
    if (queue_.empty()) return;
    std::function<void()> task = std::move(queue_.front());
    queue_.pop_front();
    ++running_;
    lock.unlock();
    task();
    task = nullptr;
    lock.lock();
    --running_;
  }
}

}  // namespace oddswright
