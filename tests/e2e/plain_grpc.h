// A client that uses nothing of the SDK, and can misbehave.

#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace oddswright::test {

// A call that has sent one request, as bytes, and reads only when told to.
class PlainCall {
 public:
  using Headers = std::map<std::string, std::string>;

  // `method` is like "/oddswright.v1.RoadmapService/AnalyzeRoadmap".
  PlainCall(const std::string& address, const std::string& method, const std::string& request,
            const Headers& headers = {});
  ~PlainCall();

  // Reads to the end of the call. `last` receives the last message.
  absl::Status Finish(std::string* last = nullptr);

  // Of the response, once the call has finished; or "".
  std::string Header(const std::string& key) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// "SERVING" or "NOT_SERVING", or the error.
absl::StatusOr<std::string> Health(const std::string& address, const std::string& service = "");

}  // namespace oddswright::test
