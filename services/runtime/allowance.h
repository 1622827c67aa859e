#pragma once

#include <cstdint>
#include <mutex>
#include <unordered_map>

#include "services/runtime/tokens.h"

namespace oddswright::runtime {

// A cap that callers share. One of several may hold up to twice what is still free (the dynamic
// threshold of Choudhury and Hahne). So a lone busy caller gets two thirds, n busy ones settle at
// 2/(2n + 1) each, and some is left for a newcomer, however many callers are idle.
class Allowance {
 public:
  enum class Verdict { kGranted, kFull, kPastShare };

  // What one call holds, until it is destroyed. For one thread at a time.
  class Portion {
   public:
    Portion(Allowance& allowance, const Caller& caller)
        : allowance_(allowance), caller_(caller.id), alone_(caller.alone) {}
    Portion(const Portion&) = delete;
    Portion& operator=(const Portion&) = delete;
    ~Portion() { Resize(0); }

    int64_t size() const { return size_; }

    // Unless it is granted, nothing changes. To shrink is always granted.
    Verdict Resize(int64_t size);

   private:
    Allowance& allowance_;
    const size_t caller_;
    const bool alone_;
    int64_t size_ = 0;
  };

  explicit Allowance(int64_t limit) : limit_(limit) {}

  int64_t limit() const { return limit_; }
  int64_t InUse() const;

 private:
  const int64_t limit_;
  mutable std::mutex mutex_;
  int64_t in_use_ = 0;
  std::unordered_map<size_t, int64_t> held_by_caller_;
};

}  // namespace oddswright::runtime
