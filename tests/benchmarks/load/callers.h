// Clients that move only bytes, so that nearly all that is measured is the server's.

#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

namespace oddswright::load {

using Clock = std::chrono::steady_clock;

inline double SecondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

struct Question {
  std::string method;   // Such as "/oddswright.v1.RoadmapService/AnalyzeRoadmap".
  std::string request;  // Serialised.
};

// The call that does nothing.
inline Question HealthCheck() { return {"/grpc.health.v1.Health/Check", ""}; }

// They share one connection.
class Callers {
 public:
  explicit Callers(const std::string& address);
  ~Callers();

  // Each of `callers` asks, and asks again as soon as it is answered until `seconds` have passed.
  // Returns the seconds that each call took, and throws if one fails.
  std::vector<double> Ask(const Question& question, int callers, double seconds);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace oddswright::load
