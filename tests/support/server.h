#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/support/process.h"

namespace oddswright::test {

// A real server on free loopback ports. It is serving once it is constructed.
class Server : public Process {
 public:
  explicit Server(const std::vector<std::string>& flags = {},
                  const std::string& program = "oddswright-server",
                  const std::vector<std::string>& environment = {});

  const std::string& address() const { return address_; }

  // A field of the line that the server logs when it starts.
  std::string Announced(const std::string& field) const;

  // The sum of a metric's series whose labels contain every one of `labels`.
  double Metric(const std::string& name, const std::vector<std::string>& labels = {}) const;

 private:
  std::string address_;
};

// Waits for a condition. It throws after a minute, which only a fault should take.
void WaitUntil(const std::function<bool()>& condition);

}  // namespace oddswright::test
