#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <stop_token>

namespace oddswright::runtime {

// A counting semaphore whose waits can be stopped.
class Permits {
 public:
  struct GiveBack {
    void operator()(Permits* permits) const;
  };
  // Returned when it is reset or destroyed.
  using Permit = std::unique_ptr<Permits, GiveBack>;

  explicit Permits(int count) : free_(count) {}

  // Null if `stop` fires while none is free.
  Permit Take(const std::stop_token& stop);

 private:
  std::mutex mutex_;
  std::condition_variable_any freed_;
  int free_;
};

}  // namespace oddswright::runtime
