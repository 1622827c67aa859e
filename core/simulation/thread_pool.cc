#include "core/simulation/thread_pool.h"

#include <algorithm>
#include <chrono>
#include <system_error>
#include <utility>

namespace oddswright {
namespace {

constexpr auto kLongestTurn = std::chrono::milliseconds(20);

// A task that has yielded keeps its memory too, so only so many may for each thread.
constexpr size_t kYieldedPerThread = 8;

struct RunningTask {
  ThreadPool* pool = nullptr;
  ThreadPool::Owner owner = 0;
  std::chrono::steady_clock::time_point since;
};

thread_local RunningTask running_task;

}  // namespace

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    ending_ = true;
  }
  work_or_end_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::Post(std::function<void()> task, Owner owner) {
  {
    const std::lock_guard lock(mutex_);
    const size_t tasks = running_ + queued_ + 1;
    if (threads_.size() < yielded_ + tasks - Excess(tasks)) StartThread();
    Enqueue(owner, {std::move(task)});
  }
  work_or_end_.notify_one();
}

void ThreadPool::YieldIfOverdue() {
  using Clock = std::chrono::steady_clock;
  if (running_task.pool == nullptr || Clock::now() - running_task.since < kLongestTurn) return;
  running_task.pool->Yield(running_task.owner);
  running_task.since = Clock::now();
}

size_t ThreadPool::Waiting() const {
  const std::lock_guard lock(mutex_);
  return Excess(running_ + queued_);
}

size_t ThreadPool::Excess(size_t tasks) const {
  return tasks - std::min<size_t>(tasks, max_threads_);
}

// Where the system allows no more threads, those that there are do the work.
bool ThreadPool::StartThread() {
  if (ending_) return false;
  try {
    threads_.emplace_back([this] { Work(); });
    return true;
  } catch (const std::system_error&) {
    if (threads_.empty()) throw;
    return false;
  }
}

void ThreadPool::Enqueue(Owner owner, Entry entry) {
  auto line = std::ranges::find(lines_, owner, &Line::owner);
  if (line == lines_.end()) line = lines_.insert(line, {owner});
  line->entries.push_back(std::move(entry));
  ++queued_;
}

void ThreadPool::Yield(Owner owner) {
  std::unique_lock lock(mutex_);
  if (Excess(running_ + queued_) == 0 || ending_ || yielded_ >= kYieldedPerThread * max_threads_)
    return;
  if (threads_.size() <= yielded_ + running_ && !StartThread()) return;
  bool resumed = false;
  Enqueue(owner, {.resumed = &resumed});
  --running_;
  ++yielded_;
  work_or_end_.notify_one();
  resumed_.wait(lock, [&] { return resumed; });
}

void ThreadPool::Work() {
  std::unique_lock lock(mutex_);
  while (true) {
    work_or_end_.wait(lock, [this] { return queued_ > 0 ? Excess(running_ + 1) == 0 : ending_; });
    if (queued_ == 0) return work_or_end_.notify_all();
    Line& line = lines_.front();
    const Owner owner = line.owner;
    Entry entry = std::move(line.entries.front());
    line.entries.pop_front();
    if (line.entries.empty()) {
      lines_.pop_front();
    } else {
      lines_.splice(lines_.end(), lines_, lines_.begin());
    }
    --queued_;
    ++running_;
    if (entry.resumed != nullptr) {
      *entry.resumed = true;
      --yielded_;
      resumed_.notify_all();
      continue;
    }
    lock.unlock();
    running_task = {this, owner, std::chrono::steady_clock::now()};
    entry.task();
    entry.task = nullptr;
    lock.lock();
    --running_;
  }
}

}  // namespace oddswright
